// What a JS peer provides to the process that hosts it.
import type { Request } from '../protocol';

type Floats = Float32Array<ArrayBuffer> | Float64Array<ArrayBuffer>;

/** Makes the input of this name, by default `x`. */
export type Input = <Items = Floats>(name?: string) => Items;

/** One call, with its input in place. */
export interface Trial {
  /** Does or queues the call. */
  run(): unknown;
  /** Waits for what was queued. */
  wait?(): unknown;
  /** Some items of the last result. */
  read(indices: readonly number[]): Promise<number[]> | number[];
  dispose?(): void;
}

export interface Library {
  readonly description: string;
  /** Gives nothing if the library has no such call. */
  trial(request: Request, input: Input): Trial | undefined;
}

/** Loads a package of the opt-in install. */
export type Load = (<Module>(name: string) => Module) & { resolve(name: string): string };
