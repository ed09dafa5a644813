// The count of items, and bit operations.
import { type IntegerDType, isFloat, rangeOf } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import { assemble } from '../../base/fields';
import type { Fields, Operator } from '../types';
import { builtIn, definition, oneColumn, readOptions } from './support';

/**
 * How many items are present, as `u32`.
 * @example
 * const present = await ctx.reduce(prices, ops.count(), { skipNaN: true });
 */
export function count(...none: []): Operator<unknown, 'u32'> {
  readOptions('count', none, []);
  return builtIn('count', '', (item) =>
    definition({
      name: 'count',
      input: assemble(item.names, item.dtypes) as Fields,
      state: 'u32',
      identity: 0,
      lift: () => 1,
      combine: (left, right) => left.add(right),
      commutative: true,
      ofNoItems: 'right',
      tallies: [0],
    }),
  );
}

function bitwise(name: 'bitAnd' | 'bitOr' | 'bitXor', none: []): Operator<IntegerDType, 'same'> {
  readOptions(name, none, []);
  return builtIn(name, '', (item) => {
    const input = oneColumn(name, item);
    if (isFloat(input)) throw invalid(`ops.${name}() takes integers, but the items are ${input}. Convert with map.`);
    const allOnes = input[0] === 'i' ? -1 : rangeOf(input)[1];
    return definition({
      name,
      input,
      identity: name === 'bitAnd' ? allOnes : 0,
      combine: (left, right) => left[name](right),
      finish: (bits) => bits.to(input),
      commutative: true,
      ofNoItems: 'right',
    });
  });
}

/**
 * The bits that are set in every item.
 * @example
 * await ctx.reduce(flags, ops.bitAnd());
 */
export const bitAnd = (...none: []): Operator<IntegerDType, 'same'> => bitwise('bitAnd', none);
/**
 * The bits that are set in any item.
 * @example
 * await ctx.reduce(flags, ops.bitOr());
 */
export const bitOr = (...none: []): Operator<IntegerDType, 'same'> => bitwise('bitOr', none);
/**
 * The bits that are set in an odd number of items.
 * @example
 * await ctx.reduce(words, ops.bitXor());
 */
export const bitXor = (...none: []): Operator<IntegerDType, 'same'> => bitwise('bitXor', none);
