// Puts a launch's shader together: the generated prelude, then its skeletons, then the helpers that they call.
import noSubgroups from '../kernels/blocks/no-subgroups.wgsl?raw';
import numberClaimed from '../kernels/blocks/number-claimed.wgsl?raw';
import numberGiven from '../kernels/blocks/number-given.wgsl?raw';
import subgroups from '../kernels/blocks/subgroups.wgsl?raw';
import { type Lanes, type Launch } from '../planners/planner';
import entry from '../kernels/entry.wgsl?raw';
import { type BindingTable, tableKey, printBindings } from './bindings';
import { wgslLibrary } from './library';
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
  readonly paramWords: number;
}

/** Equal keys mean equal shaders, and cost far less to make. */
export function shaderKey({ launch, table, lanes, argNames, paramWords }: Shader): string {
  const { shaders, threads, constants = {}, code = [] } = launch;
  const parts = [shaders.map(numberOf), threads, lanes.max, paramWords, Object.values(constants), argNames];
  return `${parts.join(' ')} ${tableKey(table)} ${code.map(({ key }) => key)}`;
}

/** The words of the parameters that a shader reads. */
export function paramsReadBy(source: string): Set<number> {
  return new Set(Array.from(source.matchAll(/[^\w]param_word\((\d+)/g), ([, word]) => Number(word)));
}

export function printShader({ launch, table, lanes, argNames, paramWords }: Shader): string {
  const columns = { ...launch.reads, ...launch.writes, ...launch.atomics };
  const generated = (launch.code ?? []).map((code) => code.text(columns)).join('\n');
  const params = `@group(0) @binding(1) var<uniform> params: array<vec4u, ${Math.ceil(paramWords / 4)}>;
fn param_word(n: u32) -> u32 { return params[n / 4u][n % 4u]; }`;
  const source = [
    printDirectives(lanes),
    printConstants(launch.constants ?? {}),
    `struct Args { ${argNames.map((name) => `${name}: u32`).join(', ')} }`,
    '@group(0) @binding(0) var<uniform> args: Args;',
    paramsReadBy(generated).size ? params : '',
    printBindings(table),
    `fn item_limit(length: u32) -> u32 { return ${'active_length' in columns ? 'min(length, load_active_length(0u))' : 'length'}; }`,
    generated,
    printLanes(lanes, launch.threads),
    ...launch.shaders.map((shader) => rollLoops(shader, argNames)),
    entry,
  ].join('\n');
  return (launch.rolled ? source : unrollLoops(source)) + wgslLibrary(source);
}
