// The report for a terminal.
import { renderText } from '../results/table';
import type { BenchResult } from '../results/types';
import { LEGEND, machineSection, resultSections } from './sections';

export function textReport(result: BenchResult, baseline?: BenchResult): string {
  const sections = [machineSection(result), ...resultSections(result, baseline)].map(({ title, tables, remarks }) => {
    const parts = [...tables.map(renderText), remarks.join('\n')].filter(Boolean);
    return `== ${title}\n${parts.join('\n\n')}`;
  });
  return `${[...sections, LEGEND.replaceAll('. ', '.\n')].join('\n\n')}\n`;
}
