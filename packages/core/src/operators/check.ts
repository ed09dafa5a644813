// Tests an operator's laws with the interpreter, on states that small inputs reach.
import { type DType, isBigInteger, isFloat, widened } from '../base/dtypes';
import { invalid, readingArguments, show } from '../base/errors';
import { evaluate } from '../ir/evaluate';
import { ParamTable } from '../ir/params';
import type { Scalar } from '../ir/types';
import { assemble, checkLayout, fieldsOf, type Layout, type Names } from '../base/fields';
import { checkInteger, checkOptions } from '../base/checks';
import { checkScalar } from './trace/recording';
import { checkHasState, type OperatorRecipe } from './operator';
import { checkOperators, membersOf } from './record';
import type { Fields, Operators } from './types';

export interface CheckOptions {
  /**
   * How many random cases to try, or the items to draw them from. Default: 500.
   * @example { samples: [0, 1, -7] }
   */
  readonly samples?: number | ArrayLike<number | bigint | Readonly<Record<string, number | bigint>>>;
  /**
   * The input of a built-in operator, which takes many. Default: `f64`.
   * @example { dtype: 'i32' }
   */
  readonly dtype?: Fields;
}

type State = readonly Scalar[];
type Random = (below: number) => number;

const ON_PAIRS = ['dot', 'linearRecurrence', 'covariance', 'correlation', 'weightedMean'];
const DEFAULT_CASES = 500;
const TOLERANCE = { f32: 1e-4, f64: 1e-10 };

function seededRandom(): Random {
  let seed = 1;
  return (below) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * below);
}

function smallValue(dtype: DType, random: Random): Scalar {
  if (isFloat(dtype)) return random(2) ? random(7) - 3 : (random(513) - 256) / 64;
  const value = random(random(2) ? 4 : 17) * (dtype[0] === 'i' && random(2) ? -1 : 1) + 0;
  return isBigInteger(dtype) ? BigInt(value) : value;
}

function itemSource(samples: unknown, input: Layout, random: Random): () => State {
  if (typeof samples !== 'object') return () => input.dtypes.map((dtype) => smallValue(dtype, random));
  const given = Array.isArray(samples) || ArrayBuffer.isView(samples) ? Array.from(samples as unknown[]) : [];
  if (!given.length) throw invalid(`samples must be a count or an array of items, but is ${show(samples)}.`);
  const items = given.map((item) =>
    fieldsOf(item, input.names, 'A sample').map((value, at) =>
      checkScalar(widened(input.dtypes[at]!), value, 'A sample'),
    ),
  );
  return () => items[random(items.length)]!;
}

function agree(left: State, right: State, types: readonly string[]): boolean {
  return left.every((a, field) => {
    const b = right[field]!;
    const tolerance = TOLERANCE[types[field] as 'f32' | 'f64'] ?? 0;
    if (a === b || Object.is(a, b)) return true;
    if (typeof a !== 'number' || typeof b !== 'number' || !Number.isFinite(a - b)) return false;
    return Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(a), Math.abs(b));
  });
}

function print(names: Names, values: State): string {
  const text = assemble(names, values.map(String));
  return typeof text === 'string'
    ? text
    : `{ ${Object.entries(text)
        .map((entry) => entry.join(': '))
        .join(', ')} }`;
}

/**
 * Tries the laws that backends rely on: the identity changes nothing, `combine` is associative, and it commutes if the
 * operator says so. Rejects with a counter-example if one fails. Passing is evidence, not proof.
 * @example
 * await checkOperator(largestMagnitude);
 */
export async function checkOperator(op: Operators, options?: CheckOptions): Promise<void> {
  readingArguments('checkOperator', () => {
    for (const { operator } of membersOf(checkOperators(op, 'checkOperator'))) tryLaws(operator, options);
  });
}

function tryLaws(operator: OperatorRecipe, options: unknown): void {
  checkHasState(operator, 'checkOperator');
  const { samples = DEFAULT_CASES, dtype } = checkOptions(options, ['samples', 'dtype'], 'checkOperator');
  const cases = typeof samples === 'object' ? DEFAULT_CASES : checkInteger(samples, 'samples', 1, 1e6);
  const input = dtype === undefined ? (operator.recipe.input ?? anyInput(operator.name)) : checkLayout(dtype, 'dtype');
  const table = new ParamTable();
  const {
    definition,
    identity,
    commutative,
    lift,
    combine,
    finish,
    result,
    state: types,
  } = operator.trace(input, { reduces: true }, table);
  const environment = { params: table.snapshot() };
  const join = (left: State, right: State): State => evaluate(combine, [...left, ...right], environment);
  const random = seededRandom();
  const nextItem = itemSource(samples, input, random);

  for (let trial = 0; trial < cases; trial++) {
    // Five neighbouring stretches, short ones first so that a counter-example is easy to read.
    let index = 0;
    const longest = 1 + Math.floor((3 * trial) / cases);
    const stretches = Array.from({ length: 5 }, () => Array.from({ length: 1 + random(longest) }, nextItem));
    const [before, a, b, c, after] = stretches.map((items) =>
      items.map((item): State => evaluate(lift, [...item, index++], environment)).reduce(join),
    ) as [State, State, State, State, State];

    // States may differ where no result can show it, so a law fails only if one does.
    const views = (state: State): State[] =>
      [state, join(before, state), join(state, after)].map((whole) => evaluate(finish, whole, environment));
    const demand = (law: string, spellings: [string, string], left: State, right: State): void => {
      if (agree(left, right, types)) return;
      const others = views(right);
      if (views(left).every((view, at) => agree(view, others[at]!, result.dtypes))) return;
      const [first, second] = [left, right].map((state) => print(definition.state.names, state));
      const named = [...'abc']
        .map((name, at) => `${name} of [${stretches[at + 1]!.map((item) => print(input.names, item)).join(', ')}]`)
        .filter((text) => new RegExp(`\\b${text[0]}\\b`).test(spellings[0]));
      throw invalid(
        `Operator ${show(operator.name)} ${law}: for the states ${named.join(' and ')}, ` +
          `${spellings[0]} is ${first}, but ${spellings[1]} is ${second}.`,
      );
    };
    const grouped: [string, string] = ['combine(combine(a, b), c)', 'combine(a, combine(b, c))'];
    demand('is not associative', grouped, join(join(a, b), c), join(a, join(b, c)));
    demand('has a wrong identity', ['combine(identity, a)', 'a'], join(identity, a), a);
    demand('has a wrong identity', ['combine(a, identity)', 'a'], join(a, identity), a);
    if (commutative) demand('does not commute', ['combine(a, b)', 'combine(b, a)'], join(a, b), join(b, a));
  }
}

/** An input that the built-in of this name takes. */
function anyInput(name: string): Layout {
  if (ON_PAIRS.includes(name)) return { names: ['a', 'b'], dtypes: ['f64', 'f64'] };
  return { names: undefined, dtypes: [name.startsWith('bit') ? 'i32' : 'f64'] };
}
