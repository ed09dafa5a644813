// The report as one page that loads nothing and runs nothing.
import { isNumeric, type Table } from '../results/table';
import type { BenchResult } from '../results/types';
import { type Chart, chartsOf } from './charts';
import { legendOf, machineSection, resultSections, type Section } from './sections';
import { STYLE } from './style';

const escape = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** Cells with exactly this text get a colour. */
const TONES = new Map([
  ['met', 'good'],
  ['faster', 'good'],
  ['missed', 'bad'],
  ['slower', 'bad'],
  ['failed', 'bad'],
]);

function tableHtml(table: Table): string {
  const numeric = table.columns.map((_, column) => isNumeric(table, column));
  const line = (tag: string, cells: readonly string[]): string => {
    const html = cells.map((cell, column) => {
      const kind = TONES.get(cell) ?? (numeric[column] && 'figure');
      return `<${tag}${kind ? ` class="${kind}"` : ''}>${escape(cell)}</${tag}>`;
    });
    return `<tr>${html.join('')}</tr>`;
  };
  const body = table.rows.map((cells) => line('td', cells)).join('\n');
  return `<div class="scroll"><table><thead>${line('th', table.columns)}</thead><tbody>${body}</tbody></table></div>`;
}

function chartHtml({ caption, legend, svg }: Chart): string {
  const keys = legend.map(([label, color]) => `<span><i style="background:${color}"></i>${escape(label)}</span>`);
  return `<figure><figcaption>${escape(caption)}</figcaption><div class="legend">${keys.join('')}</div>${svg}</figure>`;
}

function sectionHtml({ title, rows = [], tables, remarks }: Section, index: number): string {
  return [
    `<h2 id="section-${index}">${escape(title)}</h2>`,
    `<div class="charts">${chartsOf(rows).map(chartHtml).join('\n')}</div>`,
    ...tables.map(tableHtml),
    ...remarks.map((remark) => `<p>${escape(remark)}</p>`),
  ].join('\n');
}

export function htmlReport(result: BenchResult, baseline?: BenchResult): string {
  const sections = [machineSection(result), ...resultSections(result, baseline)];
  const links = sections.map(({ title }, index) => `<a href="#section-${index}">${escape(title)}</a>`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Upsweep benchmarks</title>
<style>${STYLE}</style>
<h1>Upsweep benchmarks</h1>
<details><summary>Run of ${escape(result.date.slice(0, 10))}</summary><code>${escape(result.command)}</code></details>
<p class="aside">Each result was checked before it was timed. ${escape(legendOf(sections).join(' '))}</p>
<nav>${links.join('')}</nav>
${sections.map(sectionHtml).join('\n')}
</html>
`;
}
