// Records parameter values into a compute pass. Queued writes all land before a submit, and nobody knows when the user
// will submit a recording, so the values travel in the commands themselves: as dynamic offsets into a constant table.
import type { AnyPlan } from '@upsweep/core/backend';
import { wordsIn } from '../codegen/functions';
import setParam from '../kernels/set-param.wgsl?raw';
import type { Device } from './device';
import type { Memory } from './memory';
import { compile, type Pipeline } from './pipelines';

export type RecordParams = (pass: GPUComputePassEncoder, params: Uint32Array) => void;

/** The values of a byte, and no fewer than `MAX_PARAM_WORDS`. */
const TABLE_ENTRIES = 256;
/** The number of the word, and its four bytes. */
const TABLE_BINDINGS = 5;

/** The words of parameters that a kernel reads, which may be few of those that its call has. */
function paramsReadBy(kernel: AnyPlan<unknown>['kernel']): number[] {
  const fns =
    'item' in kernel ? [kernel.item] : [kernel.operator.lift, kernel.operator.combine, kernel.operator.finish];
  const nodes = fns.flatMap((fn) => fn.nodes);
  const words = nodes.flatMap((node) => (node.op === 'param' ? [node.word, node.word + wordsIn(node.type) - 1] : []));
  return [...new Set(words)];
}

export class ParamRecorder {
  private constructor(
    private readonly device: Device,
    private readonly setter: Pipeline,
    private readonly table: GPUBuffer,
    private readonly entryBytes: number,
  ) {}

  static async create(device: Device, memory: Memory, entryBytes: number): Promise<ParamRecorder> {
    const entries = Array.from({ length: TABLE_BINDINGS }, () => ({ hasDynamicOffset: true }));
    const setter = await compile(device, { source: setParam, bindings: [...entries, { type: 'storage' }] });
    const words = new Uint32Array((TABLE_ENTRIES * entryBytes) / 4).map((_, word) => (4 * word) / entryBytes);
    const table = await memory.alloc(words.byteLength);
    device.defer('uploading', () => device.raw.queue.writeBuffer(table, 0, words));
    return new ParamRecorder(device, setter, table, entryBytes);
  }

  /** For the words of `target` that the plan's kernel reads, and that may change. Each costs a dispatch. */
  recorderFor(target: GPUBuffer, { kernel, settable }: AnyPlan<unknown>): RecordParams | undefined {
    const words = paramsReadBy(kernel).filter((word) => settable!.includes(word));
    if (!words.length) return undefined;
    const resources = [
      ...Array<GPUBufferBinding>(TABLE_BINDINGS).fill({ buffer: this.table, size: 4 }),
      { buffer: target },
    ];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    const group = this.device.raw.createBindGroup({ layout: this.setter.layout, entries });
    return (pass, params) => {
      pass.setPipeline(this.setter.pipeline);
      for (const word of words) {
        const bytes = [0, 8, 16, 24].map((shift) => (params[word]! >>> shift) & 0xff);
        pass.setBindGroup(
          0,
          group,
          [word, ...bytes].map((entry) => entry * this.entryBytes),
        );
        pass.dispatchWorkgroups(1);
      }
    };
  }
}
