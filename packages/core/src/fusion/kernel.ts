// Makes kernels, and keeps the recent ones so that a warm call builds no IR.
import type { FoldKernel, ItemKernel, Kernel } from '../contract/plan';
import { LruCache } from '../base/cache';
import { loadedType } from '../base/dtypes';
import { wordCount } from '../ir/bits';
import { buildFn } from '../ir/build';
import type { Term } from '../ir/term';
import type { Fn } from '../ir/types';

const kernels = new LruCache<string, Kernel>(1024);

type Columns = Pick<Kernel, 'inputs' | 'outputs' | 'raises'>;

function paramWords(fns: readonly Fn[]): number {
  const ends = fns.flatMap(({ nodes }) =>
    nodes.map((node) => (node.op === 'param' ? node.word + wordCount(node.type) : 0)),
  );
  return ends.reduce((highest, end) => Math.max(highest, end), 0);
}

function cached<Code extends Kernel>(key: string, build: () => Code): Code {
  let kernel = kernels.get(key);
  if (!kernel) kernels.set(key, (kernel = build()));
  return kernel as Code;
}

/** `key` must determine all that the two give. A kernel that is made from another does not inherit its `hasty`. */
export function cachedFold(
  key: string,
  build: () => Columns & Pick<FoldKernel, 'operator' | 'quantile' | 'wrapping' | 'gapless' | 'clock' | 'outside'>,
  buildHasty?: () => FoldKernel,
): FoldKernel {
  return cached(key, () => {
    const { inputs, outputs, raises, operator, quantile, wrapping, gapless, clock, outside } = build();
    const hasty = buildHasty?.();
    const fns = [operator.lift, operator.combine, operator.finish, outside ?? operator.finish];
    const words = Math.max(paramWords(fns), hasty?.paramWords ?? 0);
    const optional = { raises, quantile, wrapping, gapless, clock, outside, hasty };
    return { key, inputs, outputs, operator, paramWords: words, ...optional };
  });
}

/** `key` must determine all that `build` gives. */
export function cachedItem(
  key: string,
  build: () => Columns & Pick<ItemKernel, 'tables'> & { item(loaded: Term[]): Term[] },
): ItemKernel {
  return cached(key, () => {
    const { inputs, outputs, raises, tables, item } = build();
    const fn = buildFn(inputs.map(loadedType), item);
    return { key, inputs, outputs, raises, tables, item: fn, paramWords: paramWords([fn]) };
  });
}
