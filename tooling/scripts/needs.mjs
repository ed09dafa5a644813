// What some tests need beyond Node, and whether this machine has it.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from './workspace.mjs';

/**
 * @typedef {object} Need
 * @property {string} what
 * @property {readonly string[]} files The tests that need it.
 * @property {() => boolean} present
 */

/**
 * @param {string} program
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
function succeeds(program, args, options) {
  return spawnSync(program, args, { stdio: 'ignore', timeout: 60_000, ...options }).status === 0;
}

/**
 * Asks a package's dependency rather than the package, so that a broken backend fails its tests instead of hiding them.
 * @param {string} folder
 * @param {string} code
 * @returns {boolean}
 */
function holdsIn(folder, code) {
  return succeeds(process.execPath, ['--input-type=module', '-e', code], { cwd: join(root, folder) });
}

const ADAPTER_PROBE = `
  const gpu = (await import('webgpu')).create([]);
  process.exit((await gpu.requestAdapter()) ? 0 : 1);`;

/** @satisfies {Record<string, Need>} */
export const NEEDS = {
  webgpu: {
    what: 'a WebGPU adapter',
    files: ['packages/webgpu/**', '**/*.webgpu.test.ts'],
    present: () => holdsIn('packages/webgpu', ADAPTER_PROBE),
  },
  emulator: {
    what: 'g++ on x64 Linux, for the CUDA emulator',
    files: ['packages/cuda/**', 'tooling/cuda-emulator/**', '**/*.emulator.test.ts'],
    present: () => process.platform === 'linux' && process.arch === 'x64' && succeeds('g++', ['--version']),
  },
  nvrtc: {
    what: 'NVRTC, named by UPSWEEP_NVRTC',
    files: ['**/*.nvrtc.test.ts'],
    present: () => !!process.env.UPSWEEP_NVRTC && succeeds('g++', ['--version']),
  },
  chromium: {
    what: 'chromium, on PATH or named by CHROMIUM_PATH',
    files: ['**/*.chromium.test.ts'],
    present: () => succeeds(process.env.CHROMIUM_PATH ?? 'chromium', ['--version']),
  },
};

/**
 * Whether `UPSWEEP_REQUIRE` (`all`, or names with commas between) makes a missing need a failure.
 * @param {string} name
 * @returns {boolean}
 */
export function isRequired(name) {
  return (process.env.UPSWEEP_REQUIRE ?? '').split(',').some((required) => required === name || required === 'all');
}
