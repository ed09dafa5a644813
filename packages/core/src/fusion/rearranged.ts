// Folds over items that have been moved, or that come with a column of their groups.
import { loadedType, type Storage } from '../base/dtypes';
import type { FoldKernel } from '../contract/plan';
import { argumentsOf, buildFn, inline } from '../ir/build';
import { readsInput, uses } from '../ir/inspect';
import { ORIGIN_WORDS } from '../ir/params';
import type { Fn, Node } from '../ir/types';
import { cachedFold } from './kernel';

export interface Rearranged {
  /** It takes the columns of `slots`, with bytes in the place of bits. A `u32` column follows if `indexed`. */
  readonly kernel: FoldKernel;
  /** The inputs that have to move, since the fold reads them. */
  readonly slots: readonly number[];
  /** Whether the last column holds the index that each item had. With no `slots` it does, though it may go unread. */
  readonly indexed: boolean;
}

function withLift(kernel: FoldKernel, name: string, inputs: readonly Storage[], change: (lift: Fn) => Fn): FoldKernel {
  return cachedFold(`${name} ${kernel.key}`, () => ({
    ...kernel,
    inputs,
    operator: { ...kernel.operator, lift: change(kernel.operator.lift) },
    wrapping: kernel.wrapping && withLift(kernel.wrapping, name, inputs, change),
  }));
}

/** The same fold with one more input, which it does not read. */
export function withLastInput(kernel: FoldKernel, storage: Storage): FoldKernel {
  const inputs = [...kernel.inputs, storage];
  return withLift(kernel, `with ${storage}`, inputs, (lift) => ({ ...lift, inputs: inputs.map(loadedType) }));
}

export function rearranged(kernel: FoldKernel, keepsBits = false): Rearranged {
  const slots = [...kernel.inputs.keys()].filter((slot) => readsInput(kernel.operator.lift, slot));
  const indexed = uses(kernel.operator.lift, 'index') || !slots.length;
  const moved = slots.map((slot) => (kernel.inputs[slot] === 'bit' && !keepsBits ? 'u8' : kernel.inputs[slot]!));
  const inputs = indexed ? [...moved, 'u32' as const] : moved;
  const change = (lift: Fn): Fn => {
    const indexSlot = lift.inputs.length;
    const nodes = lift.nodes.map((node): Node => {
      if (node.op === 'index') return { op: 'input', type: 'u32', slot: indexSlot };
      // The column counts in the whole call, wherever a plan on it is cut.
      return node.op === 'param' && node.word === ORIGIN_WORDS.index ? { op: 'const', type: 'u32', value: 0 } : node;
    });
    return buildFn(inputs.map(loadedType), (loaded) => {
      const items = argumentsOf(lift.inputs).map((unread, slot) => loaded[slots.indexOf(slot)] ?? unread);
      return inline({ ...lift, nodes }, [...items, loaded.at(-1)!]);
    });
  };
  return { kernel: withLift(kernel, `rearranged ${inputs}`, inputs, change), slots, indexed };
}
