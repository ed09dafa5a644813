// One call's arguments: the arrays that it borrows, the numbers that it captures, and how it is watched or stopped.
import { type Column, hostColumn } from '../execute/column';
import { DeviceArray } from './device-array';
import { checkAttached, checkLength, dtypeOfTypedArray, fromNumbers } from './host';
import type { Eventually, Work } from '../base/work';
import { type DType, storageOf, type TypedArray } from '../base/dtypes';
import { invalid, readingArguments, show, toUpsweepError, UpsweepError } from '../base/errors';
import { ParamTable } from '../ir/params';
import { checkFunction, checkOptions, type Options } from '../base/checks';
import type { Session } from './session';
import { breathe } from '../base/breathe';
import type { Runner } from '../execute/runner';

/** The part of a call that runs in its turn. */
export type Job<Result = unknown> = (runner: Runner) => Work<Result>;

export interface Operand {
  /** How messages name it. */
  readonly what: string;
  readonly array: TypedArray | DeviceArray;
  readonly dtype: DType;
  readonly column: Column;
}

export function checkSignal(signal: unknown): AbortSignal | undefined {
  if (signal === undefined || typeof (signal as AbortSignal | null)?.aborted === 'boolean')
    return signal as AbortSignal | undefined;
  throw invalid(`The option signal must be an AbortSignal, but is ${show(signal)}.`);
}

export function abortedBy(signal: AbortSignal, what: string): UpsweepError {
  return new UpsweepError('aborted', `${what} was aborted by its signal.`, { cause: signal.reason });
}

export class Call {
  readonly operands: Operand[] = [];
  /** Device arrays that it has made, which are lost if it fails. */
  readonly results: DeviceArray[] = [];
  /** How many items it works through. */
  total = 0;
  /** These check the items of arguments, in the call's turn: an earlier call may still be writing them. */
  readonly checks: Job[] = [];
  signal: AbortSignal | undefined;
  #onProgress: ((done: number, total: number) => unknown) | undefined;
  #reported = 0;
  #finished = false;

  constructor(
    readonly session: Session,
    readonly name: string,
    readonly prepared = false,
    readonly params = new ParamTable(),
  ) {}

  /** Reads the arguments, by `read`. */
  read<Result>(read: (call: Call) => Result): Result {
    this.session.checkOpen();
    return readingArguments(this.name, () => read(this));
  }

  /** Checks the keys, and takes `signal` and `onProgress`. */
  options(value: unknown, known: readonly string[]): Options {
    const options = checkOptions(value, known, this.name);
    const { signal, onProgress } = options;
    this.signal = checkSignal(signal);
    if (onProgress !== undefined) this.#onProgress = checkFunction(onProgress, 'The option onProgress');
    return options;
  }

  /** Takes an array argument. A plain array is copied, so it cannot serve where results are `written`. */
  borrow(value: unknown, what: string, written = false): Operand {
    let operand: Operand;
    if (value instanceof DeviceArray) {
      operand = { what, array: value, dtype: value.dtype, column: value.columnFor(this.session, what) };
    } else {
      const array = (Array.isArray(value) && !written ? fromNumbers(value, what) : value) as TypedArray;
      const dtype = dtypeOfTypedArray(array);
      if (!dtype) {
        const hint = value instanceof Promise ? ' Is an await missing?' : '';
        throw invalid(`${what} of ${this.name} must be a typed array or a DeviceArray, but is ${show(value)}.${hint}`);
      }
      if (this.prepared)
        throw invalid(`A prepared step takes only device arrays, but ${what} is on the host. Upload it.`);
      checkAttached(array, what);
      checkLength(array.length, what);
      operand = { what, array, dtype, column: hostColumn(array, storageOf(dtype)) };
    }
    this.operands.push(operand);
    return operand;
  }

  /** Throws if there is no point in going on. */
  checkLive(): void {
    this.session.checkOpen();
    if (this.signal?.aborted) throw abortedBy(this.signal, this.name);
    const changed = this.#changedOperand();
    if (changed) throw changed;
  }

  checkpoint(done: number): Eventually<void> {
    if (done > this.#reported && done < this.total) this.#report(done);
    this.checkLive();
    return done < this.total && !this.session.synchronous ? breathe()?.then(() => this.checkLive()) : undefined;
  }

  /** The last checks, and the last report. */
  finish(): void {
    if (this.#finished) return;
    this.#finished = true;
    this.checkLive();
    this.#report(this.total);
  }

  /** Gives the error to reject with. A signal, or a buffer that went away, explains whatever else went wrong. */
  abandon(error: UpsweepError): UpsweepError {
    for (const result of this.results) result.dispose();
    if (this.signal?.aborted && error.code !== 'device-lost') return abortedBy(this.signal, this.name);
    return (error.code === 'internal' && this.#changedOperand()) || error;
  }

  #changedOperand(): UpsweepError | undefined {
    const changed = this.operands.find(({ array, column }) => array.length !== column.length);
    if (!changed) return undefined;
    return invalid(`The buffer of ${changed.what} was detached or resized during ${this.name}. Await the call first.`);
  }

  #report(done: number): void {
    this.#reported = done;
    try {
      this.#onProgress?.(done, this.total);
    } catch (error) {
      throw toUpsweepError(error, 'aborted', `onProgress stopped ${this.name} by throwing`);
    }
  }
}
