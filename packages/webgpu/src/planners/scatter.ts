// Writes to the places that items name: plain stores, or integer atomics, which give the same result in any order.
import { itemBytes, type ScatterPlan } from '@upsweep/core/backend';
import { itemCode, numbered } from '../codegen/functions';
import atomicShader from '../kernels/scatter-atomic.wgsl?raw';
import claimShader from '../kernels/scatter-claim.wgsl?raw';
import storeShader from '../kernels/scatter-store.wgsl?raw';
import tableShader from '../kernels/scatter-table.wgsl?raw';
import scatterShader from '../kernels/scatter.wgsl?raw';
import { ITEM_NODES } from '../tuning';
import { inputsOf, outputsOf, statusOf } from './flow';
import { type Backing, type Code, type Launch, piecesOf, type Planner, powerOfTwo, roundUp } from './planner';

const TAKES_PLACE: Code = {
  key: 'takes place',
  text: ({ owners }) =>
    `fn takes_place(position: u32, place: u32) -> bool { return ${owners ? 'load_owners(place) == position' : 'true'}; }`,
};

/** A key is a value with the bits flipped that make 0 the neutral one, and the best one the greatest. */
function keyCode({ combine, kernel }: ScatterPlan<Backing>): Code {
  const flips = kernel.outputs.map((storage) => {
    const sign = combine !== 'add' && storage === 'i32' ? 2 ** 31 : 0;
    return `${(combine === 'min' ? ~sign : sign) >>> 0}u`;
  });
  const keys = flips.map((flip, n) => `bitcast<u32>(values.v${n + 1}) ^ ${flip}`);
  const meetings = flips.map((flip, n) => `if n == ${n}u { ${combine}_out${n}(place, key ^ ${flip}); }`);
  return {
    key: combine,
    text: () => `fn key_of(values: Values, n: u32) -> u32 { return array(${keys.join(', ')})[n]; }
fn meet_output(n: u32, place: u32, key: u32) { ${meetings.join(' ')} }`,
  };
}

/** A pass over the items, in which a workgroup takes about `share` of them, or one batch. */
function launchPass(
  planner: Planner,
  plan: ScatterPlan<Backing>,
  pass: Omit<Launch, 'groups'>,
  share = 1,
  batch = planner.target.tuning.scatter.items,
): void {
  const { kernel, length, outputs } = plan;
  const items = kernel.item.nodes.length > ITEM_NODES.heavy ? 1 : batch;
  const batches = Math.ceil(share / (pass.threads * items));
  const tile = pass.threads * items * batches;
  planner.launch({
    ...pass,
    shaders: [...pass.shaders, scatterShader],
    code: [itemCode(kernel), ...(pass.code ?? [])],
    groups: Math.ceil(length / tile),
    follows: piecesOf(plan.activeLength, tile),
    constants: { ...pass.constants, ITEMS: items },
    args: { ...pass.args, length, batches, capacity: outputs[0]?.length ?? 0 },
    reads: { ...inputsOf(plan), ...pass.reads },
  });
}

function store(planner: Planner, plan: ScatterPlan<Backing>): void {
  const pass = { threads: planner.threads(planner.target.tuning.map.threads), args: {} };
  const tears = plan.outputs.some(({ storage }) => itemBytes(storage) !== 4);
  const owners = tears ? { owners: planner.scratch(plan.outputs[0]!.length) } : undefined;
  if (owners) launchPass(planner, plan, { ...pass, shaders: [claimShader], writes: owners });
  launchPass(planner, plan, {
    ...pass,
    shaders: [storeShader],
    code: [TAKES_PLACE],
    reads: owners,
    ...outputsOf(plan),
  });
}

export function scatter(planner: Planner, plan: ScatterPlan<Backing>): void {
  if (plan.combine === 'store') return store(planner, plan);
  const { length, outputs } = plan;
  const { tuning, limits } = planner.target;
  const { items, threads, tableWords, copies, reuse, busyGroups } = tuning.scatter;
  const pass = { code: [keyCode(plan)], atomics: { ...numbered('out', outputs), ...statusOf(plan) } };
  const constants = { OUTPUTS: outputs.length, ADDS: plan.combine === 'add' };
  const entries = outputs.length * outputs[0]!.length;
  const words = roundUp(entries, tableWords);
  const spare =
    4 * (words + copies * outputs.length) <= limits.maxComputeWorkgroupStorageSize ? copies * outputs.length : 0;
  if (4 * words > limits.maxComputeWorkgroupStorageSize || length < entries) {
    const SLOTS = powerOfTwo(tableWords / (outputs.length + 1) / 2);
    const cached = { shaders: [atomicShader], threads: planner.threads(threads), constants: { ...constants, SLOTS } };
    return launchPass(planner, plan, { ...pass, ...cached, args: {} }, Math.min(length / busyGroups, reuse * SLOTS));
  }
  const table = {
    shaders: [tableShader],
    threads: planner.threads(threads),
    constants: { ...constants, TABLE_WORDS: words + spare, SPARES: spare > 0 },
    args: { copy_bits: Math.floor(Math.log2(Math.min(words / entries, copies))) },
  };
  const share = Math.min(Math.max(length / busyGroups, words), reuse * words);
  launchPass(planner, plan, { ...pass, ...table }, share, share >= 4 * threads * items ? 2 * items : items);
}
