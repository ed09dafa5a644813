// The smoke test on one backend, and with `whole`, its conformance too.
import { runConformance } from '@upsweep/conformance';
import { cpu } from '@upsweep/cpu';
import { createSyncContext } from '@upsweep/cpu/sync';
import { webgpu } from '@upsweep/webgpu';
import { failuresOf, smoke } from './smoke.js';

export async function check(name, whole) {
  const plugin = { cpu, webgpu }[name]();
  const { device, failures } = await smoke(plugin);
  if (name === 'cpu') failures.push(...(await failuresOf(createSyncContext())).map((line) => `sync ${line}`));
  const { results = [] } = whole ? await runConformance(plugin) : {};
  failures.push(...results.filter(({ passed }) => !passed).map(({ name, error }) => `${name}: ${error}`));
  return { device, failures };
}
