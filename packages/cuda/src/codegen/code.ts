// A plan's kernel with the sizes that planners go by, worked out once for each kernel.
import { createHash } from 'node:crypto';
import {
  type FoldKernel,
  type Fn,
  itemBytes,
  type ItemKernel,
  type KernelOperator,
  LruCache,
  type NumberType,
  type QuantileFunctions,
  quantileFunctions,
  type Storage,
  uses,
} from '@upsweep/core/backend';
import type { Tuning } from '../tuning';

export interface Code {
  /** Short, and equal for equal code. */
  readonly id: string;
  readonly kernel: FoldKernel | ItemKernel;
  readonly body: KernelOperator | Fn;
  /** If set, these take the place of the operator, and `body` is their `lift`. */
  readonly quantile: QuantileFunctions | undefined;
  readonly inputs: readonly Storage[];
  readonly outputs: readonly Storage[];
  /** Even and at least 2, which keeps what follows the parameters aligned. */
  readonly paramWords: number;
  /** Empty unless it folds. */
  readonly state: readonly NumberType[];
  /** As a C++ struct, padding included. */
  readonly stateBytes: number;
  /** In registers, where nothing is padded. */
  readonly fieldBytes: number;
  readonly inputBytes: number;
  readonly outputBytes: number;
  readonly readsIndex: boolean;
  /** Made for a small input, where compiling takes longer than thousands of runs. */
  readonly brief: boolean;
  /** Its loops are unrolled little, and compiled for one case only. */
  readonly long: boolean;
  /** The most items that a thread should work on in one unrolled loop. */
  readonly unroll: number;
  readonly calledNodes: number;
  readonly callsCombine: boolean;
}

const totalBytes = (storages: readonly Storage[]): number => storages.reduce((sum, type) => sum + itemBytes(type), 0);

function structBytes(fields: readonly NumberType[]): number {
  const sizes = fields.map(itemBytes);
  const place = (end: number, size: number): number => Math.ceil(end / size) * size;
  const end = sizes.reduce((offset, size) => place(offset, size) + size, 0);
  return place(end, Math.max(4, ...sizes));
}

export class CodeBook {
  readonly #codes = new LruCache<string, Code>(512);
  readonly #briefCodes = new LruCache<string, Code>(512);

  constructor(private readonly tuning: Tuning['operator']) {}

  /** Given the number of `items` that it is for, the code may be brief. */
  of(kernel: FoldKernel | ItemKernel, items = Infinity): Code {
    const brief = items <= this.tuning.briefItems;
    const codes = brief ? this.#briefCodes : this.#codes;
    let code = codes.get(kernel.key);
    if (!code) codes.set(kernel.key, (code = this.#measure(kernel, brief)));
    return code;
  }

  #measure(kernel: FoldKernel | ItemKernel, brief: boolean): Code {
    const { inputs, outputs, paramWords } = kernel;
    const quantile = 'operator' in kernel && kernel.quantile ? quantileFunctions(kernel) : undefined;
    const body = quantile?.lift ?? ('operator' in kernel ? kernel.operator : kernel.item);
    // Quantiles share their code whatever their `q`.
    const key = quantile ? `${quantile.key} (${outputs}) ${paramWords}` : kernel.key;
    const [state, functions] = 'combine' in body ? [body.state, [body.lift, body.combine, body.finish]] : [[], [body]];
    const nodes = functions.reduce((sum, fn) => sum + fn.nodes.length, 0);
    const long = nodes >= this.tuning.longNodes;
    const { unroll: briefUnroll } = this.tuning.briefUnrolls.find(({ maxNodes }) => nodes <= maxNodes)!;
    return {
      id: createHash('sha256').update(key).digest('base64url').slice(0, 22) + (brief ? '~' : ''),
      kernel,
      body,
      quantile,
      inputs,
      outputs,
      paramWords: Math.max(2, paramWords + (paramWords % 2)),
      state,
      stateBytes: structBytes(state),
      fieldBytes: totalBytes(state),
      inputBytes: totalBytes(inputs),
      outputBytes: totalBytes(outputs),
      readsIndex: uses(functions[0]!, 'index'),
      brief,
      long: long || brief,
      unroll: brief ? briefUnroll : long ? this.tuning.longUnroll : Infinity,
      callsCombine: brief && 'combine' in body && body.combine.nodes.length >= this.tuning.briefCalledNodes,
      calledNodes: uses(functions[0]!, 'load') ? this.tuning.calledLoadingNodes : this.tuning.calledNodes,
    };
  }
}
