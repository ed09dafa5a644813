// The process of one JS peer: `peer.js LIBRARY FOLDER`, with the opt-in packages in FOLDER.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { messageOf } from '@upsweep/core/backend';
import { sampleTimes } from '../../base/timing';
import { hostInput } from '../../work/inputs';
import { workFor } from '../../work/work';
import type { Greeting, Reply, Request } from '../protocol';
import type { Library, Load } from './library';
import { luma } from './luma';
import { playCanvas } from './playcanvas';
import { polars } from './polars';
import { jaxJs, tfjs, webgpuApi } from './webgpu';

const LIBRARIES: Record<string, (load: Load) => Library | Promise<Library>> = {
  polars,
  tfjs,
  'luma.gl': luma,
  playcanvas: playCanvas,
  'jax-js': jaxJs,
  'webgpu-api': webgpuApi,
};

function say(message: Greeting | Reply): void {
  console.log(JSON.stringify(message));
}

async function answer(library: Library, request: Request): Promise<Reply> {
  const { inputs } = workFor(request.task, request.dtype, request.length);
  const trial = library.trial(request, (name = 'x') => hostInput(inputs[name]!) as never);
  if (!trial) return {};
  try {
    await trial.run();
    const values = await trial.read(request.probes);
    return { values, times: await sampleTimes(trial.run, trial.wait, request) };
  } finally {
    trial.dispose?.();
  }
}

async function serve(name: string, folder: string): Promise<void> {
  const library = await LIBRARIES[name]!(createRequire(join(folder, 'package.json')));
  say({ description: library.description });
  for await (const line of createInterface({ input: process.stdin })) {
    say(await answer(library, JSON.parse(line) as Request).catch((error) => ({ problem: messageOf(error) })));
  }
}

await serve(process.argv[2]!, process.argv[3]!).catch((error: { code?: string }) => {
  const missing = error.code === 'MODULE_NOT_FOUND';
  say({ problem: missing ? 'It is not installed. Run the bench runner with --install-peers.' : messageOf(error) });
});
process.exit();
