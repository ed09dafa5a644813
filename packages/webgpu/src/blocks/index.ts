/**
 * Building blocks for your own WGSL kernels: votes, scans and reductions in a subgroup or a workgroup, and appends.
 * @module
 */
/// <reference types="@webgpu/types" preserve="true" />
import type { Fields, Operator } from '@upsweep/core';
import { checkOptions, compileOperator, invalid, outputTypes, show } from '@upsweep/core/backend';
import { wgslType } from '../codegen/dialect';
import { printFunction, printStruct } from '../codegen/functions';
import { wgslLibrary } from '../codegen/library';
import { printConstants, printDirectives, printLanes } from '../codegen/shader';
import { printState } from '../codegen/state';
import anySize from '../kernels/blocks/any-size.wgsl?raw';
import begin from '../kernels/blocks/begin.wgsl?raw';
import { lanesFor, lanesOf } from '../planners/planner';
import append from '../kernels/blocks/append.wgsl?raw';
import ballots from '../kernels/blocks/ballots.wgsl?raw';
import members from '../kernels/blocks/members.wgsl?raw';
import votes from '../kernels/blocks/votes.wgsl?raw';
import workgroup from '../kernels/blocks/workgroup.wgsl?raw';

export interface BlockOperator {
  readonly op: Operator;
  /** The dtype of the items, or a record of them. A built-in operator needs it. */
  readonly dtype?: Fields | undefined;
}

export interface BlocksOptions {
  /** The device that will run the kernel. Its subgroups are used if `workgroupSize` is a multiple of the largest. */
  readonly device: GPUDevice;
  /** Where the device came from, to learn whether WGSL numbers subgroups. The default is `navigator.gpu`. */
  readonly gpu?: GPU | undefined;
  /** The number of threads in a workgroup of the kernel. */
  readonly workgroupSize: number;
  /** For each name, `NAME_lift`, `NAME_workgroup_scan` and the other functions of an operator. */
  readonly operators?: Readonly<Record<string, BlockOperator>> | undefined;
  /** For each name, `NAME_append` on an `atomic<u32>` of your shader, such as `'count'` or `'draw.instances'`. */
  readonly counters?: Readonly<Record<string, string>> | undefined;
}

const PREFIX = 'up';
const NAME = /^[a-z][a-z\d]*(?:_[a-z\d]+)*$/i;
const VARIABLE = /^[a-z]\w*(?:\.[a-z]\w*|\[\d+\])*$/i;
const DECLARATION = /^(?:fn|struct|alias|const|var<\w+>) (\w+)/gm;

/** Gives what `declarations` declares a prefix, in `source`, so that it collides with nothing of the user's. */
function prefixed(prefix: string, declarations: string, source = declarations): string {
  const names = new Set(Array.from(declarations.matchAll(DECLARATION), ([, name]) => name));
  return source.replace(/\/\/.*|\w+/g, (word) => (names.has(word) ? `${prefix}_${word}` : word));
}

function entriesOf<Value>(record: Readonly<Record<string, Value>> | undefined, what: string): [string, Value][] {
  const entries = Object.entries(checkOptions(record, Object.keys(record ?? {}), what)) as [string, Value][];
  for (const [name] of entries) {
    if (NAME.test(name) && name !== PREFIX) continue;
    throw invalid(`${show(name)} cannot name one of the ${what}. Use letters, digits and _, and not "${PREFIX}".`);
  }
  return entries;
}

function printOperator(entry: BlockOperator, totals: number): string {
  checkOptions(entry, ['op', 'dtype'], 'an operator of blocks');
  const { operator, params } = compileOperator(entry?.op, entry?.dtype);
  const { lift, finish, state } = operator;
  const items = lift.inputs.map((_, n) => `item${n}`);
  const parameters = lift.inputs.map((type, n) => `${items[n]}: ${wgslType(type)}, `).join('');
  const results = outputTypes(finish);
  const result = results.length > 1 ? 'Result' : wgslType(results[0]!);
  const fields = state.map((_, n) => `state.s${n}`);
  return [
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
}

/**
 * WGSL to put at the very start of a compute shader. The package's README lists what it declares.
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
  checkOptions(options, ['device', 'gpu', 'workgroupSize', 'operators', 'counters'], 'blocks');
  const { device, workgroupSize, gpu = globalThis.navigator?.gpu } = options ?? {};
  if (typeof device?.features?.has !== 'function') throw invalid(`device must be a GPUDevice, but is ${show(device)}.`);
  const largest = device.limits.maxComputeInvocationsPerWorkgroup;
  if (!Number.isInteger(workgroupSize) || workgroupSize < 1 || workgroupSize > largest) {
    throw invalid(`workgroupSize must be an integer from 1 to ${largest}, but is ${show(workgroupSize)}.`);
  }

  const lanes = lanesFor(lanesOf(device, gpu?.wgslLanguageFeatures?.has('subgroup_id') === true), workgroupSize);
  const common = [printLanes(lanes, workgroupSize), begin, ballots, votes].join('\n');
  const own = (name: string, source: string): string => prefixed(PREFIX, common, prefixed(name, source));
  const operators = entriesOf(options.operators, 'operators').map(([name, entry]) =>
    own(name, printOperator(entry, workgroupSize / lanes.min)),
  );
  const appends = entriesOf(options.counters, 'counters').map(([name, counter]) => {
    if (typeof counter === 'string' && VARIABLE.test(counter)) return own(name, append).replace('COUNTER', counter);
    throw invalid(`The counter ${name} must name a variable, as in "draw.instances", but is ${show(counter)}.`);
  });
  const source = [printDirectives(lanes), prefixed(PREFIX, common), ...operators, ...appends, ''].join('\n');
  return source + wgslLibrary(source);
}
