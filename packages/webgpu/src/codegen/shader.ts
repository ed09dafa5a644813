// Puts a launch's shader together: the generated prelude, then its skeletons. It lacks only the library's helpers.
import { MAX_PARAM_WORDS } from '@upsweep/core/backend';
import noSubgroups from '../kernels/blocks/no-subgroups.wgsl?raw';
import numberClaimed from '../kernels/blocks/number-claimed.wgsl?raw';
import numberGiven from '../kernels/blocks/number-given.wgsl?raw';
import subgroups from '../kernels/blocks/subgroups.wgsl?raw';
import { type Lanes, type Launch } from '../planners/planner';
import entry from '../kernels/entry.wgsl?raw';
import { type BindingTable, type BoundColumn, tableKey, printBindings } from './bindings';
import { dropDeadBranches } from './branches';
import { rollLoops, unrollLoops } from './loops';

const shaderNumbers = new Map<string, number>();

function numberOf(shader: string): number {
  if (!shaderNumbers.has(shader)) shaderNumbers.set(shader, shaderNumbers.size);
  return shaderNumbers.get(shader)!;
}

export function printConstants(constants: Readonly<Record<string, number | boolean>>): string {
  return Object.entries(constants)
    .map(([name, value]) => `const ${name} = ${value}${typeof value === 'number' ? 'u' : ''};`)
    .join('\n');
}

/** Has to come first in a shader. Our subgroup calls are uniform within a subgroup, which WGSL cannot always see. */
export function printDirectives(lanes: Lanes): string {
  return lanes.max > 1 ? 'enable subgroups;\ndiagnostic(off, subgroup_uniformity);' : '';
}

export function printLanes(lanes: Lanes, threads: number): string {
  const constants = printConstants({
    THREADS: threads,
    MIN_LANES: lanes.min,
    MAX_LANES: lanes.max,
    LANE_BITS: Math.log2(lanes.max),
  });
  return `${constants}\n${lanes.max > 1 ? (lanes.numbered ? numberGiven : numberClaimed) + subgroups : noSubgroups}`;
}

/** A launch with all that its shader depends on. */
export interface Shader {
  readonly launch: Launch;
  readonly table: BindingTable;
  readonly lanes: Lanes;
  readonly argNames: readonly string[];
}

/** Equal keys mean equal shaders, and cost far less to make. */
export function shaderKey({ launch, table, lanes, argNames }: Shader): string {
  const { shaders, threads, constants = {}, code = [] } = launch;
  const parts = [shaders.map(numberOf), threads, lanes.max, Object.values(constants), argNames];
  return `${parts.join(' ')} ${tableKey(table)} ${code.map(({ key }) => key)}`;
}

/** `item_limit`, `group_limit` and `report`, which depend on the columns that a launch happens to have. */
function printLimits({ table, argNames }: Shader): string {
  const bound = (name: string): BoundColumn | undefined => table.columns.find((column) => column.name === name);
  const active = argNames.includes('active_unit')
    ? 'demanded(load_active_length(0u), args.active_unit, args.active_extra)'
    : 'load_active_length(0u)';
  // WGSL allows no barrier after a branch on writable memory. Spare groups then run, and find no items.
  const followed = bound('followed');
  const groups =
    followed && !table.bindings[followed.binding]!.writable
      ? 'groups_for(demanded(load_followed(0u), args.followed_unit, args.followed_extra), args.times, args.groups)'
      : 'args.groups';
  return `fn item_limit(length: u32) -> u32 { return ${bound('active_length') ? `min(length, ${active})` : 'length'}; }
fn group_limit() -> u32 { return ${groups}; }
fn report(code: u32) { ${bound('status') ? 'if load_status(0u) < code { max_status(0u, code); }' : ''} }`;
}

/** Every shader binds all the parameters, so that passes on states alone are shared. */
export function printShader(shader: Shader): string {
  const { launch, table, lanes, argNames } = shader;
  const columns = { ...launch.reads, ...launch.writes, ...launch.atomics };
  const prelude = [
    printDirectives(lanes),
    printConstants(launch.constants ?? {}),
    `struct Args { ${argNames.map((name) => `${name}: u32`).join(', ')} }`,
    '@group(0) @binding(0) var<uniform> args: Args;',
    `@group(0) @binding(1) var<uniform> params: array<vec4u, ${MAX_PARAM_WORDS / 4}>;`,
    'fn param_word(n: u32) -> u32 { return params[n / 4u][n % 4u]; }',
    printBindings(table),
    printLimits(shader),
    ...(launch.code ?? []).map((code) => code.text(columns)),
    printLanes(lanes, launch.threads),
  ].join('\n');
  const skeletons = [...launch.shaders.map((skeleton) => rollLoops(skeleton, argNames)), entry].join('\n');
  const live = `${prelude}\n${dropDeadBranches(skeletons, prelude + skeletons)}`;
  return launch.rolled ? live : unrollLoops(live);
}
