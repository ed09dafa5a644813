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

/** The page of a call's words that one of its plans reads. */
export function pageOf(words: Uint32Array, page: number): Uint32Array {
  return words.length > MAX_PARAM_WORDS ? words.subarray(page * MAX_PARAM_WORDS, (page + 1) * MAX_PARAM_WORDS) : words;
}

export class ParamTable {
  /** Those before the one that is being filled. */
  #pages: readonly ReadonlyMap<Variable, number>[] = [];
  #words: Map<Variable, number> | undefined;
  #size = 4;
  /** The `scalar()` arrays, by the word that their items go to, counted over all pages. */
  scalars: Map<number, Variable> | undefined;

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
      if (variable.array) (this.scalars ??= new Map()).set(this.#pages.length * MAX_PARAM_WORDS + word, variable);
    }
    return parameter(variable.type, word);
  }

  /** Adds a number of core's own. */
  add(type: NumberType, value: number | bigint): Term {
    return this.place({ op: 'variable', type, value, captured: false })!;
  }

  /** Starts afresh, so that each pass of a call has all the room. It gives the new page's number. */
  turnPage(): number {
    if (this.#words) this.#pages = [...this.#pages, this.#words];
    [this.#words, this.#size] = [undefined, 4];
    return this.#pages.length;
  }

  /** Where the next number would go. Kernels that read numbers added later depend on it. */
  get size(): number {
    return this.#size;
  }

  /** Those of all its pages. */
  get variables(): Variable[] {
    return [...this.#pages, this.#words].flatMap((page) => [...(page?.keys() ?? [])]);
  }

  /** The variables that were placed at `word` or later, in order. */
  variablesFrom(word: number): Variable[] {
    return [...(this.#words ?? [])].filter(([, place]) => place >= word).map(([variable]) => variable);
  }

  /** The words of a page that may change. */
  settableOn(page: number): number[] {
    const placed = [...(this.#pages[page] ?? this.#words ?? [])].filter(([{ settable }]) => settable);
    return placed.flatMap(([{ type }, word]) => [word, word + 1].slice(0, wordCount(type)));
  }

  /** The values as they are now, for work that has no call to fetch a `scalar()`. */
  snapshot(): Uint32Array {
    if (this.scalars)
      throw unsupported('scalar() works in calls and prepared steps. Here, read the array and use the number.');
    return this.words();
  }

  /** The values as they are now, less those of `scalars`. */
  words(): Uint32Array {
    const pages = this.#pages;
    const words = new Uint32Array(pages.length * MAX_PARAM_WORDS + this.#size);
    for (let page = 0; page <= pages.length; page++) {
      (pages[page] ?? this.#words)?.forEach((word, { type, value }) =>
        words.set(wordsOf(type, value), page * MAX_PARAM_WORDS + word),
      );
    }
    return words;
  }
}
