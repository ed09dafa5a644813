// The plans that work item by item: map, ballot, find and select.
import { type FindPlan, type MapPlan, NO_INDEX, type Node, outputTypes, type SelectPlan } from '@upsweep/core/backend';
import ballots from '../kernels/blocks/ballots.wgsl?raw';
import { itemCode, numbered, wordsInAll } from '../codegen/functions';
import { makeOperator, type Operator } from '../codegen/operator';
import type { Code, Planner } from './planner';
import ballotShader from '../kernels/ballot.wgsl?raw';
import findShader from '../kernels/find.wgsl?raw';
import mapAxis from '../kernels/map-axis.wgsl?raw';
import mapSegments from '../kernels/map-segments.wgsl?raw';
import mapShader from '../kernels/map.wgsl?raw';
import offsetsShader from '../kernels/offsets.wgsl?raw';
import storeShader from '../kernels/select-store.wgsl?raw';
import selectShader from '../kernels/select.wgsl?raw';
import { inputsOf, launchFold, type Backing } from './flow';
import { chainTiles } from './scan';
import { fill } from './words';

/** An item function with more nodes than this is not unrolled as far. */
const LIGHT_NODES = 40;
/** Data that would make fewer tiles gets small ones, which spread wider and compile sooner. */
const LEAST_TILES = 16;
const FEW_ITEMS = 4;

/** An operator on counts or positions that the shader works out itself, so it lifts no item and finishes no result. */
function wordOperator(op: 'add' | 'min', identity: number): Operator {
  const operands = [0, 1].map((slot): Node => ({ op: 'input', type: 'u32', slot }));
  return makeOperator(op, {
    state: ['u32'],
    identity: [identity],
    lift: { inputs: [], nodes: [{ op: 'const', type: 'u32', value: identity }], outputs: [0] },
    combine: { inputs: ['u32', 'u32'], nodes: [...operands, { op, type: 'u32', args: [0, 1] }], outputs: [2] },
    finish: { inputs: ['u32'], nodes: [], outputs: [] },
    commutative: true,
  });
}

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
  const weight = Math.max(keptWords, kernel.item.nodes.length / LIGHT_NODES, 1);
  const items = Math.max(Math.floor(vote.items / weight), 1);
  return { threads, items: length < LEAST_TILES * threads * items ? Math.min(items, FEW_ITEMS) : items };
}

function ballot(planner: Planner, plan: MapPlan<Backing>, length: number): void {
  const threads = planner.threads(planner.target.tuning.ballotThreads);
  const items = 32;
  const { buffer, offset } = plan.outputs[0]!;
  planner.launch({
    shaders: [ballotShader],
    code: [itemCode(plan.kernel, plan.broadcast)],
    threads,
    groups: Math.ceil(length / (threads * items)),
    subgroups: true,
    rolled: plan.kernel.item.nodes.length > 2 * LIGHT_NODES,
    constants: { ITEMS: items },
    args: { length },
    reads: inputsOf(plan),
    writes: { bits: { buffer, storage: 'u32', offset: offset / 32, length: Math.ceil(length / 32) } },
  });
}

export function map(planner: Planner, plan: MapPlan<Backing>): void {
  const { geometry, kernel } = plan;
  const isAxis = geometry.kind === 'axis';
  const length = isAxis ? geometry.outer * geometry.length * geometry.inner : geometry.length;
  if (kernel.outputs[0] === 'bit') return ballot(planner, plan, length);

  const threads = planner.threads(planner.target.tuning.map.threads);
  const items = kernel.item.nodes.length > 2 * LIGHT_NODES ? 1 : planner.target.tuning.map.items;
  planner.launch({
    shaders: isAxis ? [mapAxis, mapShader] : [offsetsShader, mapSegments, mapShader],
    code: [itemCode(kernel, plan.broadcast)],
    threads,
    groups: Math.ceil(length / (threads * items)),
    constants: { ITEMS: items, FLAT: geometry.length === length },
    args: isAxis
      ? { length, rows: geometry.length, inner: geometry.inner }
      : { length, segments: geometry.offsets.length - 1 },
    reads: { ...inputsOf(plan), ...(!isAxis && { offsets: geometry.offsets }) },
    writes: numbered('out', plan.outputs),
  });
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
      },
    },
    singlePass: true,
  });
}
