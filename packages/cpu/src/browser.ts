// The entry point outside Node. It has the exports of index.ts, where they are documented.
import type { BackendPlugin } from '@upsweep/core/backend';
import { web } from './runtime/platform/web';
import { type CpuOptions, createPlugin } from './plugin';

export function cpu(options?: CpuOptions): BackendPlugin {
  return createPlugin(web, options);
}
