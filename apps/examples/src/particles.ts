// A frame of particles in one buffer of structs: move, cull, sort by depth and draw indirectly, with nothing read back.
// #region example
import { columns, type Context, param } from '@upsweep/core';
import { fromGPUBuffer } from '@upsweep/webgpu';

/** `struct Particle { position: vec3f, life: f32, velocity: vec3f }` */
const PARTICLE = {
  stride: 32,
  fields: {
    x: ['f32', 0],
    y: ['f32', 4],
    z: ['f32', 8],
    life: ['f32', 12],
    vx: ['f32', 16],
    vy: ['f32', 20],
    vz: ['f32', 24],
  },
} as const;

export interface Buffers {
  readonly count: number;
  /** `count` particles each. The first holds the start. */
  readonly particles: readonly [GPUBuffer, GPUBuffer];
  /** Receives the numbers of the visible particles, farthest first, to look up by `instance_index`. */
  readonly order: GPUBuffer;
  /** The four words of `drawIndirect`, with the usages `INDIRECT` and `STORAGE`. The second is the instance count. */
  readonly draw: GPUBuffer;
}

export interface Frames {
  /** Call it before the render pass. It gives the buffer that holds this frame's particles. The camera looks along z. */
  encode(encoder: GPUCommandEncoder, seconds: number, cameraZ: number): GPUBuffer;
  dispose(): void;
}

/** `ctx` is on your device: `createContext({ backend: webgpu({ device }) })`. */
export async function prepareFrames(ctx: Context, { count, particles, ...buffers }: Buffers): Promise<Frames> {
  const front = fromGPUBuffer(ctx, particles[0], { dtype: 'u32', length: 8 * count });
  const back = fromGPUBuffer(ctx, particles[1], { dtype: 'u32', length: 8 * count });
  const order = fromGPUBuffer(ctx, buffers.order, { dtype: 'u32', length: count });
  const instances = fromGPUBuffer(ctx, buffers.draw, { dtype: 'u32', length: 4 }).subarray(1, 2);
  const depth = await ctx.alloc('f32', count);
  const [before, after] = [columns(front, PARTICLE), columns(back, PARTICLE)];
  const [dt, camera] = [param('f32', 0), param('f32', 0)];

  const forth = [
    await ctx.prepare(
      'map',
      before,
      (p) => ({
        ...p,
        x: p.x.add(p.vx.mul(dt)),
        y: p.y.add(p.vy.mul(dt)),
        z: p.z.add(p.vz.mul(dt)),
        life: p.life.sub(dt),
      }),
      { out: after, label: 'move' },
    ),
    await ctx.prepare('compact', after, (seen) => seen.depth!.gt(0), {
      map: (p, index) => ({ depth: p.life.gt(0).select(p.z.sub(camera), 0), index }),
      out: { depth, index: order },
      outKept: instances,
      label: 'cull',
    }),
    await ctx.prepare('sort', depth, {
      values: order,
      descending: true,
      activeLength: instances,
      out: { keys: depth, values: order },
      label: 'order',
    }),
  ];
  const home = forth.map((step) =>
    step.rebind([
      [front, back],
      [back, front],
    ]),
  );

  let frame = 0;
  return {
    encode(encoder, seconds, cameraZ) {
      dt.set(seconds);
      camera.set(cameraZ);
      for (const step of frame % 2 ? home : forth) step.encode(encoder);
      return particles[++frame % 2]!;
    },
    dispose: () => [...forth, ...home, depth].forEach((each) => each.dispose()),
  };
}
// #endregion example
