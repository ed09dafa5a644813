// Culls particles and sets up an indirect draw of the survivors, in one submit and with no read-back.
// #region example
import { type Context, param } from '@upsweep/core';
import { fromGPUBuffer } from '@upsweep/webgpu';

export interface Particles {
  readonly count: number;
  /** `count` values of `f32` each. */
  readonly x: GPUBuffer;
  readonly y: GPUBuffer;
  /** Receives the numbers of the visible particles, for the vertex shader to look up by `instance_index`. */
  readonly visible: GPUBuffer;
  /** The four words of `drawIndirect`, with the usages `INDIRECT` and `STORAGE`. The second is the instance count. */
  readonly draw: GPUBuffer;
}

export interface Culling {
  /** Call it each frame, before the render pass that calls `drawIndirect(particles.draw, 0)`. */
  encode(encoder: GPUCommandEncoder, camera: { x: number; y: number; reach: number }): void;
  dispose(): void;
}

/** `ctx` is on your device: `createContext({ backend: webgpu({ device }) })`. */
export async function prepareCulling(ctx: Context, particles: Particles): Promise<Culling> {
  const length = particles.count;
  const x = fromGPUBuffer(ctx, particles.x, { dtype: 'f32', length });
  const y = fromGPUBuffer(ctx, particles.y, { dtype: 'f32', length });
  const out = fromGPUBuffer(ctx, particles.visible, { dtype: 'u32', length });
  const outCount = fromGPUBuffer(ctx, particles.draw, { dtype: 'u32', length: 4 }).subarray(1, 2);

  const [cameraX, cameraY, reach] = [param('f32', 0), param('f32', 0), param('f32', 1)];
  const step = await ctx.prepare(
    'indices',
    { x, y },
    (p) => p.x.sub(cameraX).abs().max(p.y.sub(cameraY).abs()).le(reach),
    { out, outCount },
  );

  return {
    encode(encoder, camera) {
      cameraX.set(camera.x);
      cameraY.set(camera.y);
      reach.set(camera.reach);
      step.encode(encoder);
    },
    dispose: () => step.dispose(),
  };
}
// #endregion example
