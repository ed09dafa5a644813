// What the sort kernels know of their columns, whatever the width of the keys and whether anything moves with them.
import type { ItemKernel } from '@upsweep/core/backend';
import type { Code } from '../planners/planner';
import { printFunction } from './functions';

/**
 * Over the columns `keys` and `values`, and `sorted_keys` and `sorted_values`, as far as a launch has them.
 * `load_value(position, index)` gives the index where `args.numbers` is set. A `Rank` has no unused high word.
 */
export function sortCode(kernel: ItemKernel): Code {
  const wide = kernel.inputs[0] === 'u64';
  const widen = (value: string): string => (wide ? value : `vec2u(${value}, 0u)`);
  const narrow = (value: string): string => (wide ? value : `${value}.x`);
  return {
    key: `sort ${kernel.key}`,
    text: ({ keys, values, sorted_keys, sorted_values }) =>
      [
        `alias Rank = ${wide ? 'vec2u' : 'u32'};`,
        `fn widen(value: Rank) -> vec2u { return ${widen('value')}; }`,
        `fn narrow(value: vec2u) -> Rank { return ${narrow('value')}; }`,
        printFunction(
          'rank_of(key: vec2u) -> vec2u',
          kernel.item,
          [narrow('key')],
          ([rank]) => `return widen(${rank});`,
        ),
        keys && 'fn load_key(position: u32) -> vec2u { return widen(load_keys(position)); }',
        sorted_keys && 'fn store_key(position: u32, key: vec2u) { store_sorted_keys(position, narrow(key)); }',
        'fn load_value(position: u32, index: u32) -> u32 {',
        values && '  if args.numbers == 0u { return load_values(position); }',
        '  return index;\n}',
        `fn store_value(position: u32, value: u32) { ${sorted_values ? 'store_sorted_values(position, value);' : ''} }`,
      ]
        .filter(Boolean)
        .join('\n'),
  };
}
