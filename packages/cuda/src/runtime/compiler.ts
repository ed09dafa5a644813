// Picks an NVRTC that suits the device and the driver, and compiles units with it.
import { messageOf, toUpsweepError, unavailable } from '@upsweep/core/backend';
import { loadAddon } from './addon';
import type { CompileUnit } from './device';
import { companionsOf, includeFoldersOf, nvrtcCommand, nvrtcLibraries } from './libraries';
import type { Binary, NativeCompiler } from './native';

/** The first NVRTC that takes `--minimal`, which only saves time. */
const MINIMAL_VERSION = 12_040;

/** NVRTC, set up for one architecture. */
export interface Compiler {
  /** All that decides the output, beside the unit. */
  readonly identity: string;
  compile(unit: CompileUnit): Promise<Binary>;
}

/** A version as CUDA counts it, as people write it. */
export function showVersion(version: number): string {
  return `${majorOf(version)}.${(version % 1000) / 10}`;
}

function majorOf(version: number): number {
  return Math.floor(version / 1000);
}

/** Opens the first NVRTC whose output this device and driver can load. With no driver's version, any will do. */
export async function openCompiler(computeCapability: number, driverVersion = Infinity): Promise<Compiler> {
  const addon = await loadAddon();
  const refusals: string[] = [];
  for (const library of nvrtcLibraries()) {
    try {
      const native = await addon.openCompiler(library, companionsOf(library));
      return configure(native, library, chooseArchitecture(native, computeCapability, driverVersion));
    } catch (error) {
      refusals.push(messageOf(error));
    }
  }
  // NVRTC 13 starts at Turing.
  const major = Math.min(majorOf(driverVersion), computeCapability < 75 ? 12 : 13);
  throw unavailable(
    `No usable NVRTC, CUDA's run-time compiler, was found (${[...new Set(refusals)].join('; ')}).`,
    `${process.env.UPSWEEP_NVRTC ? 'Correct or unset UPSWEEP_NVRTC. ' : ''}` +
      `To install NVRTC ${major}, which suits this card and driver, run: ${nvrtcCommand(major)}`,
  );
}

/** Whether the source reads headers, which our own kernels never do. */
export function hasIncludes(source: string): boolean {
  return /^[ \t]*#[ \t]*include\b/m.test(source);
}

function configure(native: NativeCompiler, library: string, architecture: string): Compiler {
  const common = [`--gpu-architecture=${architecture}`, '--std=c++17'];
  return {
    identity: JSON.stringify([library, native.version, common]),
    compile({ source, names, flags = [] }) {
      const folders = hasIncludes(source) ? includeFoldersOf(library, majorOf(native.version)) : [];
      const known = flags.filter((flag) => flag !== '--minimal' || native.version >= MINIMAL_VERSION);
      const all = [...common, ...known, ...folders.map((folder) => `--include-path=${folder}`)];
      return native.compile(source, names, all).catch((error: unknown) => {
        throw toUpsweepError(error, 'internal', `Compiling ${names.join(', ')} failed`);
      });
    },
  };
}

/** Machine code loads on any driver of the same major version. PTX, for a card newer than NVRTC, is stricter. */
function chooseArchitecture(native: NativeCompiler, computeCapability: number, driverVersion: number): string {
  const nvrtc = `NVRTC ${showVersion(native.version)}`;
  const nearest = Math.max(...native.architectures.filter((architecture) => architecture <= computeCapability));
  if (nearest < 0) throw new Error(`${nvrtc} does not compile for compute capability ${computeCapability / 10}`);
  const exact = nearest === computeCapability;
  if (exact ? majorOf(native.version) > majorOf(driverVersion) : native.version > driverVersion) {
    throw new Error(`${nvrtc} is newer than the driver's CUDA ${showVersion(driverVersion)}`);
  }
  return `${exact ? 'sm' : 'compute'}_${nearest}`;
}

/** Compiles for a device of the given compute capability, with no card and no cache. */
export async function compileProgram(unit: CompileUnit, computeCapability: number): Promise<Binary> {
  return (await openCompiler(computeCapability)).compile(unit);
}
