// The smoke test on one backend, and with a `shard`, that part of its conformance too.
import { runConformance } from '@upsweep/conformance';
import { cpu } from '@upsweep/cpu';
import { createSyncContext } from '@upsweep/cpu/sync';
import { webgpu } from '@upsweep/webgpu';
import { callsOn, failuresOf, smoke } from './smoke.js';

/** Enough for several threads, and for many tiles. */
const LENGTHS = { cpu: 300_000, webgpu: 42_000 };

export async function check(name, shard) {
  const plugin = { cpu, webgpu }[name]();
  const calls = callsOn(LENGTHS[name]);
  const { device, failures } = await smoke(plugin, calls);
  if (name === 'cpu') failures.push(...(await failuresOf(createSyncContext(), calls)).map((line) => `sync ${line}`));
  const { results = [] } = shard ? await runConformance(plugin, { shard }) : {};
  failures.push(...results.filter(({ passed }) => !passed).map(({ name, error }) => `${name}: ${error}`));
  return { device, failures };
}
