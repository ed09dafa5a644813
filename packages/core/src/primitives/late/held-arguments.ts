// A call's arguments as they were when it was made, for code that reads them later.
import { isRecord } from '../../base/checks';
import { invalid } from '../../base/errors';
import type { Variable } from '../../ir/term';
import { TracedNumber } from '../../operators/trace/expr';
import { type Tapes, withTapes } from '../../operators/trace/tapes';
import type { Call } from '../../session/call';
import { DeviceArray } from '../../session/device-array';
import { Broadcast } from '../arguments/broadcast';

/** Traces every function in the arguments, on the types that it will get, and puts its numbers in `call.params`. */
export type Rehearse = (call: Call, args: readonly unknown[]) => void;

export class HeldArguments {
  readonly aliveArrays = new Set<DeviceArray>();
  readonly #args: readonly unknown[];
  readonly #tapes: Tapes = new Map();
  readonly #values = new Map<Variable, Variable['value']>();
  readonly #sizes = new Map<ArrayBufferView, number>();
  readonly #copies = new Map<unknown, unknown>();

  constructor(call: Call, args: readonly unknown[], rehearse: Rehearse) {
    this.#args = this.#hold(args) as unknown[];
    withTapes(this.#tapes, true, () => rehearse(call, this.#args));
    for (const variable of call.params.variables) this.#holdVariable(variable);
  }

  /** While `read` runs, the functions do as they did then, and each `param` has its value of then. */
  replay<Result>(read: (args: readonly unknown[]) => Result): Result {
    if ([...this.#sizes].some(([array, bytes]) => array.byteLength !== bytes))
      throw invalid('The buffer of an argument was detached or resized during the call. Await the call first.');
    this.#swapValues();
    try {
      return withTapes(this.#tapes, false, () => read(this.#args));
    } finally {
      this.#swapValues();
    }
  }

  /** A result that is, or holds, a record given as `out` must be the caller's own record. */
  withOriginals(result: unknown): unknown {
    if (!isRecord(result)) return result;
    for (const [original, copy] of this.#copies) if (copy === result) return original;
    return Object.fromEntries(Object.entries(result).map(([name, part]) => [name, this.withOriginals(part)]));
  }

  /** Copies plain records and lists, and notes what can change in the rest. */
  #hold(value: unknown): unknown {
    if (typeof value !== 'object' || this.#copies.has(value)) return this.#copies.get(value) ?? value;
    if (value instanceof Broadcast) return new Broadcast(this.#hold(value.values));
    if (value instanceof DeviceArray && !value.isDisposed) this.aliveArrays.add(value);
    else if (value instanceof TracedNumber && value.term.op === 'variable') this.#holdVariable(value.term);
    else if (ArrayBuffer.isView(value)) this.#sizes.set(value, value.byteLength);
    else if (Array.isArray(value)) return this.#holdList(value);
    else if (isRecord(value)) return this.#holdRecord(value);
    return value;
  }

  #holdList(list: readonly unknown[]): unknown[] {
    // Data is copied in one go.
    let numbers = 0;
    while (typeof list[numbers] === 'number') numbers++;
    const copy = list.slice(0, numbers);
    this.#copies.set(list, copy);
    // A list with a hole is refused, however long it is.
    while (copy.length in list) copy.push(this.#hold(list[copy.length]));
    copy.length = list.length;
    return copy;
  }

  #holdRecord(record: Record<string, unknown>): unknown {
    const copy = { ...record };
    this.#copies.set(record, copy);
    for (const name of Object.keys(copy)) copy[name] = this.#hold(copy[name]);
    return copy;
  }

  #holdVariable(variable: Variable): void {
    this.#values.set(variable, variable.value);
    this.#hold(variable.array);
  }

  #swapValues(): void {
    for (const [variable, value] of this.#values) {
      this.#values.set(variable, variable.value);
      variable.value = value;
    }
  }
}
