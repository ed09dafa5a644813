// Loads an addon, has it report a missing driver, and has it compile a kernel. `.ci/addons` runs it on each platform.
//   node try-addon.mjs ADDON [NVRTC [BUILTINS]]
import assert from 'node:assert';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const [file, library, ...companions] = process.argv.slice(2).map((path) => resolve(path));
const addon = createRequire(file)(file);
await assert.rejects(addon.openDevice('no-such-driver', 0), /no-such-driver/);
console.log(`The addon loads on ${process.platform}.`);

if (library) {
  const compiler = await addon.openCompiler(library, companions);
  const { symbols } = await compiler.compile('__global__ void idle() {}', ['idle'], ['--gpu-architecture=sm_90']);
  assert.deepStrictEqual(symbols, ['_Z4idlev']);
  await assert.rejects(compiler.compile('nonsense', [], []), /error/);
  console.log('It compiles.');
}
