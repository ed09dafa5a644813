// Makes kernels, and keeps the recent ones so that a warm call builds no IR.
import type { FoldKernel, ItemKernel, Kernel, Storage } from '../backend/plan';
import { LruCache } from '../cache';
import { loadedType } from '../dtypes';
import { wordCount } from '../ir/bits';
import { buildFn } from '../ir/build';
import type { Term } from '../ir/term';
import type { Fn, KernelOperator } from '../ir/types';

const kernels = new LruCache<string, Kernel>(1024);

interface Columns {
  readonly inputs: readonly Storage[];
  readonly outputs: readonly Storage[];
}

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

/** `key` must determine all that `build` gives. */
export function cachedFold(key: string, build: () => Columns & { operator: KernelOperator }): FoldKernel {
  return cached(key, () => {
    const { inputs, outputs, operator } = build();
    return {
      key,
      inputs,
      outputs,
      operator,
      paramWords: paramWords([operator.lift, operator.combine, operator.finish]),
    };
  });
}

/** `key` must determine all that `build` gives. */
export function cachedItem(key: string, build: () => Columns & { item(loaded: Term[]): Term[] }): ItemKernel {
  return cached(key, () => {
    const { inputs, outputs, item } = build();
    const fn = buildFn(inputs.map(loadedType), item);
    return { key, inputs, outputs, item: fn, paramWords: paramWords([fn]) };
  });
}
