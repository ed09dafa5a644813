// One call's arguments: the arrays that it borrows, the numbers that it captures, and how it is watched or stopped.
import { breathe } from '../base/breathe';
import { checkFunction, checkOptions, isRecord, type Options } from '../base/checks';
import { type DType, isBigInteger, isFloat, storageOf, type TypedArray } from '../base/dtypes';
import { invalid, readingArguments, show, toUpsweepError, UpsweepError } from '../base/errors';
import { lazy } from '../base/lazy';
import { type Eventually, wait, type Work } from '../base/work';
import { type Column, hostColumn } from '../execute/column';
import type { Runner } from '../execute/runner';
import { ParamTable } from '../ir/params';
import type { Variable } from '../ir/term';
import { DeviceArray } from './device-array';
import { arrowKind, checkAttached, checkLength, dtypeOfTypedArray, fromNumbers } from './host';
import { HostColumn } from './host-column';
import { hasNulls, Nullable, refuseNulls } from './nulls';
import type { Session } from './session';

/** The part of a call that runs in its turn. */
export type Job<Result = unknown> = (runner: Runner) => Work<Result>;

export interface Operand {
  /** How messages name it. */
  what: string;
  readonly array: TypedArray | HostColumn | DeviceArray;
  readonly dtype: DType;
  readonly column: Column;
  readonly written: boolean;
}

export const scalarWork = lazy(() => import('../execute/scalars'));
/** How messages name an operand that is copied before the call writes anything, and so may overlap any other. */
export const SCALAR = 'The array of scalar()';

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
  /** These check or fetch the items of arguments before the job, in its turn: an earlier call may still write them. */
  readonly checks: Job[] = [];
  signal: AbortSignal | undefined;
  label: string | undefined;
  params = new ParamTable();
  /** If it is read late, the device arrays that were alive when it was made. Their memory is freed only after it. */
  wereAlive: ReadonlySet<DeviceArray> | undefined;
  #onProgress: ((done: number, total: number) => unknown) | undefined;
  #reported = 0;
  #finished = false;
  #borrowed: Map<string, Operand> | undefined;

  constructor(
    readonly session: Session,
    readonly name: string,
    readonly prepared = false,
  ) {}

  /** Reads the arguments, by `read`. */
  read<Result>(read: (call: Call) => Result): Result {
    this.session.checkOpen();
    const result = readingArguments(this.name, () => read(this));
    if (this.params.scalars) this.#borrowScalars(this.params.scalars);
    if (this.session.backend.checkBorrowed) this.#checkBorrowedFirst();
    return result;
  }

  /** Forgets a reading that was cut short. */
  unread(): void {
    this.operands.length = this.checks.length = 0;
    [this.params, this.#borrowed] = [new ParamTable(), undefined];
  }

  /** Tells the runner what has been read. */
  brief(runner: Runner): void {
    runner.label = this.label;
    runner.signal = this.signal;
    runner.params = this.params.words();
  }

  #checkBorrowedFirst(): void {
    const { backend } = this.session;
    const borrowed = this.operands.filter(({ array }) => array instanceof DeviceArray && array.isBorrowed);
    const check = ({ column, what }: Operand): unknown =>
      backend.checkBorrowed!(column.buffer, `${what} of ${this.name}`);
    if (borrowed.length) this.checks.unshift(() => wait(Promise.all(borrowed.map(check))));
  }

  /** Checks the keys, and takes `signal`, `onProgress` and `label`. */
  options(value: unknown, known: readonly string[]): Options {
    const label = (value as Options | null | undefined)?.label;
    const mayBeLabelled = this.prepared || (isRecord(value) && 'label' in value);
    const options = checkOptions(value, mayBeLabelled ? [...known, 'label'] : known, this.name);
    if (label !== undefined && typeof label !== 'string')
      throw invalid(`The option label must be a string, but is ${show(label)}.`);
    this.label = label;
    const { signal, onProgress } = options;
    this.signal = checkSignal(signal);
    if (onProgress !== undefined) this.#onProgress = checkFunction(onProgress, 'The option onProgress');
    return options;
  }

  /** Takes an array argument that has no nulls. A plain array is copied, so it cannot serve where results are `written`. */
  borrow(value: unknown, what: string, written = false): Operand {
    const operand = this.borrowNullable(value, what, written);
    refuseNulls(operand.column, what);
    return operand;
  }

  /** Takes indices or groups. A null among them is "none", for which they come as 32 bits. */
  borrowIndices(value: unknown, what: string): Operand {
    const operand = this.borrowNullable(value, what);
    const { column, dtype } = operand;
    if (!hasNulls(column) || isFloat(dtype) || isBigInteger(dtype)) return operand;
    const wide = dtype[0] === 'i' ? 'i32' : 'u32';
    return {
      ...operand,
      dtype: wide,
      column: { ...column, buffer: (column.buffer as Nullable).asIndices(), storage: wide },
    };
  }

  /** As `borrow`, for a caller that sees to the nulls. */
  borrowNullable(value: unknown, what: string, written = false): Operand {
    let operand = written || what === SCALAR ? undefined : this.#borrowed?.get(what);
    if (operand) return operand;
    if (value instanceof DeviceArray) {
      const column = value[this.wereAlive?.has(value) ? 'placeIn' : 'columnFor'](this.session, what);
      operand = { what, array: value, dtype: value.dtype, column, written };
    } else if (value instanceof HostColumn) {
      if (written && value.column.buffer instanceof Nullable)
        throw invalid(`${what} is an Arrow column, which can only be read. Use a typed array.`);
      operand = { what, array: value, dtype: value.dtype, column: value.column, written };
    } else {
      const array = (Array.isArray(value) && !written ? fromNumbers(value, what) : value) as TypedArray;
      const dtype = dtypeOfTypedArray(array);
      if (!dtype) {
        const arrow = arrowKind(value);
        if (arrow) throw invalid(`${what} of ${this.name} is an Arrow ${arrow}. Pass fromArrow(${arrow}).`);
        const hint = value instanceof Promise ? ' Is an await missing?' : '';
        throw invalid(`${what} of ${this.name} must be a typed array or a DeviceArray, but is ${show(value)}.${hint}`);
      }
      checkAttached(array, what);
      checkLength(array.length, what);
      operand = { what, array, dtype, column: hostColumn(array, storageOf(dtype)), written };
    }
    if (this.prepared && operand.column.host)
      throw invalid(`A prepared step takes only device arrays, but ${what} is on the host. Upload it.`);
    this.operands.push(operand);
    this.#borrowed?.set(what, operand);
    return operand;
  }

  /** From now on an argument that is read again, for a further pass, is the operand that it was the first time. */
  borrowOnce(): void {
    this.#borrowed = new Map();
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

  #borrowScalars(words: ReadonlyMap<number, Variable>): void {
    const scalars = [...words].map(([word, { array }]) => ({ word, ...this.borrow(array, SCALAR) }));
    this.checks.unshift(function* (runner) {
      yield* (yield* wait(scalarWork())).fetchScalars(runner, scalars);
    });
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
