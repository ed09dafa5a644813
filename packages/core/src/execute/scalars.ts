// The items of `scalar()`. Kernels are traced as if they were parameters. An ordinary call reads them into its
// parameters; a prepared step can read nothing back, so its kernels get them as inputs with a stride of 0.
import { type DType, loadedType, storageOf, widened } from '../base/dtypes';
import { unsupported } from '../base/errors';
import type { Work } from '../base/work';
import type { FoldKernel, ItemKernel } from '../contract/plan';
import { cachedFold, cachedItem } from '../fusion/kernel';
import { wordCount } from '../ir/bits';
import { buildFn, inline } from '../ir/build';
import { MAX_PARAM_WORDS } from '../ir/params';
import { decode } from '../ir/storage';
import type { Fn, Node } from '../ir/types';
import { type Column, hostItems, retype, slice, type Task } from './column';
import type { ImmediateRunner } from './immediate-runner';
import { launch } from './launch';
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

function wordsRead({ nodes }: Fn): number[] {
  return nodes.flatMap((node) => (node.op === 'param' ? [node.word] : []));
}

export class Scalars {
  constructor(private readonly cells: ReadonlyMap<number, Column>) {}

  /** The task with an input for each scalar that it reads, ahead of the others. */
  asInputs(task: Task, { numbers }: Origin, page: number): Task {
    const cellAt = (word: number): Column | undefined => this.cells.get(page * MAX_PARAM_WORDS + word);
    const isScalar = (word: number): boolean => !!cellAt(word) && word < (numbers?.first ?? Infinity);
    const { kernel } = task;
    if ('operator' in kernel && [kernel.operator.combine, kernel.operator.finish].flatMap(wordsRead).some(isScalar)) {
      throw unsupported(
        "In a prepared step, scalar() works in a map, a test and an operator's lift, but not in its combine or finish. " +
          'Apply it with map() afterwards, or use a param().',
      );
    }
    const words = wordsRead('item' in kernel ? kernel.item : kernel.operator.lift).filter(isScalar);
    if (!words.length) return task;
    const length = 'length' in task ? task.length : (task.kind === 'map' ? task.outputs : task.inputs)[0]!.length;
    const added = words.map((word) => slice({ ...cellAt(word)!, stride: 0 }, 0, length));
    return {
      ...task,
      kernel: { ...withInputs(kernel, words, added), raises: kernel.raises },
      inputs: [...added, ...task.inputs],
      ...(task.kind === 'map' && { broadcast: [...added.map(() => false), ...task.broadcast] }),
    } as Task;
  }
}

function withInputs(kernel: ItemKernel | FoldKernel, words: number[], added: Column[]): ItemKernel | FoldKernel {
  const key = `scalars ${words} in ${kernel.key}`;
  const inputs = [...added.map(({ storage }) => storage), ...kernel.inputs];
  const rewired = (fn: Fn): Fn => ({
    ...fn,
    nodes: fn.nodes.map((node): Node => {
      if (node.op === 'input') return { ...node, slot: node.slot + words.length };
      const slot = node.op === 'param' ? words.indexOf(node.word) : -1;
      return slot < 0 ? node : { op: 'input', type: node.type, slot };
    }),
  });
  if ('item' in kernel)
    return cachedItem(key, () => ({ ...kernel, inputs, item: (loaded) => inline(rewired(kernel.item), loaded) }));
  return cachedFold(key, () => {
    const lift = buildFn(inputs.map(loadedType), (loaded) => inline(rewired(kernel.operator.lift), loaded));
    const wrapping = kernel.wrapping && (withInputs(kernel.wrapping, words, added) as FoldKernel);
    return { ...kernel, inputs, wrapping, operator: { ...kernel.operator, lift } };
  });
}
