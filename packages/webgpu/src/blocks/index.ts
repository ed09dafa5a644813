/**
 * Building blocks for your own WGSL kernels: votes, scans and reductions in a subgroup or a workgroup, and appends.
 * @module
 */
/// <reference types="@webgpu/types" preserve="true" />
import type { Fields, Operators } from '@upsweep/core';
import { checkOptions, compileOperator, invalid, outputTypes, show } from '@upsweep/core/backend';
import { wgslType } from '../codegen/dialect';
import { printFunction, printStruct } from '../codegen/functions';
import { WHOLE_LIBRARY } from '../codegen/arithmetic';
import { printHelpers } from '../codegen/library';
import { printConstants, printDirectives, printLanes } from '../codegen/shader';
import { numberedField, printState } from '../codegen/state';
import anySize from '../kernels/blocks/any-size.wgsl?raw';
import begin from '../kernels/blocks/begin.wgsl?raw';
import { type Lanes, lanesFor, lanesOf, NO_LANES } from '../planners/planner';
import append from '../kernels/blocks/append.wgsl?raw';
import ballots from '../kernels/blocks/ballots.wgsl?raw';
import members from '../kernels/blocks/members.wgsl?raw';
import votes from '../kernels/blocks/votes.wgsl?raw';
import workgroup from '../kernels/blocks/workgroup.wgsl?raw';
import { checkName, declaredIn, memberName, renamed, type Renames } from './names';

export interface BlockOperator {
  readonly op: Operators;
  /** The dtype of the items, or a record of them. A built-in operator needs it. */
  readonly dtype?: Fields | undefined;
}

export interface BlocksOptions {
  /** The device that will run the kernel. Its subgroups are used if `workgroupSize` is a multiple of the largest. */
  readonly device?: GPUDevice | undefined;
  /** Where the device came from, to learn whether WGSL numbers subgroups. The default is `navigator.gpu`. */
  readonly gpu?: GPU | undefined;
  /** In place of `device`: what the kernel may count on. `'subgroups'` and `'subgroup_id'` matter; `[]` runs anywhere. */
  readonly features?: Iterable<string> | undefined;
  /** With `features`, the least and the greatest size that a subgroup may have. The default is `[4, 128]`. */
  readonly subgroupSizes?: readonly [least: number, greatest: number] | undefined;
  /** The number of threads in a workgroup of the kernel. A kernel of another size is slow, but right. */
  readonly workgroupSize: number;
  /** For each name, `NAME_lift`, `NAME_workgroup_scan` and the other functions of an operator. */
  readonly operators?: Readonly<Record<string, BlockOperator>> | undefined;
  /** For each name, `NAME_append` on an `atomic<u32>` of your shader, such as `'count'` or `'draw.instances'`. */
  readonly counters?: Readonly<Record<string, string>> | undefined;
  /** What the common names start with, as in `up_begin`. Each set in a module needs its own. The default is `'up'`. */
  readonly prefix?: string | undefined;
  /** `false` leaves out `enable subgroups`, for a set that follows another, or follows directives of your own. */
  readonly directives?: boolean | undefined;
}

const OPTIONS: readonly (keyof BlocksOptions)[] = [
  'device',
  'gpu',
  'features',
  'subgroupSizes',
  'workgroupSize',
  'operators',
  'counters',
  'prefix',
  'directives',
];
const VARIABLE = /^[a-z]\w*(?:\.[a-z]\w*|\[\d+\])*$/i;
const SUBGROUP_SIZES = [4, 8, 16, 32, 64, 128];
/** No device allows more. */
const MOST_THREADS = 2048;

function lanesOfDevice({ device, gpu = globalThis.navigator?.gpu, features, subgroupSizes }: BlocksOptions): Lanes {
  if (features !== undefined || subgroupSizes !== undefined) {
    throw invalid('blocks takes a device, or features and subgroupSizes, but not both.');
  }
  if (typeof device?.features?.has !== 'function') throw invalid(`device must be a GPUDevice, but is ${show(device)}.`);
  return lanesOf(device, gpu?.wgslLanguageFeatures?.has('subgroup_id') === true);
}

function lanesOfFeatures({ features, subgroupSizes = [4, 128] }: BlocksOptions): Lanes {
  const names = typeof features === 'object' && features?.[Symbol.iterator] ? [...features] : undefined;
  if (!names?.every((name) => typeof name === 'string')) {
    throw invalid(`blocks needs a device, or features such as ['subgroups'], but features is ${show(features)}.`);
  }
  const [min = 0, max = 0] = Array.isArray(subgroupSizes) && subgroupSizes.length === 2 ? subgroupSizes : [];
  if (!SUBGROUP_SIZES.includes(min) || !SUBGROUP_SIZES.includes(max) || min > max) {
    throw invalid(
      `subgroupSizes must be [least, greatest], each of ${SUBGROUP_SIZES.join(', ')}, but is ${show(subgroupSizes)}.`,
    );
  }
  return names.includes('subgroups') ? { min, max, numbered: names.includes('subgroup_id') } : NO_LANES;
}

function entriesOf<Value>(
  record: Readonly<Record<string, Value>> | undefined,
  what: string,
  prefix: string,
): [string, Value][] {
  const entries = Object.entries(checkOptions(record, Object.keys(record ?? {}), what)) as [string, Value][];
  for (const [name] of entries) {
    if (checkName(name, `the name of one of the ${what}`) !== prefix) continue;
    throw invalid(
      `${show(name)} cannot be the name of one of the ${what}, since it is the prefix of the common names.`,
    );
  }
  return entries;
}

/** Source text, and what its own names become. */
interface Part {
  readonly source: string;
  readonly renames: Renames;
}

function operatorPart(name: string, entry: BlockOperator, totals: number): Part {
  checkOptions(entry, ['op', 'dtype'], 'an operator of blocks');
  const { operator, params, stateNames } = compileOperator(entry?.op, entry?.dtype);
  const { lift, finish, state } = operator;
  const items = lift.inputs.map((_, n) => `item${n}`);
  const parameters = lift.inputs.map((type, n) => `${items[n]}: ${wgslType(type)}, `).join('');
  const results = outputTypes(finish);
  const result = results.length > 1 ? 'Result' : wgslType(results[0]!);
  const fields = state.map((_, n) => `state.${numberedField(n)}`);
  const source = [
    printConstants({ TOTALS: totals, STEADY: true }),
    `fn param_word(n: u32) -> u32 { return array(${[...params, 0].map((word) => `${word}u`).join(', ')})[n]; }`,
    printState(operator, false),
    printFunction(`lift(${parameters}index: u32) -> State`, lift, items, (names) => `return State(${names});`),
    results.length > 1 ? printStruct('Result', (n) => `r${n}`, results) : '',
    printFunction(`finish(state: State) -> ${result}`, finish, fields, (names) => `return ${result}(${names});`),
    workgroup,
    anySize,
    members,
  ].join('\n');
  const named = stateNames.map((field, n) => [numberedField(n), memberName(field, n)] as const);
  return { source, renames: [...declaredIn(source, name), ...named] };
}

function appendPart(name: string, counter: unknown): Part {
  if (typeof counter !== 'string' || !VARIABLE.test(counter)) {
    throw invalid(`The counter ${name} must name a variable, as in "draw.instances", but is ${show(counter)}.`);
  }
  return { source: append, renames: [...declaredIn(append, name), ['COUNTER', counter]] };
}

/**
 * WGSL to put at the very start of a compute shader. The manual's "Own kernels" lists what it declares.
 *
 * @example
 * const code = `${blocks({ device, workgroupSize: 256, operators: { sum: { op: ops.sum(), dtype: 'f32' } } })}
 *   @compute @workgroup_size(256)
 *   fn main(invocation: up_Invocation) {
 *     let i = up_begin(invocation);
 *     data[i] = sum_finish(sum_workgroup_scan(sum_lift(data[i], i)).before);
 *   }`;
 */
export function blocks(options: BlocksOptions): string {
  const given = checkOptions(options, OPTIONS, 'blocks') as unknown as BlocksOptions;
  const { device, workgroupSize, prefix = 'up', directives = true } = given;
  checkName(prefix, 'the prefix');
  if (typeof directives !== 'boolean') throw invalid(`directives must be true or false, but is ${show(directives)}.`);
  const offered = device === undefined ? lanesOfFeatures(given) : lanesOfDevice(given);
  const largest = device?.limits.maxComputeInvocationsPerWorkgroup ?? MOST_THREADS;
  if (!Number.isInteger(workgroupSize) || workgroupSize < 1 || workgroupSize > largest) {
    throw invalid(`workgroupSize must be an integer from 1 to ${largest}, but is ${show(workgroupSize)}.`);
  }

  const lanes = lanesFor(offered, workgroupSize);
  const own = [
    ...entriesOf(given.operators, 'operators', prefix).map(([name, entry]) =>
      operatorPart(name, entry, workgroupSize / lanes.min),
    ),
    ...entriesOf(given.counters, 'counters', prefix).map(([name, counter]) => appendPart(name, counter)),
  ];
  const library = printHelpers(own.map(({ source }) => source).join(''), WHOLE_LIBRARY);
  const common = [printLanes(lanes, workgroupSize), begin, ballots, votes, library].join('\n');
  const shared = declaredIn(common, prefix);
  // The directives go by what is offered, so that they also serve a later set of another size.
  const head = directives ? printDirectives(offered) : '';
  return [
    head,
    renamed(common, shared),
    ...own.map(({ source, renames }) => renamed(source, shared, renames)),
    '',
  ].join('\n');
}
