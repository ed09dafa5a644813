// Operators as core holds them: a way to get a definition for the items of a call.
import { checkArity } from '../base/arity';
import { LruCache } from '../base/cache';
import { checkFunction } from '../base/checks';
import type { DType } from '../base/dtypes';
import { invalid, readingArguments, show, unsupported } from '../base/errors';
import { ParamTable } from '../ir/params';
import type { Variable } from '../ir/term';
import { describeLayout, type Layout } from '../base/fields';
import { checkDefinition, type Definition, guardDefinition, type TracedOperator, traceDefinition } from './definition';
import type { UserFunction } from './trace/steps';
import type { Exprs, Fields, Operator, OperatorDefinition, Returned, ReturnedFields } from './types';

/** What a built-in may adapt to, besides its input. */
export interface Use {
  /** Whether the call is a `reduce` or an accumulator. */
  readonly reduces: boolean;
  /** The dtype of `out`. */
  readonly out?: DType | undefined;
  /** In a pool, the most items in a window. */
  readonly window?: number | undefined;
  /** As the backend says. */
  readonly keepsSubnormals?: boolean | undefined;
  /** In a user's own kernel, where no fault can be raised, so integers wrap. */
  readonly unchecked?: boolean;
}

export interface Recipe {
  readonly name: string;
  /** A built-in's name and options. Stored states are matched by it, so it must never change. */
  readonly signature?: string;
  /** The input of an operator that takes just one. */
  readonly input?: Layout;
  readonly exact?: boolean;
  /** A quantile: it selects from all its items, and has no state that could be combined. */
  readonly selects?: boolean;
  define(item: Layout, use: Use): Definition;
}

let last: { item: string; use: Use; firstWord: number; key: string } | undefined;

/** A repeated call gets the very same string, since joining and hashing a new one takes a tenth of a short call. */
function traceKey(item: string, use: Use, firstWord: number): string {
  const { reduces, out, window, keepsSubnormals, unchecked } = use;
  if (last?.item === item && last.firstWord === firstWord) {
    const was = last.use;
    const isSame = was.reduces === reduces && was.out === out && was.window === window;
    if (isSame && was.keepsSubnormals === keepsSubnormals && was.unchecked === unchecked) return last.key;
  }
  const key = `${item} ${reduces} ${out} ${firstWord} ${window ? `${window} ${keepsSubnormals}` : unchecked}`;
  last = { item, use, firstWord, key };
  return key;
}

export class OperatorRecipe {
  readonly name: string;

  /** `picks` are the functions given to `of`, in the order in which an item passes through them. */
  constructor(
    readonly recipe: Recipe,
    readonly picks: readonly UserFunction[] = [],
    private readonly traces = new LruCache<string, { traced: TracedOperator; variables: Variable[] }>(64),
  ) {
    this.name = recipe.name;
  }

  /** What messages call it. */
  get [Symbol.toStringTag](): string {
    return 'operator';
  }

  of(...args: [fn: unknown]): OperatorRecipe {
    checkArity('of()', args, 1);
    return new OperatorRecipe(
      this.recipe,
      [checkFunction(args[0], 'The argument of of()'), ...this.picks],
      this.traces,
    );
  }

  /** The dtype that it declares for a field of its input, which a map's plain numbers take. */
  readonly inputDType = (name: string | undefined): DType | undefined => {
    const { input } = this.recipe;
    return input?.dtypes[input.names?.indexOf(name!) ?? 0];
  };

  /** A user's operator is traced anew each time, since it may have captured numbers that change. */
  trace(item: Layout, use: Use, params: ParamTable): TracedOperator {
    if (!this.recipe.signature) return traceDefinition(this.recipe.define(item, use), item, params);
    const firstWord = params.size;
    const key = traceKey(describeLayout(item), use, firstWord);
    const known = this.traces.get(key);
    if (known) {
      for (const variable of known.variables) params.place(variable);
      return known.traced;
    }
    const traced = traceDefinition(this.recipe.define(item, use), item, params);
    this.traces.set(key, { traced, variables: params.variablesFrom(firstWord) });
    return traced;
  }
}

export function checkOperatorArgument(value: unknown, what: string): OperatorRecipe {
  if (value instanceof OperatorRecipe) return value;
  const hint = typeof value === 'function' ? 'Call it, as in ops.sum()' : 'Take one from ops, such as ops.sum()';
  throw invalid(`The operator of ${what} is ${show(value)}. ${hint}, or make one with defineOperator().`);
}

/** For work that combines states itself. */
export function checkHasState(operator: OperatorRecipe, what: string): OperatorRecipe {
  if (!operator.recipe.selects) return operator;
  throw unsupported(
    `${what} works on an operator's state, but ops.${operator.name}() has none: it needs all its items at once. ` +
      'Use it in one reduce, scan or pool, or in stream.pool.',
  );
}

/**
 * Makes an operator that works in `reduce`, `scan` and `pool` on every backend. Its functions are traced: they get
 * expressions, and compute by calling their methods. {@link checkOperator} tests its laws.
 * @example
 * const largestMagnitude = defineOperator({
 *   name: 'largestMagnitude',
 *   input: 'f32',
 *   identity: 0,
 *   lift: (x) => x.abs(),
 *   combine: (left, right) => left.max(right),
 * });
 */
export function defineOperator<
  const Input extends Fields,
  const State extends Fields = Input,
  Result extends Returned = Exprs<State>,
>(definition: OperatorDefinition<Input, State, Result>, ...surplus: []): Operator<Input, ReturnedFields<Result>> {
  checkArity('defineOperator', [definition, ...surplus], 1);
  const checked = readingArguments('defineOperator', () => guardDefinition(checkDefinition(definition)));
  const operator = new OperatorRecipe({ name: checked.name, input: checked.input, define: () => checked });
  // Mistakes are best reported where they are made.
  operator.trace(checked.input, { reduces: false }, new ParamTable());
  return operator as unknown as Operator<Input, ReturnedFields<Result>>;
}
