// Steps for one run. Planning takes longer than a small call's work, so the plans of recent calls are kept.
import {
  type AnyPlan,
  drive,
  LruCache,
  mapViews,
  type Step,
  untilLoaded,
  wait,
  type Work,
} from '@upsweep/core/backend';
import { planOf } from '../planners';
import { PARTS } from '../planners/parts';
import { Planner, type Target } from '../planners/planner';
import { CACHED_PIPELINES } from '../tuning';
import type { Actual } from './dispatches';
import { bytesOf, type Compiled, heldBy, inPass, sourceOf, type Steps } from './steps';

/** All that planners know of a buffer. A plan on these serves for any buffers that are like them, and holds on to none. */
interface Placeholder extends GPUBuffer {
  readonly number: number;
}

const spellBigInt = (_: string, value: unknown): unknown => (typeof value === 'bigint' ? String(value) : value);

export class SingleSteps {
  readonly #recent = new LruCache<string, Compiled>(CACHED_PIPELINES);

  constructor(
    private readonly steps: Steps,
    private readonly target: Target,
  ) {}

  *prepare(plan: AnyPlan<GPUBuffer>): Work<Step<GPUBuffer>> {
    const { kernel, label } = plan;
    const buffers: GPUBuffer[] = [];
    const placeholders: Placeholder[] = [];
    const shape = mapViews(plan, ({ buffer, storage, offset, length, stride }) => {
      const number = buffers.includes(buffer) ? buffers.indexOf(buffer) : buffers.push(buffer) - 1;
      placeholders[number] ??= { number, size: buffer.size } as Placeholder;
      return { buffer: placeholders[number], storage, offset, length, stride };
    });
    const key = JSON.stringify({ ...shape, kernel: undefined }, spellBigInt) + kernel.key;
    let compiled = this.#recent.get(key);
    if (!compiled) {
      const planner = yield* untilLoaded(() => planOf(shape, this.target));
      this.#recent.set(key, (compiled = yield* wait(this.steps.compile(planner, label))));
    }
    return yield* this.stepOf(
      compiled,
      label,
      kernel.paramWords,
      (planned) => buffers[(planned as Placeholder).number]!,
    );
  }

  /** It binds as it runs, under the same error scopes. */
  *stepOf(compiled: Compiled, label?: string, paramWords = 0, actual?: Actual): Work<Step<GPUBuffer>> {
    const { steps } = this;
    const parts = yield* steps.allocate(compiled, label);
    const held = heldBy(parts);
    return {
      get source() {
        return sourceOf(parts);
      },
      scratchBytes: bytesOf(parts),
      run: (params) =>
        steps.device.submit('running a step', (encoder) => {
          parts.schedule.uniforms.set(params.subarray(0, paramWords));
          inPass(encoder, label, steps.bind(parts, actual));
        }),
      dispose() {
        for (const buffer of held.splice(0)) steps.memory.free(buffer);
      },
    };
  }

  /** WebGPU copies whole words, so a kernel writes the bytes that share one with other data. */
  async writeInWord(buffer: GPUBuffer, byteOffset: number, bytes: Uint8Array): Promise<void> {
    const shift = 8 * (byteOffset % 4);
    const value = bytes.reduceRight((word, byte) => (word << 8) | byte, 0) << shift;
    const planner = new Planner(this.target);
    const word = { buffer, storage: 'u32', offset: Math.floor(byteOffset / 4), length: 1 } as const;
    const { fill } = await PARTS.words();
    fill(planner, word, value, ~((2 ** (8 * bytes.length) - 1) << shift));
    const step = await drive(this.stepOf(await this.steps.compile(planner, undefined)));
    try {
      step.run(new Uint32Array());
    } finally {
      step.dispose();
    }
  }
}
