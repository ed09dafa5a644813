import { createContext, ops } from '@upsweep/core';
import { webgpu } from '@upsweep/webgpu';
// Next ships what it sees imported, and Upsweep hides Dawn from bundlers.
import 'webgpu';

export async function POST(request) {
  const ctx = await createContext({ backend: webgpu() });
  const total = await ctx.reduce(Float32Array.from(await request.json()), ops.sum());
  await ctx.dispose();
  return Response.json(total);
}
