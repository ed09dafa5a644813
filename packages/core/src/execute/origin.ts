import type { Task } from './column';
import { MAX_LENGTH } from '../base/dtypes';
import { invalid } from '../base/errors';
import { ORIGIN_WORDS } from '../ir/params';

/** Where a piece of a call lies in the whole, so that its kernel sees the indices of the whole. */
export interface Origin {
  /** Of its first item, along the axis. */
  readonly index: number;
  /** Of its first result of a pool, along the axis. */
  readonly result: number;
  readonly outer: number;
  /** Parameters that only a lowering knows, from word `first` on. They may reach past those of the call. */
  readonly numbers?: { readonly first: number; readonly words: Uint32Array } | undefined;
}

export const START: Origin = { index: 0, result: 0, outer: 0 };

export function shifted(origin: Origin, { index = 0, result = 0, outer = 0 }: Partial<Origin>): Origin {
  const { numbers } = origin;
  return { index: origin.index + index, result: origin.result + result, outer: origin.outer + outer, numbers };
}

/** The origin of `length` items that follow `seen` others. Indices are refused rather than wrapped. */
export function originAfter(seen: number, length: number, usesIndex: boolean): Origin {
  if (!usesIndex) return START;
  if (seen + length <= MAX_LENGTH) return shifted(START, { index: seen });
  throw invalid(`An index is a u32, so it cannot count ${seen + length} items. Start anew before ${MAX_LENGTH}.`);
}

export function paramsAt(params: Uint32Array, task: Task, origin: Origin): Uint32Array {
  if (origin === START && task.kind !== 'pool') return params;
  const { numbers } = origin;
  const words = new Uint32Array(Math.max(params.length, numbers ? numbers.first + numbers.words.length : 0));
  words.set(params);
  if (numbers) words.set(numbers.words, numbers.first);
  words[ORIGIN_WORDS.index] = origin.index;
  words[ORIGIN_WORDS.result] = origin.result;
  words[ORIGIN_WORDS.outer] = origin.outer;
  if (task.kind === 'pool') words[ORIGIN_WORDS.slab] = task.geometry.length * task.geometry.inner;
  return words;
}
