// The items of `scalar()`. Kernels are traced as if they were parameters. An ordinary call reads them into its
// parameters; a prepared step can read nothing back, so its kernels get them as inputs with a stride of 0.
import { type DType, isBigInteger, loadedType, storageOf, widened } from '../base/dtypes';
import type { Work } from '../base/work';
import type { FoldKernel, ItemKernel } from '../contract/plan';
import { cachedFold, cachedItem } from '../fusion/kernel';
import { finishStates, toStates } from '../fusion/states';
import { wordCount } from '../ir/bits';
import { buildFn, inline } from '../ir/build';
import { MAX_PARAM_WORDS } from '../ir/params';
import { decode } from '../ir/storage';
import { constant, eq, parameter, select, type Term } from '../ir/term';
import type { Fn, Node, NumberType } from '../ir/types';
import { activeResults } from './active-results';
import { type Column, hostItems, retype, slice, type Task } from './column';
import type { ImmediateRunner } from './immediate-runner';
import { launch, runPiece } from './launch';
import type { Origin } from './origin';
import { mapTask } from './piece';
import type { Runner } from './runner';

export interface ScalarArgument {
  readonly word: number;
  readonly dtype: DType;
  readonly column: Column;
}

function widen(runner: Runner, { dtype, column }: ScalarArgument, cell: Column): Work {
  const kernel = cachedItem(`widen ${dtype}`, () => ({
    inputs: [storageOf(dtype)],
    outputs: [widened(dtype)],
    item: ([item]) => [decode(dtype, item!)],
  }));
  return launch(runner, mapTask(kernel, [column], [cell]));
}

/** Copies, so that the call may overwrite the arrays themselves. */
export function* fetchScalars(runner: Runner, scalars: readonly ScalarArgument[]): Work {
  const types = scalars.map(({ dtype }) => widened(dtype));
  const cells = yield* runner.scratch(types, 1, !runner.records);
  for (const [at, scalar] of scalars.entries()) {
    yield* widen(runner, scalar, cells[at]!);
    if (runner.records) continue;
    const words = hostItems(slice(retype(cells[at]!, 'u32'), 0, wordCount(types[at]!)));
    (runner as ImmediateRunner).params.set(words as Uint32Array, scalar.word);
  }
  if (runner.records) runner.scalars = new Scalars(new Map(scalars.map(({ word }, at) => [word, cells[at]!])));
}

type Parameter = Extract<Node, { op: 'param' }>;
type Fold = Extract<Task, { kernel: FoldKernel }>;

export class Scalars {
  constructor(private readonly cells: ReadonlyMap<number, Column>) {}

  /** Whether a fold reads one anywhere but in `lift`. */
  areInStates({ operator }: FoldKernel, page: number): boolean {
    return [operator.combine, operator.finish].some((fn) => this.#readBy(fn, page).length);
  }

  /** The work that takes the place of a task which reads one. */
  lower(runner: Runner, task: Task, origin: Origin): Work | undefined {
    const readBy = (fn: Fn): Parameter[] =>
      this.#readBy(fn, runner.page).filter(({ word }) => word < (origin.numbers?.first ?? Infinity));
    const { kernel } = task;
    if ('operator' in kernel) {
      if (readBy(kernel.operator.finish).length) return finishApart(runner, task as Fold, origin);
      const carried = readBy(kernel.operator.combine);
      if (carried.length) return launch(runner, { ...task, kernel: carrying(kernel, carried) } as Task, origin);
    }
    const words = readBy('item' in kernel ? kernel.item : kernel.operator.lift).map(({ word }) => word);
    if (!words.length) return undefined;
    const length = 'length' in task ? task.length : (task.kind === 'map' ? task.outputs : task.inputs)[0]!.length;
    const added = words.map((word) => slice({ ...this.#cellAt(runner.page, word)!, stride: 0 }, 0, length));
    const withCells = {
      ...task,
      kernel: { ...withInputs(kernel, words, added), raises: kernel.raises },
      inputs: [...added, ...task.inputs],
      ...(task.kind === 'map' && { broadcast: [...added.map(() => false), ...task.broadcast] }),
    };
    return runPiece(runner, withCells as Task, origin);
  }

  #cellAt(page: number, word: number): Column | undefined {
    return this.cells.get(page * MAX_PARAM_WORDS + word);
  }

  #readBy({ nodes }: Fn, page: number): Parameter[] {
    return nodes.filter((node): node is Parameter => node.op === 'param' && !!this.#cellAt(page, node.word));
  }
}

/** A state of no items has never met an input, so `finish` becomes a map, which has inputs for every result. */
function* finishApart(runner: Runner, task: Fold, origin: Origin): Work {
  const { kernel, outputs } = task;
  const states = yield* runner.scratch(kernel.operator.state, outputs[0]!.length);
  yield* launch(runner, { ...task, kernel: toStates(kernel), outputs: states }, origin);
  const geometry = task.kind === 'pool' ? { ...task.geometry, length: task.window.results } : undefined;
  let activeLength = task.kind === 'scan' ? task.activeLength : undefined;
  if (task.kind === 'pool')
    activeLength = yield* activeResults(runner, task.geometry.length, task.window, task.activeLength);
  yield* launch(runner, { ...mapTask(finishStates(kernel, 1), states, outputs, geometry), activeLength }, origin);
}

/** The same fold, in which `lift` puts `scalars` into the state for `combine` to read, after a field that says so. */
function carrying(kernel: FoldKernel, scalars: readonly Parameter[]): FoldKernel {
  return cachedFold(`carrying ${scalars.map(({ word }) => word)} in ${kernel.key}`, () => {
    const { state: own, identity, lift, combine, finish, commutative } = kernel.operator;
    const extras = [constant('u32', 1), ...scalars.map(({ type, word }) => parameter(type, word))];
    const state = [...own, ...extras.map(({ type }) => type as NumberType)];
    const reading = slotsFor(
      combine,
      scalars.map(({ word }) => word),
    );
    const join = (both: Term[]): Term[] => {
      const [left, right] = [both.slice(0, state.length), both.slice(state.length)];
      const [isLeftEmpty, isRightEmpty] = [left, right].map((side) => eq(side[own.length]!, 0)) as [Term, Term];
      const held = left.slice(own.length + 1);
      const joined = inline(reading, [...held, ...left.slice(0, own.length), ...right.slice(0, own.length)]);
      return left.map((field, at) => select(isLeftEmpty, right[at]!, select(isRightEmpty, field, joined[at] ?? field)));
    };
    const operator = {
      state,
      identity: [...identity, ...extras.map(({ type }) => (isBigInteger(type as NumberType) ? 0n : 0))],
      lift: buildFn(lift.inputs, (loaded) => [...inline(lift, loaded), ...extras]),
      combine: buildFn([...state, ...state], join),
      finish: buildFn(state, (fields) => inline(finish, fields.slice(0, own.length))),
      commutative,
    };
    return { inputs: kernel.inputs, outputs: kernel.outputs, raises: kernel.raises, operator };
  });
}

/** For `inline`: the parameters at `words` become the first arguments. */
function slotsFor(fn: Fn, words: readonly number[]): Fn {
  const nodes = fn.nodes.map((node): Node => {
    if (node.op === 'input') return { ...node, slot: node.slot + words.length };
    const slot = node.op === 'param' ? words.indexOf(node.word) : -1;
    return slot < 0 ? node : { op: 'input', type: node.type, slot };
  });
  return { ...fn, nodes };
}

function withInputs(kernel: ItemKernel | FoldKernel, words: number[], added: Column[]): ItemKernel | FoldKernel {
  const key = `scalars ${words} in ${kernel.key}`;
  const inputs = [...added.map(({ storage }) => storage), ...kernel.inputs];
  if ('item' in kernel)
    return cachedItem(key, () => ({
      ...kernel,
      inputs,
      item: (loaded) => inline(slotsFor(kernel.item, words), loaded),
    }));
  return cachedFold(key, () => {
    const lift = buildFn(inputs.map(loadedType), (loaded) => inline(slotsFor(kernel.operator.lift, words), loaded));
    const wrapping = kernel.wrapping && (withInputs(kernel.wrapping, words, added) as FoldKernel);
    return { ...kernel, inputs, wrapping, operator: { ...kernel.operator, lift } };
  });
}
