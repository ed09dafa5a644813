// `npm run matrix`: conformance on each Node, thread count, adapter and browser, and the tests of the installed packages.
// Arguments pick the rows whose names contain them.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { isRequired, NEEDS } from './needs.mjs';
import { root, setUp } from './workspace.mjs';

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {string} node
 * @property {readonly string[]} args For vitest.
 * @property {NodeJS.ProcessEnv} [env]
 * @property {readonly [need: string, what: string]} [lacks] Why it cannot run here.
 */

const SWIFTSHADER = process.env.UPSWEEP_SWIFTSHADER_ICD ?? '/usr/lib/chromium/vk_swiftshader_icd.json';
/** Turns off LLVM's optimiser, for the rows whose shaders Mesa has not cached from `npm test`. It saves a third. */
const QUICK_COMPILE = { GALLIVM_PERF: 'nopt' };

/** @returns {Row[]} */
function allRows() {
  /** @type {(name: keyof typeof NEEDS) => Row['lacks']} */
  const lacking = (name) => (NEEDS[name].present() ? undefined : [name, NEEDS[name].what]);
  const [noAdapter, noChromium] = [lacking('webgpu'), lacking('chromium')];
  /** @type {Row['lacks']} */
  const noLavapipe =
    noAdapter ??
    (/lvp_icd/.test(process.env.VK_ICD_FILENAMES ?? '')
      ? undefined
      : ['lavapipe', 'lavapipe, named by VK_ICD_FILENAMES']);
  /** @type {Row['lacks']} */
  const noSwiftShader = existsSync(SWIFTSHADER)
    ? undefined
    : ['swiftshader', 'SwiftShader, named by UPSWEEP_SWIFTSHADER_ICD'];

  /** @type {(backend: string, name: string, env: NodeJS.ProcessEnv, lacks?: Row['lacks']) => Omit<Row, 'node'>} */
  const conformance = (backend, name, env, lacks) => ({
    name: `${backend}, ${name}`,
    args: ['conformance', 'blocks'].map((file) => `packages/${backend}/test/${file}.test.ts`),
    env,
    lacks,
  });
  /** @type {(name: string, file: string, lacks: Row['lacks'], ...args: string[]) => Omit<Row, 'node'>} */
  const installed = (name, file, lacks, ...args) => ({
    name,
    args: ['--root', 'tooling/integration', `test/${file}.integration.ts`, ...args],
    lacks,
  });

  /** @type {(size: number, env?: NodeJS.ProcessEnv) => Omit<Row, 'node'>} */
  const lavapipe = (size, env) =>
    conformance(
      'webgpu',
      `lavapipe, subgroups of ${size}`,
      { ...env, LP_NATIVE_VECTOR_WIDTH: `${32 * size}` },
      noLavapipe,
    );

  const onEachNode = [
    conformance('webgpu', 'SwiftShader', { VK_ICD_FILENAMES: SWIFTSHADER }, noSwiftShader),
    lavapipe(8),
    installed('Chromium, cpu with and without workers', 'chromium', noChromium, '-t', '^cpu'),
    conformance('cpu', '1 thread', { UPSWEEP_CPU_THREADS: '1' }),
    conformance('cpu', '4 threads', { UPSWEEP_CPU_THREADS: '4' }),
  ];
  // These vary the shaders or the packaging, which the version of Node has no part in.
  const once = [
    installed('install from git', 'git', noAdapter),
    installed('Chromium, webgpu', 'chromium', noChromium, '-t', '^webgpu'),
    installed('install from tarballs', 'tarballs', noAdapter),
    installed('browser bundles', 'bundles', undefined),
    lavapipe(4, QUICK_COMPILE),
    lavapipe(16, QUICK_COMPILE),
    conformance('webgpu', 'no subgroups', { ...QUICK_COMPILE, UPSWEEP_WEBGPU_DEVICE: 'no-subgroups' }, noAdapter),
    conformance('webgpu', 'default limits', { UPSWEEP_WEBGPU_DEVICE: 'default-limits' }, noAdapter),
  ];
  const otherNodes = process.env.UPSWEEP_OTHER_NODES?.split(delimiter) ?? [];
  return [
    ...[...once, ...onEachNode].map((row) => ({ ...row, node: process.execPath })),
    ...otherNodes.flatMap((node) => onEachNode.map((row) => ({ ...row, node }))),
    {
      name: 'cuda and webgpu on a card',
      node: process.execPath,
      args: ['gpu-test'],
      lacks: process.env.UPSWEEP_REAL_GPU ? undefined : ['card', 'an NVIDIA card, and UPSWEEP_REAL_GPU=1'],
    },
  ];
}

/**
 * @param {string} program
 * @param {readonly string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<{ passed: boolean, output: string }>}
 */
function capture(program, args, env) {
  const child = spawn(program, args, {
    cwd: root,
    env: { ...process.env, NO_COLOR: '1', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return new Promise((resolve) => {
    child.on('error', (error) => resolve({ passed: false, output: error.message }));
    child.on('close', (status) => resolve({ passed: status === 0, output }));
  });
}

/**
 * @param {Row} row
 * @returns {Promise<{ outcome: 'passed' | 'failed' | 'skipped', line: string }>}
 */
async function runRow({ name, node, args, env, lacks }) {
  const label = `Node ${(await capture(node, ['-p', 'parseInt(process.versions.node)'])).output.trim()}  ${name.padEnd(40)}`;
  // UPSWEEP_REQUIRE is about what can be installed, which a card cannot.
  if (lacks)
    return {
      outcome: lacks[0] !== 'card' && isRequired(lacks[0]) ? 'failed' : 'skipped',
      line: `${label}not run: needs ${lacks[1]}`,
    };

  const started = Date.now();
  const PATH = `${dirname(node)}${delimiter}${process.env.PATH}`;
  const { passed, output } = await capture(node, [join(root, 'node_modules/vitest/vitest.mjs'), 'run', ...args], {
    ...env,
    PATH,
  });
  const line = `${label}${passed ? /Tests +(\d+ passed)/.exec(output)?.[1] : 'FAILED'} in ${Math.round((Date.now() - started) / 1000)} s`;
  const sizes = output.match(/^.* bytes gzipped.*$/gm) ?? [];
  console.log([...(passed ? sizes : [output]), line].join('\n'));
  return { outcome: passed ? 'passed' : 'failed', line };
}

setUp();
const wanted = process.argv.slice(2);
const rows = allRows().filter(({ name }) => !wanted.length || wanted.some((text) => name.includes(text)));
const waiting = rows.entries();
/** @type {Awaited<ReturnType<typeof runRow>>[]} */
const results = [];
await Promise.all(
  Array.from({ length: Math.min(availableParallelism(), 4) }, async () => {
    for (const [at, row] of waiting) results[at] = await runRow(row);
  }),
);

const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map(
  (kind) => results.filter(({ outcome }) => outcome === kind).length,
);
console.log(
  `\nThe matrix\n${results.map(({ line }) => line).join('\n')}\n\nmatrix: ${passed} passed, ${failed} failed, ${skipped} skipped`,
);
process.exitCode = failed || !passed ? 1 : 0;
