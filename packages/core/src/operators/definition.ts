// Checks an operator's definition, and traces its functions.
import { type DType, widened } from '../base/dtypes';
import { invalid, show, UpsweepError } from '../base/errors';
import type { Quantile } from '../contract/plan';
import type { KeyedFn } from '../ir/build';
import type { ParamTable } from '../ir/params';
import type { Term } from '../ir/term';
import type { Fn, KernelOperator, NumberType, Scalar } from '../ir/types';
import { checkLayout, describeLayout, fieldName, fieldsOf, type Layout, sameNames } from '../base/fields';
import { checkFlag, checkFunction, checkOptions } from '../base/checks';
import { guarded } from './trace/branches';
import { conditionTerm, traced, typedTerm } from './trace/expr';
import { checkScalar } from './trace/recording';
import { present, readResults, trace } from './trace/trace';

export const MAX_STATE_FIELDS = 16;
const PARTS = ['name', 'input', 'state', 'identity', 'lift', 'combine', 'finish', 'commutative'];

type Traceable = (...args: unknown[]) => unknown;

/** What only a built-in operator can say about itself. */
export interface Traits {
  /** See `KernelOperator`. */
  readonly append?: Traceable | undefined;
  readonly extend?: Traceable | undefined;
  readonly anchorItems?: number | undefined;
  readonly fuses?: boolean | undefined;
  /** Whether a state's result does not fit its dtype. */
  readonly overflow?: { readonly when: Traceable; readonly message: string } | undefined;
  /** The same sum in the result's own type. See `FoldKernel.wrapping`. */
  readonly wrapping?: Definition | undefined;
  /** See `FoldKernel.hasty`. Its `overflow` says where it does not trust its result. */
  readonly hasty?: Definition | undefined;
  /** Its result of no items is NaN, or is a `right` value such as a sum's 0, or has the index `NO_INDEX`. */
  readonly ofNoItems?: 'NaN' | 'right' | 'NO_INDEX' | undefined;
  /** The state fields that add integers and must not wrap. No call can fill them, but enough chunks can. */
  readonly tallies?: readonly number[] | undefined;
  /** The state fields that hold an index, which is shifted when states are merged. */
  readonly indexFields?: readonly number[] | undefined;
  readonly quantile?: Omit<Quantile, 'skipsNaN'> | undefined;
}

export interface Definition {
  readonly name: string;
  readonly input: Layout;
  readonly state: Layout;
  readonly identity: readonly Scalar[];
  readonly lift: Traceable;
  readonly combine: Traceable;
  readonly finish: Traceable;
  readonly commutative: boolean;
  /** Nothing for a user's operator. */
  readonly traits?: Traits;
}

/** A way in which a state has no result. */
export interface Fault {
  /** state => whether it is so */
  readonly when: Fn;
  error(): Error;
}

/** An operator as IR. `lift` takes the item's fields, in the order of the data, and then its index. */
export interface TracedOperator extends KernelOperator {
  /** What it was traced from, before anything was joined to it. */
  readonly definition: Pick<Definition, 'name' | 'state' | 'traits'>;
  /** `finish` gives what is stored for each of its fields. */
  readonly result: Layout;
  readonly faults: readonly Fault[];
  readonly wrapping?: TracedOperator | undefined;
  readonly hasty?: TracedOperator | undefined;
  /** Equal keys mean equal kernels and equal errors. */
  readonly key: string;
}

/** The same definition, for one that a user wrote. */
export function guardDefinition(definition: Definition): Definition {
  const guard = (part: 'lift' | 'combine' | 'finish'): Traceable =>
    guarded(definition[part], `${part} of operator ${show(definition.name)}`);
  return { ...definition, lift: guard('lift'), combine: guard('combine'), finish: guard('finish') };
}

export function checkDefinition(value: unknown): Definition {
  const parts = checkOptions(value ?? null, PARTS, 'defineOperator');
  const { name } = parts;
  if (typeof name !== 'string' || !name) throw invalid(`An operator's name must be a string, but is ${show(name)}.`);
  const of = (part: string): string => `${part} of operator ${show(name)}`;
  const input = checkLayout(parts.input, of('The input'));
  const state = parts.state === undefined ? input : checkLayout(parts.state, of('The state'));
  if (state.dtypes.length > MAX_STATE_FIELDS) {
    throw invalid(
      `${of('The state')} has ${state.dtypes.length} fields; the limit is ${MAX_STATE_FIELDS}. Split it up.`,
    );
  }
  const optional = (part: string): Traceable =>
    parts[part] === undefined ? (same) => same : checkFunction(parts[part], of(part));
  return {
    name,
    input,
    state,
    identity: fieldsOf(parts.identity, state.names, of('The identity')).map((field, slot) =>
      checkScalar(widened(state.dtypes[slot]!), field, of(fieldName('identity', state.names, slot))),
    ),
    lift: optional('lift'),
    combine: checkFunction(parts.combine, of('combine')),
    finish: optional('finish'),
    commutative: checkFlag(parts.commutative, of('commutative')),
  };
}

/** Gives the declared input, with its fields in the order of the items'. */
function checkInput({ name, input }: Definition, item: Layout): Layout {
  if (sameNames(input.names, item.names)) {
    const dtypes = item.names?.map((field) => input.dtypes[input.names!.indexOf(field)]!) ?? input.dtypes;
    const accepts = (dtype: DType, field: number): boolean =>
      dtypes[field] === dtype || dtypes[field] === widened(dtype);
    if (item.dtypes.every(accepts)) return { names: item.names, dtypes };
  }
  throw invalid(
    `Operator ${show(name)} takes ${describeLayout(input)}, but the items are ${describeLayout(item)}. ` +
      "Convert them with the option map, as in { map: (v) => v.to('f32') }.",
  );
}

/** What tells apart built-ins whose own functions are the same. */
function traitsKey({ name, traits }: Definition): string {
  if (!traits) return '';
  const { overflow, wrapping, anchorItems, hasty } = traits;
  return `${name} ${!!overflow} ${!!wrapping} ${anchorItems} (${hasty && traitsKey(hasty)})`;
}

export function traceDefinition(definition: Definition, item: Layout, params: ParamTable): TracedOperator {
  const declared = checkInput(definition, item);
  const { names } = definition.state;
  const state = definition.state.dtypes.map(widened);
  const of = (part: string): string => `${part} of operator ${show(definition.name)}`;
  const traceAs = (part: string, inputs: readonly NumberType[], body: (inputs: Term[]) => Term[]): KeyedFn =>
    trace({ what: of(part), inputs, params, captures: false }, body);
  const readState = (value: unknown, part: string): Term[] =>
    fieldsOf(value, names, of(`The result of ${part}`)).map((field, slot) =>
      typedTerm(field, state[slot]!, of(`The ${fieldName('state', names, slot)} from ${part}`)),
    );

  const lift = traceAs('lift', [...item.dtypes.map(widened), 'u32'], (inputs) =>
    readState(definition.lift(present(declared, inputs), traced(inputs.at(-1)!)), 'lift'),
  );
  const traceJoin = (join: Traceable): KeyedFn =>
    traceAs('combine', [...state, ...state], (inputs) => {
      const [left, right] = [inputs.slice(0, state.length), inputs.slice(state.length)];
      return readState(join(present(definition.state, left), present(definition.state, right)), 'combine');
    });
  const combine = traceJoin(definition.combine);
  let result!: Layout;
  const finish = traceAs('finish', state, (inputs) => {
    const results = readResults(
      definition.finish(present(definition.state, inputs)),
      of('The result of finish'),
      'f64',
    );
    result = { names: results.names, dtypes: results.dtypes };
    return results.stored;
  });
  const { identity, commutative, traits } = definition;
  const { overflow, anchorItems, fuses } = traits ?? {};
  const [append, extend] = [traits?.append, traits?.extend].map((join) => join && traceJoin(join));
  const faults = (overflow ? [overflow] : []).map(({ when, message }) => ({
    when: traceAs('the check', state, (inputs) => [conditionTerm(when(present(definition.state, inputs)), 'when')]),
    error: () => new UpsweepError('overflow', message),
  }));
  const wrapping = traits?.wrapping && traceDefinition(traits.wrapping, item, params);
  const hasty = traits?.hasty && traceDefinition(traits.hasty, item, params);
  const zeros = identity.map((value) => (Object.is(value, -0) ? '-0' : value));
  const key = `${lift.key}|${combine.key}|${finish.key}|${zeros}|${result.dtypes}|${commutative}|${traitsKey(definition)}`;
  const operator = { state, identity, lift, combine, append, extend, anchorItems, finish, commutative, fuses };
  return { ...operator, definition, result, faults, wrapping, hasty, key };
}
