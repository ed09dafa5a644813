// What the kernels that order items know of their keys, whatever the width of those.
import { type FoldKernel, type ItemKernel, outputTypes, quantileFunctions, wordsOf } from '@upsweep/core/backend';
import type { Code } from '../planners/planner';
import { bitsOf, printFunction, STORED } from './functions';

/** Skeletons hold a key as a `vec2u`. A `Rank` has no unused high word. */
function printWidths(wide: boolean): string {
  return `alias Rank = ${wide ? 'vec2u' : 'u32'};
fn widen(value: Rank) -> vec2u { return ${wide ? 'value' : 'vec2u(value, 0u)'}; }
fn narrow(value: vec2u) -> Rank { return ${wide ? 'value' : 'value.x'}; }`;
}

/**
 * Over the columns `keys` and `values`, and `sorted_keys` and `sorted_values`, as far as a launch has them.
 * If `numbers_items()`, a key's value is its index instead of `load_value(position)`.
 */
export function sortCode(kernel: ItemKernel): Code {
  return {
    key: `sort ${kernel.key}`,
    text: ({ keys, values, sorted_keys, sorted_values }) =>
      [
        printWidths(kernel.inputs[0] === 'u64'),
        printFunction(
          'rank_of(key: vec2u) -> vec2u',
          kernel.item,
          ['narrow(key)'],
          ([rank]) => `return widen(${rank});`,
        ),
        keys && 'fn load_key(position: u32) -> vec2u { return widen(load_keys(position)); }',
        sorted_keys && 'fn store_key(position: u32, key: vec2u) { store_sorted_keys(position, narrow(key)); }',
        `fn numbers_items() -> bool { return ${values ? 'args.numbers != 0u' : 'true'}; }`,
        `fn load_value(position: u32) -> u32 { return ${values ? 'load_values(position)' : '0u'}; }`,
        `fn store_value(position: u32, value: u32) { ${sorted_values ? 'store_sorted_values(position, value);' : ''} }`,
      ]
        .filter(Boolean)
        .join('\n'),
  };
}

/**
 * Core's `QuantileFunctions`, from the columns `in0`, `in1`, ... to `out0`, `out1`, ... The third word of `keyed` says
 * whether the item is present. The bits of `q` are `args.share_low` and `args.share_high`.
 */
export function quantileCode(kernel: FoldKernel): Code {
  const { key, word, greatestKey, lift, places, finish } = quantileFunctions(kernel);
  const share = 'vec2u(args.share_low, args.share_high)';
  const store = (results: string[]): string => {
    const types = outputTypes(finish);
    const stores = kernel.outputs.map((_, n) => `store_out${n}(position, ${bitsOf(types[n]!, results[n]!)});`);
    return `${stores.join(' ')} ${kernel.raises ? `raise(${results.at(-1)});` : ''}`;
  };
  return {
    key,
    text: () =>
      [
        printWidths(word === 'u64'),
        `const GREATEST_KEY = vec2u(${wordsOf('u64', BigInt(greatestKey)).map((half) => `${half}u`)});`,
        printFunction(
          'keyed(position: u32, index: u32) -> vec3u',
          lift,
          kernel.inputs.map((_, n) => `load_in${n}(position)`),
          ([rank, present]) => `return vec3u(widen(${rank}), ${present});`,
        ),
        printFunction(
          'places_among(count: u32) -> vec2u',
          places,
          ['count', share],
          (both) => `return vec2u(${both});`,
        ),
        printFunction(
          'store_quantile(position: u32, index: u32, count: u32, low: Rank, high: Rank, nans: u32)',
          finish,
          ['count', 'low', 'high', 'nans', share],
          store,
          STORED,
        ),
      ].join('\n'),
  };
}
