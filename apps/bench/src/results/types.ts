// What a run of the bench runner stores. Times are in milliseconds and sizes in bytes throughout.

/** The version of the format that this release writes. */
export const FORMAT_VERSION = 1;

/** The time of one call, over several samples. */
export interface Timing {
  readonly median: number;
  readonly min: number;
  readonly max: number;
  readonly samples: number;
}

/** Another implementation of a row's work: its checked time, or else what kept it from having one. */
export interface PeerTime {
  readonly name: string;
  readonly timing?: Timing | undefined;
  readonly problem?: string | undefined;
}

/** A target held against a measurement. It is `unjudged` without the peer that it names, or at another size. */
export interface Outcome {
  readonly target: string;
  readonly measured: string;
  readonly value?: number | undefined;
  readonly verdict: 'met' | 'missed' | 'unjudged';
}

/** What a row measured. A suite fills in what applies, and reports leave out the rest. */
export interface Figures {
  /** The bytes that must move: input once, output once. */
  readonly bytes?: number | undefined;
  /** How the result was checked before it was timed. */
  readonly checked?: string | undefined;
  /** The first call, with compilation. */
  readonly cold?: number | undefined;
  /** From host array to host array, on `length` items. */
  readonly host?: (Timing & { readonly length: number; readonly bytes: number }) | undefined;
  /** With input and output on the device. */
  readonly resident?: Timing | undefined;
  /** The bandwidth of a plain copy on the same device, in GB/s, counting bytes read and written. */
  readonly copyBandwidth?: number | undefined;
  readonly peers?: readonly PeerTime[] | undefined;
  /** Device memory that the call holds beside its inputs and outputs. */
  readonly scratchBytes?: number | undefined;
  /** Inputs, outputs and scratch together. */
  readonly peakBytes?: number | undefined;
  readonly outcomes?: readonly Outcome[] | undefined;
  /** Other findings, such as `{ additions: 2046 }`. Each key is a column of the report. */
  readonly notes?: Readonly<Record<string, number | string>> | undefined;
}

/** Tells a row from the others of its suite. */
export interface RowId {
  /** Short, and without spaces: `--rows` matches it. */
  readonly name: string;
  /** What it does, in words. */
  readonly about?: string | undefined;
  /** What kind of work a target is about, such as `order`. `--rows` matches it too, and each has its own section. */
  readonly topic?: string | undefined;
  /** Rows of one group and length are alternatives, and share a chart. */
  readonly group?: string | undefined;
  readonly backend: string;
  readonly dtype: string;
  readonly length: number;
}

export interface Measurement extends RowId, Figures {
  readonly suite: string;
  readonly status: 'ok' | 'failed' | 'skipped';
  /** Why it failed or was skipped. */
  readonly problem?: string | undefined;
}

/** A backend or a peer: what it is, or else why it is missing and how to get it. */
export interface Participant {
  readonly name: string;
  readonly description?: string | undefined;
  readonly problem?: string | undefined;
}

/** One run. It names no host and no path. */
export interface BenchResult {
  readonly format: typeof FORMAT_VERSION;
  readonly date: string;
  /** The command that repeats the run, less its files. */
  readonly command: string;
  readonly hardware: {
    readonly cpu: string;
    readonly cores: number;
    readonly memoryBytes: number;
    readonly platform: string;
  };
  readonly versions: Readonly<Record<string, string>>;
  readonly backends: readonly Participant[];
  readonly peers: readonly Participant[];
  readonly measurements: readonly Measurement[];
}
