// What passes between the playground's page and its worker.

export const PRIMITIVES = ['pool', 'scan', 'reduce', 'vote.count', 'compact'] as const;
export const OPERATORS = ['max', 'min', 'mean', 'std', 'sum', 'norm'] as const;
export const BACKENDS = ['cpu', 'webgpu'] as const;

export interface Settings {
  readonly backend: (typeof BACKENDS)[number];
  readonly primitive: (typeof PRIMITIVES)[number];
  readonly operator: (typeof OPERATORS)[number];
  readonly window: number;
  /** Where the limit of a test lies in the data's range, from 0 to 1. */
  readonly level: number;
}

export interface Request extends Settings {
  /** Only if the data has changed: the length of a series to generate, or a `.npy` file. */
  readonly source?: number | File | undefined;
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

export interface Report {
  readonly call: string;
  readonly device: string;
  readonly data: string;
  readonly answer: string;
  readonly milliseconds: number;
  readonly runs: number;
  readonly verdict: Verdict;
  readonly panels: readonly Panel[];
}

export interface Verdict {
  readonly agrees: boolean;
  readonly text: string;
}

export type Reply = { readonly report: Report } | { readonly problem: string };

export const takesTest = ({ primitive }: Settings): boolean => primitive === 'vote.count' || primitive === 'compact';
