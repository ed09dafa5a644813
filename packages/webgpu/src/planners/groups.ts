// A reduce by unsorted groups: a table of states for each stretch of the items, and then a fold down those tables.
import { type GroupsPlan, wholeLine } from '@upsweep/core/backend';
import { wordsInAll } from '../codegen/functions';
import { type Operator, operatorOf } from '../codegen/operator';
import agreedShader from '../kernels/agreed.wgsl?raw';
import ballots from '../kernels/blocks/ballots.wgsl?raw';
import groupsShader from '../kernels/fold-groups.wgsl?raw';
import peersShader from '../kernels/peers.wgsl?raw';
import { inputsOf, launchFold, outputsOf, stage } from './flow';
import { fold } from './fold';
import { type Backing, type Code, type Planner, powerOfTwo, roundUp } from './planner';
import { tableSlots } from './supports';

/** The group is an item's last word. */
function groupCode({ ir }: Operator): Code {
  const word = wordsInAll(ir.lift.inputs) - 1;
  return { key: `group ${word}`, text: () => `fn group_of(item: Words) -> u32 { return item[${word}]; }` };
}

export function groups(planner: Planner, plan: GroupsPlan<Backing>): void {
  const { lanes, tuning } = planner.target;
  const { itemWords, itemsPerGroup, chain, busyGroups } = tuning.groups;
  const operator = operatorOf(plan.kernel);
  const { length, strays } = plan;
  const [count, threads, TURNS] = [plan.outputs[0]!.length, lanes.max, lanes.max / lanes.min];
  const SLOTS = tableSlots(count);
  const most = operator.heavy ? 1 : Math.min(itemWords / wordsInAll(operator.ir.lift.inputs), chain / TURNS);
  const ITEMS = Math.max(Math.floor(most), 1);

  // Few groups never have a stretch in which a slot's chain gets long.
  const shortStretch = 2 * chain * lanes.min;
  const longest = Math.max(SLOTS * itemsPerGroup.most, shortStretch);
  const wanted = Math.min(Math.max(length / busyGroups, SLOTS * itemsPerGroup.least), longest);
  const stretch = roundUp(wanted, threads * ITEMS);
  const tables = stage(planner, operator, { outer: 1, length: Math.ceil(length / stretch), inner: count });
  launchFold(planner, operator, {
    shaders: [agreedShader, ballots, peersShader, groupsShader],
    code: [groupCode(operator)],
    threads,
    groups: tables.source.length,
    constants: {
      ...{ ITEMS, SLOTS, TURNS },
      PEER_BITS: Math.log2(powerOfTwo(Math.max(count + 1, SLOTS))),
      CHAINED: operator.rounds && longest > shortStretch,
    },
    args: { length, stretch, chain, group_count: count },
    reads: inputsOf(plan),
    writes: { tables: tables.column },
    atomics: { strays },
  });
  fold(planner, operator, tables.source, wholeLine(tables.source.length), outputsOf(plan));
}
