// What the built-in operators share. Each is an ordinary definition, written for the dtype of the call at hand.
import { LruCache } from '../../base/cache';
import { bitsOf, type DType, isFloat } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import type { NumberType } from '../../ir/types';
import { describeLayout, type Layout, sameNames } from '../../base/fields';
import { checkDefinition, type Definition } from '../definition';
import { OperatorRecipe, type Recipe, type Use } from '../operator';
import type { Fields, Operator, OperatorDefinition, Returned } from '../types';

const made = new LruCache<string, OperatorRecipe>(256);

/** Equal options give the same object, so that `ops.sum()` in a loop is traced once. */
export function builtIn<Input, Result>(
  name: string,
  options: string,
  define: (item: Layout, use: Use) => Definition,
  traits?: Partial<Recipe>,
): Operator<Input, Result> {
  const signature = options ? `${name}(${options})` : name;
  let operator = made.get(signature);
  if (!operator) made.set(signature, (operator = new OperatorRecipe({ ...traits, name, signature, define })));
  return operator as unknown as Operator<Input, Result>;
}

/** `defineOperator` for a dtype that is known only at run time. */
export function definition<const Input extends Fields, const State extends Fields = Input>(
  parts: OperatorDefinition<Input, State, Returned>,
): Definition {
  return checkDefinition(parts);
}

export function oneColumn(name: string, item: Layout): DType {
  if (!item.names) return item.dtypes[0]!;
  throw invalid(
    `ops.${name}() takes one array, but the items are ${describeLayout(item)}. ` +
      'Pass one column, or make one with the option map.',
  );
}

export function twoColumns(name: string, item: Layout): { a: DType; b: DType } {
  if (!sameNames(item.names, ['a', 'b'])) {
    throw invalid(`ops.${name}() takes a record { a, b } of two arrays, but the items are ${describeLayout(item)}.`);
  }
  const dtypeOf = (column: string): DType => item.dtypes[item.names!.indexOf(column)]!;
  return { a: dtypeOf('a'), b: dtypeOf('b') };
}

/** The float that holds a dtype's statistics. */
export function floatFor(dtype: DType): 'f32' | 'f64' {
  return dtype === 'f32' || bitsOf(dtype) <= 16 ? 'f32' : 'f64';
}

/** The type in which sums of a narrower integer cannot wrap. */
export function wideInteger(dtype: DType): NumberType | undefined {
  if (isFloat(dtype) || bitsOf(dtype) > 32) return undefined;
  return dtype[0] === 'i' ? 'i64' : 'u64';
}

/** The dtype of a result that is one of the items. */
export function itemResult(dtype: DType): DType {
  return isFloat(dtype) ? floatFor(dtype) : dtype;
}
