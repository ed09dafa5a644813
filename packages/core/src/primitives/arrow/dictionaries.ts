// One set of codes for chunks that each have a dictionary of their own.
import { bitsOf, type DType, rangeOf } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import type { Dictionary } from './shapes';

export interface Unified {
  labels(): readonly unknown[];
  /** For each dictionary whose codes change. */
  readonly codes: ReadonlyMap<Dictionary | undefined, Uint32Array>;
}

const entriesOf = (dictionary: Dictionary): unknown[] =>
  Array.from({ length: dictionary.length }, (_, code) => dictionary.get(code));

/** The codes of the first stay as they are, and new labels follow in the order met. */
export function unify(dictionaries: readonly Dictionary[], dtype: DType, what: string): Unified {
  const [first, ...others] = new Set(dictionaries);
  const codes = new Map<Dictionary, Uint32Array>();
  let decoded: unknown[] | undefined;
  const labels = (): unknown[] => (decoded ??= first ? entriesOf(first) : []);
  if (!others.length) return { labels, codes };

  const refuse = (why: string): never => {
    throw invalid(`The chunks of ${what} have dictionaries that disagree, and ${why}. Write it with one dictionary.`);
  };
  const all = labels();
  const known = new Map(all.map((label, code) => [label, code]));
  for (const dictionary of others) {
    const common = Uint32Array.from(entriesOf(dictionary), (label, code) => {
      if (typeof label === 'object' && label) refuse('their values are no strings or numbers');
      if (code < all.length && all[code] === label) return code;
      if (!known.has(label)) known.set(label, all.push(label) - 1);
      return known.get(label)!;
    });
    if (common.some((code, own) => code !== own)) codes.set(dictionary, common);
  }
  if (codes.size && (bitsOf(dtype) > 32 || all.length - 1 > rangeOf(dtype)[1]))
    refuse(`their ${all.length} values cannot be given common codes of ${dtype}`);
  return { labels, codes };
}
