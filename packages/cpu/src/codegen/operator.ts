// An operator on four states at a time.
import {
  type Fn,
  type FoldKernel,
  isAnchor,
  MAX_APPENDS,
  type NumberType,
  outputTypes,
  type ReducePlan,
  roundingGroups,
  type ScanPlan,
  uses,
  withOrderedKeys,
} from '@upsweep/core/backend';
import { SHAPES } from '../tuning';
import { type Column, storePacks } from './simd/columns';
import { picksNaN, type Place, vectorize } from './simd/functions';
import { mayHoldNaN, withOneNaN } from './simd/operations';
import {
  choose,
  constant,
  isFloat,
  type LANES,
  type Pack,
  ramp,
  shuffle,
  splat,
  toPacks,
  transpose,
  vector,
  vectorsIn,
} from './simd/pack';
import { type Expr, instr, load, local, loopWhile, type Operand, store, type Variable, when } from './wasm/code';

export type FoldPlan = ReducePlan<unknown> | ScanPlan<unknown>;

/** A pack for each field. */
export type State = readonly Pack[];

type Join = (left: State, right: State) => State;

export interface Operator {
  readonly fields: readonly NumberType[];
  readonly identity: State;
  readonly commutative: boolean;
  /** Whether the grouping of combines shows in the result. */
  readonly rounds: boolean;
  /** For each field, whether it is a float that is only added up. */
  readonly sums: readonly boolean[];
  /** The other fields that round, in sets that depend on one another. */
  readonly tangles: readonly (readonly number[])[];
  /** Whether a few needless combines cost less than a mispredicted branch. */
  readonly isCheap: boolean;
  /** Whether a row of combines spends more time waiting for results than working. */
  readonly isSlowInARow: boolean;
  /** Whether four steps at once would not fit the registers. */
  readonly isLarge: boolean;
  /** Of four states in memory. */
  readonly bytes: number;
  lift(values: readonly Pack[], place: Place): State;
  combine(left: State, right: State): State;
  /** As in `KernelOperator`. */
  readonly append: Join | undefined;
  readonly extend: Join | undefined;
  readonly anchorItems: number | undefined;
  /** The identity, with the anchor of a state. */
  anchorOf(state: State): State;
  readonly isGapless: boolean;
  /** Whether a total is quicker by appends than by trees, whose combines overlap. Not beside an exponential. */
  readonly totalsByAppends: boolean;
  /** The most items that a scan takes in a row. */
  readonly chain: number;
  readonly outputs: readonly Column[];
  /** A pack for each output. */
  finish(state: State, index?: Expr): Pack[];
  /** The same for steps through four runs, in a loop where NaNs are rare. `index` is that of the first step. */
  finishSteps(states: readonly State[], index?: Expr): State[];
  /** The same for four steps, giving each run's packs. */
  finishRuns(states: readonly State[], index?: Expr): State[];
  /** Finishes the first `count` lanes into the outputs. */
  output(position: Expr, state: State, count: Expr | 1 | typeof LANES, index?: Expr): void;
}

export function packBytes({ operator }: FoldKernel): number {
  return operator.state.reduce((bytes, type) => bytes + 16 * vectorsIn(type), 0);
}

export function operatorOf(kernel: FoldKernel, outputs: readonly Column[]): Operator {
  // A float min or max takes eight instructions on x64, and one on integer keys.
  const source = withOrderedKeys(kernel.operator);
  const joinOf = (name: string, fn: Fn): Join => {
    const join = vectorize(name, fn);
    return (left, right) => join([...left, ...right]);
  };
  const identity = source.state.map((type, field) => constant(type, source.identity[field]!));
  const rounding = roundingGroups(source);
  const isLarge = packBytes(kernel) > SHAPES.largePackBytes;
  const isPlain = source.combine.nodes.length <= SHAPES.plainNodes && !uses(source.combine, 'exp');
  const finishPacks = vectorize('finish', source.finish);
  const makesNaNs = [source.lift, source.combine, source.finish].some(({ nodes }) => nodes.some(picksNaN));
  const resultTypes = outputTypes(source.finish) as NumberType[];
  const floatResults = resultTypes.flatMap((type, output) => (makesNaNs && isFloat(type) ? [{ type, output }] : []));
  const finish = (state: State, index = splat(0)): Pack[] => {
    const results = finishPacks(state, { index, position: index });
    for (const { type, output } of floatResults) results[output] = withOneNaN(type, results[output]!);
    return results;
  };
  const finishSteps = (states: readonly State[], first = splat(0)): State[] => {
    const steps = states.map((state, step) => {
      const index = instr('i32x4.add', first, splat(step));
      return copyOf(finishPacks(state, { index, position: index }));
    });
    for (const { type, output } of floatResults) {
      const packs = steps.map((results) => results[output]!);
      const mend = (pack: Pack): Pack => withOneNaN(type, pack);
      when(mayHoldNaN(type, packs), () => assign(packs, packs.map(mend)));
    }
    return steps;
  };
  return {
    fields: source.state,
    identity,
    commutative: source.commutative,
    rounds: rounding.length > 0,
    sums: source.state.map((_, field) => rounding.some(({ fields, isSum }) => isSum && fields[0] === field)),
    tangles: rounding.filter(({ isSum }) => !isSum).map(({ fields }) => fields),
    isCheap: packBytes(kernel) <= 32 && source.lift.nodes.length + source.combine.nodes.length <= SHAPES.cheapNodes,
    isSlowInARow: !source.append && !isLarge && isPlain && rounding.some(({ isSum }) => !isSum),
    isLarge,
    bytes: packBytes(kernel),
    lift: vectorize('lift', source.lift),
    combine: joinOf('combine', source.combine),
    append: source.append && joinOf('append', source.append),
    extend: source.extend && joinOf('extend', source.extend),
    anchorItems: source.anchorItems,
    anchorOf: (state) => state.map((pack, field) => (isAnchor(source, field) ? pack : identity[field]!)),
    isGapless: !!kernel.gapless,
    totalsByAppends: !!source.append && !uses(source.append, 'exp'),
    chain: source.append ? MAX_APPENDS : SHAPES.scanChain,
    outputs,
    finish,
    finishSteps,
    finishRuns: (states, first) => transposeStates(finishSteps(states, first)),
    output: (position, state, count, index) => storePacks(outputs, position, finish(state, index), count),
  };
}

/** The operator that reads from right to left. */
export function flipped(operator: Operator): Operator {
  if (operator.commutative) return operator;
  return { ...operator, combine: (left, right) => operator.combine(right, left), append: undefined, extend: undefined };
}

/** Combines 1, 2 or 4 states in pairs. */
export function combineTree(operator: Operator, states: readonly State[]): State {
  const half = states.length / 2;
  if (half < 1) return states[0]!;
  return operator.combine(combineTree(operator, states.slice(0, half)), combineTree(operator, states.slice(half)));
}

/** Combines four lifted items in order. With an `append`, they may be any number, after a run of others. */
export function totalOfItems(operator: Operator, items: readonly State[]): State {
  const { append } = operator;
  return append ? items.reduce((run, item) => append(run, item)) : combineTree(operator, items);
}

/** A copy of a state, which `assign` may change. */
export function copyOf(state: State): State {
  return state.map((pack) => pack.map((half) => local(half, 'v128')));
}

export function assign(target: State, value: State): void {
  // The new value may be made of the target's own variables, in another order.
  const copies = copyOf(value).flat();
  target.flat().forEach((variable, i) => (variable as Variable).set(copies[i]!));
}

export function loadState({ fields, bytes }: Operator, address: Expr, offset = 0): State {
  const vectors = Array.from({ length: bytes / 16 }, (_, i) => load('v128.load', address, offset + i * 16));
  return copyOf(toPacks(fields, vectors));
}

export function storeState(address: Expr, state: State, offset = 0): void {
  state.flat().forEach((half, i) => store('v128.store', address, half, offset + i * 16));
}

export function shuffleStates(a: State, b: State, lanes: readonly number[]): State {
  return a.map((pack, field) => shuffle(pack, b[field]!, lanes));
}

/** Transposes each field of four states, or each column of four records. */
export function transposeStates(states: readonly State[]): State[] {
  const fields = states[0]!.map((_, field) => transpose(states.map((state) => state[field]!)));
  return states.map((_, k) => fields.map((packs) => packs[k]!));
}

/** The identity in the lanes that are not `present`. */
export function onlyWhere({ identity }: Operator, present: Pack, state: State): State {
  return state.map((pack, field) => choose(present, pack, identity[field]!));
}

/** Sets one lane of `target` to that lane of `value`. */
export function assignLane(target: State, lane: Expr, value: State): void {
  const isLane = [vector('i32x4.eq', splat(lane), ramp(0))];
  const blended = value.map((pack, field) => choose(isLane, pack, target[field]!));
  assign(target, blended);
}

/** The bytes of a stack that takes `pushes` states. */
export function stackBytes(bytes: number, pushes: number): number {
  return 2 * bytes * (32 - Math.clz32(pushes));
}

/**
 * Adds state number `count` to a stack, and gives the total of all so far. The stack is a binary counter: it has an
 * entry for each set bit of the count, holding the total of that many states and the total up to there. So any number
 * of states are combined in a tree, and the chains of float combines stay short.
 */
export function push(operator: Operator, stack: Expr, count: Expr, state: State, entryStep?: Operand): State {
  const step = entryStep ?? 2 * operator.bytes;
  const total = copyOf(state);
  const entry = local(stack.add(instr('i32.popcnt', count).mul(step)));
  const bits = local(count);
  loopWhile(bits.and(1), () => {
    entry.set(entry.sub(step));
    assign(total, operator.combine(loadState(operator, entry), total));
    bits.set(bits.shr(1));
  });
  storeState(entry, total);
  when(bits, () => assign(total, operator.combine(loadState(operator, entry.sub(step), operator.bytes), total)));
  storeState(entry, total, operator.bytes);
  return total;
}
