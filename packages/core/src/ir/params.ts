// The numbers that a call's kernels read at run time, so that a new value compiles nothing.
import { invalid, unsupported } from '../base/errors';
import { wordCount, wordsOf } from './bits';
import { parameter, type Term, type Variable } from './term';
import type { NumberType } from './types';

export const MAX_PARAM_WORDS = 256;

/** The first words tell a piece of a call where it lies in the whole. See `Origin`. */
export const ORIGIN_WORDS = { index: 0, result: 1, outer: 2, slab: 3 } as const;

/** Captured numbers beyond this become constants, which leaves room for the numbers that cannot. */
const CAPTURED_WORDS = 160;

export class ParamTable {
  #words: Map<Variable, number> | undefined;
  #size = 4;
  /** The words that the items of `scalar()` arrays go to. */
  scalars: Map<Variable, number> | undefined;

  /** The term that reads a variable, or nothing if it has to be a constant. */
  place(variable: Variable): Term | undefined {
    this.#words ??= new Map();
    let word = this.#words.get(variable);
    if (word === undefined) {
      if (variable.captured && this.#size >= CAPTURED_WORDS) return undefined;
      const count = wordCount(variable.type);
      word = Math.ceil(this.#size / count) * count;
      if (word + count > MAX_PARAM_WORDS) throw invalid('This call has too many param() values. Use fewer than 40.');
      this.#size = word + count;
      this.#words.set(variable, word);
      if (variable.array) (this.scalars ??= new Map()).set(variable, word);
    }
    return parameter(variable.type, word);
  }

  /** Adds a number of core's own. */
  add(type: NumberType, value: number | bigint): Term {
    return this.place({ op: 'variable', type, value, captured: false })!;
  }

  /** Where the next number would go. Kernels that read numbers added later depend on it. */
  get size(): number {
    return this.#size;
  }

  /** The variables that were placed at `word` or later, in order. */
  variablesFrom(word: number): Variable[] {
    return [...(this.#words ?? [])].filter(([, place]) => place >= word).map(([variable]) => variable);
  }

  /** The values as they are now, for work that has no call to fetch a `scalar()`. */
  snapshot(): Uint32Array {
    if (this.scalars)
      throw unsupported('scalar() works in calls and prepared steps. Here, read the array and use the number.');
    return this.words();
  }

  /** The values as they are now, less those of `scalars`. */
  words(): Uint32Array {
    const words = new Uint32Array(this.#size);
    this.#words?.forEach((word, variable) => words.set(wordsOf(variable.type, variable.value), word));
    return words;
  }
}
