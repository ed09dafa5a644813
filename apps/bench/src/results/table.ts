// A table of plain text, and its spellings for a terminal and for Markdown.

/** Cells are plain text: escape them for wherever they go. */
export interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export type Column<Item> = readonly [heading: string, cell: (item: Item) => string | undefined];

/** Leaves out the columns that no item fills. */
export function tabulate<Item>(items: readonly Item[], columns: readonly Column<Item>[]): Table {
  const filled = columns.filter(([, cell]) => items.some((item) => cell(item)));
  return {
    columns: filled.map(([heading]) => heading),
    rows: items.map((item) => filled.map(([, cell]) => cell(item) ?? '')),
  };
}

/** Whether a column holds only figures, which line up on the right. */
export function isNumeric({ rows }: Table, column: number): boolean {
  return rows.every((row) => /^$|^[-±]?[\d,.^]+( \w+|[%×])?$/.test(row[column]!));
}

export function renderText(table: Table): string {
  const lines = [table.columns, ...table.rows];
  const layout = table.columns.map((_, column) => ({
    width: Math.max(...lines.map((cells) => cells[column]!.length)),
    right: isNumeric(table, column),
  }));
  const pad = (cell: string, column: number): string =>
    layout[column]!.right ? cell.padStart(layout[column]!.width) : cell.padEnd(layout[column]!.width);
  return lines.map((cells) => cells.map(pad).join('  ').trimEnd()).join('\n');
}

/** A GitHub-style table. What Markdown, HTML or a Vue template would act on is escaped. */
export function renderMarkdown(table: Table): string {
  const escape = (cell: string): string =>
    cell.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|&{}]/g, (character) => `&#${character.charCodeAt(0)};`);
  const rule = table.columns.map((_, column) => (isNumeric(table, column) ? '--:' : '---'));
  const lines = [table.columns.map(escape), rule, ...table.rows.map((cells) => cells.map(escape))];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
