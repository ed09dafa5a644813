// The plans that test each item: find and select.
import { type FindPlan, NO_INDEX, outputTypes, type SelectPlan } from '@upsweep/core/backend';
import { itemCode, numbered, wordsInAll } from '../codegen/functions';
import ballots from '../kernels/blocks/ballots.wgsl?raw';
import findShader from '../kernels/find.wgsl?raw';
import storeShader from '../kernels/select-store.wgsl?raw';
import selectShader from '../kernels/select.wgsl?raw';
import { ITEM_NODES, SMALL_VOTE } from '../tuning';
import { inputsOf, launchFold, statusOf, wordOperator } from './flow';
import { type Backing, type Code, piecesOf, type Planner } from './planner';
import { chainTiles } from './scan';
import { fill } from './words';

const FIRST_PLACE: Code = {
  key: 'first place',
  text: (columns) => `fn first_place() -> u32 { return ${columns.start ? 'load_start(0u)' : '0u'}; }`,
};

/** A thread holds `keptWords` for each of its items in registers. */
function voteTile(
  planner: Planner,
  { kernel, length }: FindPlan<Backing> | SelectPlan<Backing>,
  keptWords = 1,
): { threads: number; items: number } {
  const { vote } = planner.target.tuning;
  const threads = planner.threads(vote.threads);
  const weight = Math.max(keptWords, kernel.item.nodes.length / ITEM_NODES.light, 1);
  const items = Math.max(Math.floor(vote.items / weight), 1);
  return { threads, items: length < SMALL_VOTE.tiles * threads * items ? Math.min(items, SMALL_VOTE.items) : items };
}

export function find(planner: Planner, plan: FindPlan<Backing>): void {
  const { threads, items } = voteTile(planner, plan);
  const first = plan.outputs[0]!;
  fill(planner, first, NO_INDEX);
  launchFold(planner, wordOperator('min', NO_INDEX), {
    shaders: [findShader],
    code: [itemCode(plan.kernel)],
    threads,
    groups: Math.ceil(plan.length / (threads * items)),
    follows: piecesOf(plan.activeLength, threads * items),
    constants: { ITEMS: items },
    args: { length: plan.length },
    reads: inputsOf(plan),
    atomics: { first },
  });
}

export function select(planner: Planner, plan: SelectPlan<Backing>): void {
  const { kernel, length, start, count, outputs } = plan;
  const [, ...kept] = outputTypes(kernel.item);
  const { threads, items } = voteTile(planner, plan, wordsInAll(kept));
  const groups = Math.ceil(length / (threads * items));
  chainTiles(planner, wordOperator('add', 0), {
    launch: {
      shaders: [selectShader],
      code: [itemCode(kernel), FIRST_PLACE],
      threads,
      groups,
      follows: piecesOf(plan.activeLength, threads * items),
      constants: { ITEMS: items },
      args: { length },
      reads: inputsOf(plan),
    },
    tiles: { outer: 1, length: groups, inner: 1 },
    last: {
      shaders: [ballots, storeShader],
      sink: {
        args: { capacity: outputs[0]?.length ?? 0 },
        reads: start && { start },
        writes: { ...numbered('out', outputs), count },
        atomics: statusOf(plan),
      },
    },
    singlePass: true,
  });
}
