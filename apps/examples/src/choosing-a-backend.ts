// Three ways to pick a backend. The first imports `@upsweep/cuda`, so it is for Node.
import { type Context, createContext, UpsweepError } from '@upsweep/core';
import { cpu } from '@upsweep/cpu';
import { cuda } from '@upsweep/cuda';
import { webgpu } from '@upsweep/webgpu';

// #region list
export async function openFirstThatWorks(): Promise<Context> {
  const ctx = await createContext({ backend: [cuda(), webgpu(), cpu()] });
  console.log(`Running on ${ctx.info.name}: ${ctx.info.device}`);
  for (const { name, reason } of ctx.info.skipped) console.log(`Passed over ${name}: ${reason}`);
  return ctx;
}
// #endregion list

// #region options
export function openTwoThreads(): Promise<Context> {
  return createContext({ backend: cpu({ threads: 2 }) });
}
// #endregion options

// #region required
export async function openCudaOrExplain(): Promise<Context | string> {
  try {
    return await createContext({ backend: cuda() });
  } catch (error) {
    // The message gives the reason and the remedy.
    if (error instanceof UpsweepError && error.code === 'backend-unavailable') return error.message;
    throw error;
  }
}
// #endregion required
