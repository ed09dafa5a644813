// Chooses how windows are grouped, so that the time for a result does not grow with the window.
//
// With dilation, the windows fall into classes that share no item, and each class is an undilated pool over a "strand"
// of every `dilation`th item. Below, lengths count a strand's items. A group is some windows in a row whose starts lie
// within `reach` items, at most one window's length. Each is then a suffix of those items, a middle that the whole
// group shares, and a prefix of the items after the first window (van Herk; Gil and Werman).
// The lanes scan the same group of four columns or, where a strand's items are neighbours, four groups in a row.
import type { PoolPlan } from '@upsweep/core/backend';
import { LANES } from '../simd/pack';
import { SHAPES } from '../tuning';
import type { Layout } from './layout';
import { packBytes } from './operator';
import { isDirect, layOutDirect } from './pool-direct';
import { type GroupVariant, writeGroups } from './pool-groups';
import { walkBytes } from './walk';
import { countResults, windowOf, windowStream } from './windows';

const greatestDivisor = (a: number, b: number): number => (b ? greatestDivisor(b, a % b) : a);
const roundUp = (value: number, unit: number): number => Math.ceil(value / unit) * unit;

/** The two scans of a group cost about as much as totalling this many items for each item that it moves on by. */
const SCAN_COST = 4;

export function layOutPool(plan: PoolPlan<unknown>, length: number): Layout {
  const window = windowOf(plan);
  if (isDirect(plan, window)) return layOutDirect(plan, window, length);

  const { size, stride, dilation, before } = window;
  const { outer, inner } = plan.geometry;
  const bytes = packBytes(plan.kernel);
  const isAcross = inner > 1 || dilation > 1;
  const width = isAcross ? 1 : LANES;
  const divisor = greatestDivisor(stride, dilation);
  const [step, period] = [stride / divisor, dilation / divisor];
  const classes = Math.min(period, window.results);

  // The choices follow the plan's full length, so that an active length needs no other code and no more scratch.
  const strandItems = Math.ceil(plan.geometry.length / dilation);
  const windowItems = Math.min(size, strandItems);
  const leafItems = SHAPES.leafPacks * width;
  const fullReach = width * Math.floor(Math.min(size, SHAPES.suffixBytes / bytes / (LANES / width)) / width);
  // Lanes that lie a multiple of 4 KiB apart would compete for the same cache sets.
  const maxReach = !isAcross && fullReach && fullReach % 512 === 0 ? fullReach - 16 : fullReach;
  const isScanned = Math.min(windowItems, 3 * leafItems) > SCAN_COST * step && maxReach > step;
  const strandResults = Math.ceil(window.results / period);
  const laneGroups = isScanned ? width : 1;
  const rounds = Math.ceil(strandResults / laneGroups / Math.ceil(maxReach / step));
  const evenShare = Math.ceil(strandResults / laneGroups / rounds);
  const groupResults = isScanned ? (step === 1 ? roundUp(evenShare, width) : evenShare) : 1;
  const reach = isScanned ? roundUp((groupResults - 1) * step + 1, width) : 0;
  const treePays =
    strandResults > 4 * groupResults && windowItems - reach > 3 * Math.max(groupResults * step, leafItems);
  const hasTree = treePays || windowItems > SHAPES.loneWindowPacks * width;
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
    isLong: reach > SHAPES.scanChain,
    hasTree,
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
  const isStreamed = outer === 1 && !isAcross && !hasTree;
  return {
    variant: `pool ${+isAcross}${+isScanned}${+variant.isDense}${+variant.isLong}${+hasTree}`,
    write: () => writeGroups(plan.kernel, variant, sizes),
    sizes,
    phases: hasTree ? [...treePhases, resultsPhase] : [resultsPhase],
    sharedBytes: trees * 2 * leaves * bytes,
    slotBytes: 0,
    threadBytes: stackBytes + reach * bytes,
    stream: isStreamed ? windowStream(window, length, taskRounds * roundResults, 2 * LANES) : undefined,
  };
}
