// What the built-in operators share. Each is an ordinary definition, written for the dtype of the call at hand.
import { checkArity } from '../../base/arity';
import { LruCache } from '../../base/cache';
import { checkChoice, checkOptions, type Options } from '../../base/checks';
import { bitsOf, type DType, isFloat, widened } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import { describeLayout, type Layout, sameNames } from '../../base/fields';
import { checkDefinition, type Definition, type Traits } from '../definition';
import { OperatorRecipe, type Recipe, type Use } from '../operator';
import type { Condition } from '../trace/types';
import type { Exprs, Fields, Operator, OperatorDefinition, Returned } from '../types';

export type Float = 'f32' | 'f64';
export type Pair = { a: DType; b: DType };

/** `As`, or else the rule that gives the dtype of the result. */
export type Or<As, Otherwise> = [As] extends [never] ? Otherwise : As;

export interface StatisticOptions<As extends Float = Float> {
  /**
   * The dtype of the result. Default: `f32` for `f32` and for up to 16 bits, and else `f64`.
   * @example { as: 'f64' }
   */
  readonly as?: As;
}

export type Statistic<As, Input = DType> = Operator<Input, NoInfer<Or<As, 'float'>>>;

const made = new LruCache<string, OperatorRecipe>(256);

export function readOptions(name: string, args: readonly unknown[], known: readonly string[]): Options {
  if (!args.length) return checkOptions(undefined, known, name);
  checkArity(`ops.${name}()`, args, 1);
  return checkOptions(args[0], known, `ops.${name}()`);
}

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

/** The options that were given, as a signature has them. */
export function spelt(...options: (string | number | false | undefined)[]): string {
  return options.filter((option) => option !== undefined && option !== false).join(' ');
}

/** The names of a state's fields. Their dtypes vary with the call, so tracing checks them. */
type Named<State> = State extends DType ? DType : { [Name in keyof State]: DType };

type Parts<Input extends Fields, State extends Fields> = Omit<
  OperatorDefinition<Input, Named<State>, Returned>,
  'state'
> &
  Omit<Traits, 'overflow' | 'append' | 'extend'> & {
    readonly state?: State;
    readonly append?: OperatorDefinition<Input, Named<NoInfer<State>>, Returned>['combine'];
    readonly extend?: OperatorDefinition<Input, Named<NoInfer<State>>, Returned>['combine'] | undefined;
    readonly overflow?: { when(state: Exprs<Named<NoInfer<State>>>): Condition; readonly message: string } | undefined;
  };

/** `defineOperator` for a dtype that is known only at run time, with the traits that only built-ins have. */
export function definition<const Input extends Fields, const State extends Fields = Input>(
  all: Parts<Input, State>,
): Definition {
  const { name, input, state, identity, lift, combine, finish, commutative, ...traits } = all;
  const parts = { name, input, state, identity, lift, combine, finish, commutative };
  return { ...checkDefinition(parts), traits: traits as Traits };
}

export function oneColumn(name: string, item: Layout): DType {
  if (!item.names) return item.dtypes[0]!;
  throw invalid(
    `ops.${name}() takes one array, but the items are ${describeLayout(item)}. ` +
      `Pass one column, or pick one, as in ops.${name}().of((item) => item.${item.names[0]}).`,
  );
}

export function twoColumns(name: string, item: Layout): Pair {
  if (!sameNames(item.names, ['a', 'b'])) {
    throw invalid(`ops.${name}() takes a record { a, b } of two arrays, but the items are ${describeLayout(item)}.`);
  }
  const dtypeOf = (column: string): DType => item.dtypes[item.names!.indexOf(column)]!;
  return { a: dtypeOf('a'), b: dtypeOf('b') };
}

/** Two columns whose values have one type. */
export function likeColumns(name: string, item: Layout): Pair {
  const { a, b } = twoColumns(name, item);
  if (widened(a) === widened(b)) return { a, b };
  throw invalid(`ops.${name}() takes columns of one dtype, not ${a} and ${b}. Convert with the option map.`);
}

/** The float that holds a dtype's statistics. */
function floatFor(dtype: DType): Float {
  return dtype === 'f32' || bitsOf(dtype) <= 16 ? 'f32' : 'f64';
}

/** The dtype of a result that is one of the items. */
export function itemResult(dtype: DType): DType {
  return isFloat(dtype) ? floatFor(dtype) : dtype;
}

export interface Floats {
  /** That of the arithmetic, which is never narrower than the input's. */
  readonly float: Float;
  readonly result: Float;
}

/** An operator whose result is `f32` or `f64`, by the option `as`, by `out`, or else by its items. */
export function statistic<As, Input>(
  name: string,
  { as: given }: Options,
  options: string,
  define: (item: Layout, floats: Floats, use: Use) => Definition,
  traits?: Partial<Recipe>,
): Statistic<As, Input> {
  const as = given === undefined ? given : checkChoice(given, `The option as of ops.${name}()`, ['f32', 'f64']);
  const defineFor = (item: Layout, use: Use): Definition => {
    const natural = item.dtypes.some((dtype) => floatFor(dtype) === 'f64') ? 'f64' : 'f32';
    const result = as ?? (use.out === 'f32' || use.out === 'f64' ? use.out : natural);
    return define(item, { float: result === 'f64' ? result : natural, result }, use);
  };
  return builtIn(name, as ? spelt(options || undefined, as) : options, defineFor, traits);
}

/** The type that counts a state's items. An `f32` is the cheapest to divide by, and exact in most windows. */
export function countType<Long extends DType>({ window = Infinity }: Use, otherwise: Long): Long | 'f32' {
  return window <= 2 ** 24 ? 'f32' : otherwise;
}
