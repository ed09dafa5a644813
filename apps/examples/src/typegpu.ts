// Works on a TypeGPU buffer of structs where it lies.
// #region example
import { columns, type Context, ops } from '@upsweep/core';
import { fromGPUBuffer } from '@upsweep/webgpu';
import type { TgpuBuffer, TgpuRoot } from 'typegpu';
import * as d from 'typegpu/data';

export const Emitter = d.struct({ position: d.vec3f, births: d.u32, firstSlot: d.u32 });

/** Gives each emitter the first of its slots. `ctx` is on `root.device`, and the buffer has the usage `'storage'`. */
export async function assignSlots(
  ctx: Context,
  root: TgpuRoot,
  emitters: TgpuBuffer<d.WgslArray<typeof Emitter>>,
): Promise<void> {
  const bytes = fromGPUBuffer(ctx, root.unwrap(emitters), { dtype: 'u8', length: d.sizeOf(emitters.dataType) });
  const { births, firstSlot } = columns(bytes, {
    stride: d.sizeOf(Emitter),
    fields: {
      births: ['u32', d.memoryLayoutOf(Emitter, (emitter) => emitter.births).offset],
      firstSlot: ['u32', d.memoryLayoutOf(Emitter, (emitter) => emitter.firstSlot).offset],
    },
  });
  await ctx.scan(births, ops.sum(), { exclusive: true, out: firstSlot });
}
// #endregion example
