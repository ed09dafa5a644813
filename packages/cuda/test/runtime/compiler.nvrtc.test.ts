// The real NVRTC, with no card: finding it, choosing an architecture, and the check of a user's signature.
import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { compileProgram } from '../../src/runtime';
import { openCompiler } from '../../src/runtime/compiler';
import { companionsOf, includeFoldersOf, nvrtcLibraries } from '../../src/runtime/libraries';
import { mismatchIn, type ParameterType, signatureCheck } from '../../src/runtime/user/parameters';
import { PACKAGE, SCALE, scratchFolder, useEnv } from './support';

const program = { source: SCALE.source, names: ['scale'] };

function text(image: Uint8Array): string {
  return Buffer.from(image).toString('latin1');
}

describe('NVRTC', () => {
  it('gives machine code, the symbols and the log', async () => {
    const { image, symbols, log } = await compileProgram({ ...program, flags: ['--ptxas-options=-v'] }, 90);
    expect(text(image).slice(1, 4)).toBe('ELF');
    expect(symbols).toEqual(['_Z5scalePffj']);
    expect(log).toMatch(/Used \d+ registers/);
  });

  it.each(['SIGINT', 'SIGTERM'])('leaves a process that %s still ends', async (signal) => {
    const [library]: [string] = JSON.parse((await openCompiler(90)).identity);
    const addon = join(PACKAGE, 'prebuilds', `${process.platform}-${process.arch}`, 'upsweep-cuda.node');
    const script = `
      const [addon, library, signal, ...companions] = process.argv.slice(1);
      require(addon).openCompiler(library, companions)
        .then((compiler) => compiler.compile('__global__ void idle() {}', ['idle'], []))
        .then(() => (process.kill(process.pid, signal), setInterval(() => {}, 1000)));`;
    const args = ['-e', script, addon, library, signal, ...companionsOf(library)];
    expect(spawnSync(process.execPath, args, { timeout: 30_000, killSignal: 'SIGKILL' }).signal).toBe(signal);
  });

  it('gives PTX for a card newer than itself', async () => {
    expect(text((await compileProgram(program, 990)).image)).toContain('.entry _Z5scalePffj');
  });

  it('is passed over for a card or a driver that is too old for it', async () => {
    await expect(openCompiler(20)).rejects.toThrow(/does not compile for compute capability 2/);
    await expect(openCompiler(90, 11000)).rejects.toThrow(/newer than the driver/);
  });

  it('is asked for in the version that suits the card, by a command that puts it where it is found', async () => {
    const [library]: [string] = JSON.parse((await openCompiler(90)).identity);
    const caches = scratchFolder();
    useEnv({ UPSWEEP_NVRTC: library, XDG_CACHE_HOME: caches });
    const target = join(caches, 'upsweep/nvrtc-12');
    await expect(openCompiler(70, 13000)).rejects.toThrow(`pip install --target "${target}" nvidia-cuda-nvrtc-cu12`);

    const installed = join(target, 'nvidia/cuda_nvrtc/lib/libnvrtc.so.12');
    mkdirSync(dirname(installed), { recursive: true });
    writeFileSync(installed, '');
    useEnv({ UPSWEEP_NVRTC: '' });
    expect([...nvrtcLibraries()]).toContain(installed);
  });

  it.each([
    ['CUDA_HOME', 'lib64'],
    ['CONDA_PREFIX', 'lib'],
    ['VIRTUAL_ENV', 'lib/python3.12/site-packages/nvidia/cu13/lib'],
    ['VIRTUAL_ENV', 'lib/python3.9/site-packages/nvidia/cuda_nvrtc/lib'],
    ['UPSWEEP_NVRTC', '.'],
  ])('is found under %s, in %s', async (variable, inside) => {
    const [library]: [string] = JSON.parse((await openCompiler(90)).identity);
    const prefix = scratchFolder();
    const link = join(prefix, inside, 'libnvrtc.so.13');
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(library, link);
    useEnv({
      UPSWEEP_NVRTC: '',
      LD_LIBRARY_PATH: '',
      CUDA_HOME: '',
      CUDA_PATH: '',
      CONDA_PREFIX: '',
      [variable]: prefix,
    });
    expect(nvrtcLibraries().next().value).toBe(link);
    expect(companionsOf(link)).toEqual(companionsOf(library));
  });
});

describe('headers', () => {
  function install(version: number, files: string[]): string {
    const prefix = scratchFolder();
    for (const file of ['include/cuda_runtime_api.h', ...files]) {
      mkdirSync(dirname(join(prefix, file)), { recursive: true });
      writeFileSync(join(prefix, file), `#define CUDART_VERSION  ${version}\n`);
    }
    return prefix;
  }

  it('come from a whole set of the same major version, or else from beside NVRTC', () => {
    const wheel = install(99000, ['lib/libnvrtc.so.99']);
    const library = join(wheel, 'lib/libnvrtc.so.99');
    useEnv({ CUDA_HOME: install(98000, ['include/nv/target']) });
    expect(includeFoldersOf(library, 99)[0]).toBe(join(wheel, 'include'));
    const toolkit = install(99010, ['include/cccl/nv/target']);
    useEnv({ CUDA_PATH: toolkit });
    expect(includeFoldersOf(library, 99)).toEqual([join(toolkit, 'include'), join(toolkit, 'include/cccl')]);
  });
});

describe("the check of a user's signature", () => {
  const source = `struct Pair { int a, b; };
    template <class T, int N> __global__ void all(const T* __restrict__ a, volatile unsigned* b, float4* c, void* d,
      Pair* e, const long long f, size_t g, unsigned short* h) {}`;
  const name = 'all<double, 3>';
  const right: ParameterType[] = ['f64[]', 'u32[]', 'f32[]', 'u8[]', 'i32[]', 'i64', 'u64', 'bf16[]'];
  const verdict = (parameters: ParameterType[]): Promise<string | undefined> =>
    compileProgram({ source: source + signatureCheck(name, parameters), names: [name] }, 90).then(
      () => 'accepted',
      (error: Error) => (mismatchIn(error.message, name, parameters) ?? error).message,
    );

  it('accepts qualifiers, vectors, records and void', async () => {
    expect(await verdict(right)).toBe('accepted');
  });

  it.each([
    [0, 'f32[]'],
    [1, 'i32[]'],
    [3, 'u64'],
    [5, 'i64[]'],
    [6, 'u32'],
  ] as const)('refuses parameter %d as %s', async (index, type) => {
    expect(await verdict(right.with(index, type))).toContain(`parameters[${index}] is "${type}"`);
  });

  it('refuses too many and too few', async () => {
    expect(await verdict([...right, 'u32'])).toContain('lists 9 types');
    expect(await verdict([])).toContain('lists 0 types');
  });
});
