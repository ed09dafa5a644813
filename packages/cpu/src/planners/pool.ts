// Chooses how windows are grouped, so that the time for a result does not grow with the window.
//
// With dilation, the windows fall into classes that share no item, and each class is an undilated pool over a "strand"
// of every `dilation`th item. Below, lengths count a strand's items. A group is some windows in a row whose starts lie
// within `reach` items, at most one window's length. Each is then a suffix of those items, a middle that the whole
// group shares, and a prefix of the items after the first window (van Herk; Gil and Werman).
// The lanes scan the same group of four columns or, where a strand's items are neighbours, four groups in a row.
import { MAX_APPENDS, mostItems, type Pool2dPlan, type PoolPlan, strandsOf, type Window } from '@upsweep/core/backend';
import { packBytes } from '../codegen/operator';
import { LANES } from '../codegen/simd/pack';
import type { Func } from '../codegen/wasm/code';
import { longestScan } from '../kernels/parts/chains';
import { writeHastily } from '../kernels/parts/hasty';
import { walkBytes } from '../kernels/parts/walk';
import { rowVariant, writeDirect } from '../kernels/pool-direct';
import { type GroupVariant, writeGroups } from '../kernels/pool-groups';
import { COSTS, PACE, SHAPES } from '../tuning';
import { hastiestOf, twinOf } from './cost';
import type { Launch } from './launch';
import { planPixels } from './pixels';
import { planPlanes } from './planes';
import { countResults, innerStartsOf, settled, windowPieces } from './windows';

const roundUp = (value: number, unit: number): number => Math.ceil(value / unit) * unit;

export function planner(plan: PoolPlan<unknown> | Pool2dPlan<unknown>, length: number): Launch {
  const twin = twinOf(plan.kernel);
  if (twin) return planner({ ...plan, kernel: twin }, length);
  if (plan.kind === 'pool2d') return planPixels(plan) ?? planPlanes(plan);
  const window = settled(plan.window);
  const kernel = { ...plan.kernel, hasty: hastiestOf(plan.kernel) };
  return (isDirect(plan, window) ? planDirect : planGroups)({ ...plan, kernel }, window, length, !!kernel.hasty);
}

function planGroups(plan: PoolPlan<unknown>, window: Window, length: number, isHasty: boolean): Launch {
  const { size, stride, dilation, before } = window;
  const { outer, inner } = plan.geometry;
  const bytes = Math.max(packBytes(plan.kernel), isHasty ? packBytes(plan.kernel.hasty!) : 0);
  const isAcross = inner > 1 || dilation > 1;
  const width = isAcross ? 1 : LANES;
  const { step, period } = strandsOf(window);
  const classes = Math.min(period, window.results);

  // The choices follow the plan's full length, so that an active length needs no other code and no more scratch.
  const strandItems = Math.ceil(plan.geometry.length / dilation);
  const windowItems = mostItems(window, plan.geometry.length);
  const leafItems = SHAPES.leafPacks * width;
  const fullReach = width * Math.floor(Math.min(size, SHAPES.suffixBytes / bytes / (LANES / width)) / width);
  // Lanes that lie a multiple of 4 KiB apart would compete for the same cache sets.
  const maxReach = !isAcross && fullReach && fullReach % 512 === 0 ? fullReach - 16 : fullReach;
  const isScanned = Math.min(windowItems, 3 * leafItems) > COSTS.groupScans * step && maxReach > step;
  const strandResults = Math.ceil(window.results / period);
  const laneGroups = isScanned ? width : 1;
  const rounds = Math.ceil(strandResults / laneGroups / Math.ceil(maxReach / step));
  const evenShare = Math.ceil(strandResults / laneGroups / rounds);
  const groupResults = isScanned ? (step === 1 ? roundUp(evenShare, width) : evenShare) : 1;
  const reach = isScanned ? roundUp((groupResults - 1) * step + 1, width) : 0;
  const treePays =
    strandResults > 4 * groupResults && windowItems - reach > 3 * Math.max(groupResults * step, leafItems);
  const hasTree = treePays || windowItems > SHAPES.loneWindowPacks * width;
  if (hasTree && isHasty) return planGroups(plan, window, length, false);
  const leaves = hasTree ? Math.floor(strandItems / leafItems) : 0;

  const results = countResults(plan, length);
  const packs = Math.ceil(inner / LANES);
  const middleItems = Math.min(Math.max(0, windowItems - reach), hasTree ? 3 * leafItems : Infinity);
  const roundItems = laneGroups * (2 * reach + middleItems + 8);
  const roundResults = laneGroups * groupResults;
  const taskItems = Math.max(roundItems, SHAPES.tileItems * (isScanned ? 2 : 1)) / (LANES / width);
  const stripPacks = Math.min(packs, Math.ceil(Math.max(LANES, taskItems / roundItems)));
  const strips = Math.ceil(packs / stripPacks);
  const strandRounds = Math.ceil(results / period / roundResults);
  const taskRounds = Math.min(strandRounds, Math.ceil(taskItems / roundItems / stripPacks)) || 1;
  const strandTasks = Math.ceil(strandRounds / taskRounds);
  const stackBytes = walkBytes(bytes, Math.max(reach, windowItems));

  const variant: GroupVariant = {
    isAcross,
    isScanned,
    isDense: step === 1,
    isLong: reach > longestScan(plan.kernel),
    hasTree,
    hasFewEdges: strandItems > PACE.roundsAnEdge * (laneGroups * reach + windowItems),
  };
  const sizes = {
    length,
    inner,
    results,
    size,
    stride,
    dilation,
    before,
    step,
    period,
    classes,
    reach,
    groupResults,
    leaves,
    packs,
    stripPacks,
    strips,
    taskRounds,
    strandTasks,
    stackBytes,
  };
  const trees = outer * classes * packs;
  const treePhases = [
    { name: 'leaves', tasks: trees * leaves, taskItems: SHAPES.leafPacks * LANES },
    { name: 'branches', tasks: trees, taskItems: leaves * LANES },
  ];
  const resultsPhase = {
    name: 'results',
    tasks: outer * classes * strandTasks * strips,
    taskItems: taskRounds * stripPacks * roundItems * (LANES / width),
  };
  const write = (own: PoolPlan<unknown>): Func[] => writeGroups(own, variant, sizes);
  const hasPieces = outer === 1 && !isAcross && !hasTree;
  return {
    variant: `pool ${+isAcross}${+isScanned}${+variant.isDense}${+variant.isLong}${+hasTree}${+variant.hasFewEdges}${+isHasty}`,
    write: () => (isHasty ? [writeHastily(plan, (own) => write(own)[0]!)] : write(plan)),
    sizes,
    phases: hasTree ? [...treePhases, resultsPhase] : [resultsPhase],
    sharedBytes: trees * 2 * leaves * bytes,
    slotBytes: 0,
    threadBytes: stackBytes + (reach + Math.ceil(reach / MAX_APPENDS)) * bytes,
    pieces: hasPieces ? windowPieces(window, length, taskRounds * roundResults, 2 * LANES) : undefined,
  };
}

function isDirect({ geometry }: PoolPlan<unknown>, { size, stride, dilation }: Window): boolean {
  const { dense, strided, dilated } = SHAPES.directWindow;
  const isApart = size <= Math.min(SHAPES.apartWindow.size, SHAPES.apartWindow.overlap * stride);
  return (
    geometry.inner === 1 &&
    (size <= (dilation > 1 ? dilated : stride > 1 ? strided : dense) || (isApart && dilation === 1))
  );
}

function planDirect(plan: PoolPlan<unknown>, window: Window, length: number, isHasty: boolean): Launch {
  const { size, stride, dilation, before } = window;
  const results = countResults(plan, length);
  const taskResults = LANES * Math.ceil(SHAPES.tileItems / LANES / stride);
  const lineTasks = Math.ceil(results / taskResults);
  const innerStarts = innerStartsOf(window, length, LANES);
  const sizes = { length, results, size, stride, dilation, before, taskResults, lineTasks, innerStarts };
  const { outer } = plan.geometry;
  return {
    variant: `pool direct ${rowVariant(sizes)}`,
    write: () => [isHasty ? writeHastily(plan, (own) => writeDirect(own, sizes)) : writeDirect(plan, sizes)],
    sizes,
    phases: [{ name: 'results', tasks: outer * lineTasks, taskItems: Math.min(results, taskResults) * size + 32 }],
    sharedBytes: 0,
    slotBytes: 0,
    threadBytes: 0,
    pieces: outer === 1 ? windowPieces(window, length, taskResults, 0) : undefined,
  };
}
