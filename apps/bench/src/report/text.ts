// The report for a terminal.
import { renderText } from '../results/table';
import type { BenchResult } from '../results/types';
import { legendOf, machineSection, resultSections } from './sections';

export function textReport(result: BenchResult, baseline?: BenchResult): string {
  const sections = [machineSection(result), ...resultSections(result, baseline)];
  const texts = sections.map(({ title, tables, remarks }) => {
    const parts = [...tables.map(renderText), remarks.join('\n')].filter(Boolean);
    return `== ${title}\n${parts.join('\n\n')}`;
  });
  return `${[...texts, legendOf(sections).join('\n')].filter(Boolean).join('\n\n')}\n`;
}
