// The device arrays of one trial, which are released together.
import type { Context, DeviceArray } from '@upsweep/core';

export class Workspace {
  private readonly owned: { dispose(): unknown }[] = [];

  constructor(
    readonly ctx: Context,
    /** The size of the team that runs a CPU kernel. */
    readonly threads: number,
  ) {}

  own<T extends { dispose(): unknown }>(resource: T): T {
    this.owned.push(resource);
    return resource;
  }

  async words(length: number): Promise<DeviceArray<'u32'>> {
    return this.own(await this.ctx.alloc('u32', length));
  }

  async upload(host: Uint32Array): Promise<DeviceArray<'u32'>> {
    return this.own(await this.ctx.upload(host));
  }

  async dispose(): Promise<void> {
    for (const resource of this.owned.splice(0).reverse()) await resource.dispose();
  }
}
