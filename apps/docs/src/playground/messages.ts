// What passes between the playground's page and its worker.

/** Each call, under the name that a newcomer knows. */
export const PRIMITIVES = {
  pool: 'Rolling window',
  scan: 'Running value',
  reduce: 'One value',
  'vote.count': 'Count above a limit',
  compact: 'Filter by a limit',
  sort: 'Sort',
  topK: 'Greatest values',
  histogram: 'Histogram',
} as const;
export const OPERATORS = ['max', 'min', 'mean', 'median', 'std', 'sum', 'norm'] as const;
export const BACKENDS = ['cpu', 'webgpu'] as const;
/** In milliseconds. */
export const UNITS = { ms: 1, seconds: 1e3, minutes: 6e4, hours: 36e5, days: 864e5 };

/** How to read a CSV file that does not tell by itself. */
export interface Reading {
  readonly header: 'auto' | 'names' | 'data';
  readonly decimal: 'auto' | '.' | ',';
}

export interface Settings extends Reading {
  readonly backend: (typeof BACKENDS)[number];
  readonly primitive: keyof typeof PRIMITIVES;
  readonly operator: (typeof OPERATORS)[number];
  /** Rows, or a span of the time column: in `unit` for dates, and else in the column's own. */
  readonly window: number;
  readonly unit: keyof typeof UNITS;
  /** `k` for `topK`, and the bins of a histogram. */
  readonly count: number;
  /** Without one, the middle of the data's range. */
  readonly limit?: number | undefined;
  /** Columns by number. Without a `value`, the last column of numbers. */
  readonly value?: number | undefined;
  readonly time?: number | undefined;
  readonly group?: number | undefined;
}

export interface Request {
  readonly settings: Settings;
  /** How many rows to generate, or a file. */
  readonly source: number | File;
  /** Changes with the source, since a file arrives as a new object each time. */
  readonly sourceId: number;
  /** Asks for the whole result as CSV. */
  readonly save: boolean;
}

export interface ColumnInfo {
  readonly name: string;
  readonly kind: 'number' | 'date' | 'text';
}

/** The least and the greatest finite value in each of a few hundred equal parts, or NaN for a part with none. */
export interface Envelope {
  readonly low: readonly number[];
  readonly high: readonly number[];
}

export interface Trace extends Envelope {
  readonly label: string;
  readonly isInput?: boolean;
}

export interface Panel {
  readonly traces: readonly Trace[];
  /** How many items the chart's width stands for. */
  readonly length: number;
}

export interface Verdict {
  readonly agrees: boolean;
  readonly text: string;
}

export interface Report {
  readonly call: string;
  readonly device: string;
  readonly answer: string;
  /** The float to which arithmetic may have rounded the results. */
  readonly roundedTo: string | undefined;
  readonly limit: number;
  readonly range: readonly [low: number, high: number];
  readonly milliseconds: number;
  readonly runs: number;
  readonly verdict: Verdict;
  readonly panels: readonly Panel[];
  /** The headings, and then the first and last rows, with one of dots where some are left out. */
  readonly preview: readonly (readonly string[])[];
}

export interface Reply {
  /** Once the data has been read. */
  readonly data?: { readonly description: string; readonly columns: readonly ColumnInfo[]; readonly value: number };
  readonly report?: Report;
  readonly problem?: string;
  readonly csv?: Blob | undefined;
}

type Chosen = Pick<Settings, 'primitive'>;

export const takesTest = ({ primitive }: Chosen): boolean => primitive === 'vote.count' || primitive === 'compact';
export const takesOperator = ({ primitive }: Chosen): boolean => ['pool', 'scan', 'reduce'].includes(primitive);
