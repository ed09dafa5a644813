// A plan with its code compiled and its scratch memory in hand.
import type { Plan, Step } from '@upsweep/core/backend';
import type { Layout } from '../kernels/layout';
import { link } from '../wasm/link';
import { printModule } from '../wasm/print';
import type { Block } from './heap';
import type { Program } from './machine';

export interface Prepared {
  readonly plan: Plan<Block>;
  readonly layout: Layout;
  readonly program: Program;
  readonly cost: number;
  /** The scratch that the threads share, and then their own. */
  readonly block: Block;
  readonly threadScratch: readonly number[];
}

interface Owner {
  launch(prepared: Prepared, params: Uint32Array): void;
  free(block: Block): void;
}

export class CpuStep implements Step {
  constructor(
    private readonly owner: Owner,
    private readonly prepared: Prepared,
  ) {}

  get source(): string {
    return printModule(link(this.prepared.layout.write()));
  }

  get scratchBytes(): number {
    return this.prepared.block.bytes;
  }

  run(params: Uint32Array): void {
    this.owner.launch(this.prepared, params);
  }

  dispose(): void {
    this.owner.free(this.prepared.block);
  }
}
