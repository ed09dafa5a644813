// Indexed reads and writes. The indices are a random permutation.
import { Keys } from '../columns/keys';
import { Series } from '../columns/series';
import { type Call, exactly, type Layout } from '../task';

export function moving({ task, dtype, length }: Layout): Call {
  const x = new Series(dtype, length);
  if (task.primitive === 'shift') {
    return {
      inputs: { x },
      arguments: (arrays) => [arrays.x, 1, { fill: 0 }],
      cost: 1,
      outputs: [exactly(dtype, length, (k) => (k === 0 ? 0 : x.at(k - 1)))],
    };
  }
  const indices = new Keys('u32', length, {}, 'level');
  const sourceOf = (k: number): number => (task.primitive === 'gather' ? indices.at(k) : indices.indexOf(k));
  return {
    inputs: { x, indices },
    arguments: (arrays) => [arrays.x, arrays.indices, {}],
    cost: 8,
    outputs: [exactly(dtype, length, (k) => x.at(sourceOf(k)))],
  };
}

/** As many sorted needles as items, with one more level, so that most lie between the items. */
export function searching({ dtype, length }: Layout): Call {
  const x = new Keys(dtype, length, { sorted: true });
  const needles = new Keys(dtype, length, { sorted: true, levels: length + 1 });
  return {
    inputs: { x, needles },
    arguments: (arrays) => [arrays.x, arrays.needles, {}],
    cost: 256,
    outputs: [exactly('u32', length, (k) => x.below(needles.at(k)))],
  };
}
