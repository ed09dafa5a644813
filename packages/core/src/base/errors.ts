// The one error type, and helpers for messages that name the argument, the value and the remedy.

/** An open set: later releases may add codes. */
export type ErrorCode =
  | 'invalid-argument'
  | 'overflow'
  | 'unsupported'
  | 'backend-unavailable'
  | 'out-of-memory'
  | 'disposed'
  | 'aborted'
  | 'device-lost'
  | 'load-failed'
  | 'internal'
  | (string & {});

/** Every failure of Upsweep. Branch on `code`; the message is for people. */
export class UpsweepError extends Error {
  override readonly name = 'UpsweepError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: { cause?: unknown },
  ) {
    super(message, options);
  }
}

export function invalid(message: string): UpsweepError {
  return new UpsweepError('invalid-argument', message);
}

export function unsupported(message: string): UpsweepError {
  return new UpsweepError('unsupported', message);
}

/** The error for a backend that does not open. `reason` and `remedy` are whole sentences. */
export function unavailable(reason: string, remedy: string, cause?: unknown): UpsweepError {
  return new UpsweepError('backend-unavailable', `${reason} ${remedy}`, { cause });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : show(error);
}

/** Passes an `UpsweepError` through, and wraps anything else, after the words of `context`. */
export function toUpsweepError(error: unknown, code: ErrorCode, context: string): UpsweepError {
  if (error instanceof UpsweepError) return error;
  return new UpsweepError(code, `${context}: ${messageOf(error)}`, { cause: error });
}

/** Reading an argument can run the caller's own code, such as a getter, and what that throws is the caller's fault. */
export function readingArguments<Result>(what: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw toUpsweepError(error, 'invalid-argument', `Reading the arguments of ${what} failed`);
  }
}

/** A short description of any value, which calls none of the value's own code. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}...` : value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) {
    if (value.length > 9 || depth > 1) return `an array of ${value.length}`;
    return `[${value.map((item) => show(item, depth + 1)).join(', ')}]`;
  }
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  if (tag === 'Object') return `an object with keys {${Object.keys(value).slice(0, 9).join(', ')}}`;
  if (tag === 'DeviceArray') return `a ${tag} of ${Reflect.get(value, 'length')} ${Reflect.get(value, 'dtype')}`;
  return `${/^[aeio]/i.test(tag) ? 'an' : 'a'} ${tag}`;
}
