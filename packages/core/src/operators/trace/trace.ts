// Runs a user's function on expressions, and keeps what it computes as IR.
import { type DType, widened } from '../../base/dtypes';
import { invalid, toUpsweepError } from '../../base/errors';
import { argumentsOf, type KeyedFn, linearize } from '../../ir/build';
import type { ParamTable } from '../../ir/params';
import { flag, type Term } from '../../ir/term';
import type { NumberType, ValueType } from '../../ir/types';
import { assemble, fieldName, type Layout, takeApart } from '../../base/fields';
import { toNumber, traced, TracedCondition } from './expr';
import { newRecording, record } from './recording';
import { unknownName } from './unknown-names';

export interface TraceRequest {
  /** How messages name the function. */
  readonly what: string;
  readonly inputs: readonly ValueType[];
  readonly params: ParamTable;
  /** See `Recording`. */
  readonly captures: boolean;
}

/** `body` calls the function, which is `guarded` if a user wrote it, and gives the terms of what it returned. */
export function trace({ what, inputs, params, captures }: TraceRequest, body: (inputs: Term[]) => Term[]): KeyedFn {
  const recording = newRecording(captures);
  const terms = argumentsOf(inputs);
  let outputs: Term[];
  try {
    outputs = record(recording, () => body(terms));
  } catch (error) {
    const context = `Tracing ${what} failed (it gets expressions, not JS numbers)`;
    throw unknownName(error, recording, what) ?? toUpsweepError(error, 'invalid-argument', context);
  }
  const reached = new Map<Term, number>();
  const fn = linearize(terms, outputs, params, reached);
  if (recording.conditions.some((condition) => !reached.has(condition))) {
    throw invalid(
      `A condition in ${what} is built but never used: JS cannot branch on an expression. ` +
        'Write a.and(b) for a && b, a.or(b) for a || b, a.not() for !a, and a.select(x, y) for if and ?:.',
    );
  }
  return fn;
}

/** The first terms as a user's function gets them: one expression, or a record of them. */
export function present({ names, dtypes }: Layout, terms: readonly Term[]): unknown {
  return assemble(
    names,
    dtypes.map((dtype, field) => traced(terms[field]!, dtype)),
  );
}

/** What a `map` or a `finish` returned. */
export interface Results extends Layout {
  /** For further arithmetic. */
  readonly values: Term[];
  /** For a store. */
  readonly stored: Term[];
}

/** JS numbers become the field's dtype in `wanted`, or else `preferred` if that can hold them. */
export function readResults(
  returned: unknown,
  what: string,
  preferred: NumberType,
  wanted?: (name: string | undefined) => DType | undefined,
): Results {
  const { names, values } = takeApart(returned, what);
  const numbers = values.map((value, field) => {
    if (value instanceof TracedCondition) return traced(flag(value.term)).to('u8');
    const dtype = wanted?.(names?.[field]);
    const number = toNumber(value, preferred, fieldName(what, names, field));
    return number.loose && dtype ? traced(number.loose.build(widened(dtype))).to(dtype) : number;
  });
  return {
    names,
    dtypes: numbers.map((number) => number.dtype),
    values: numbers.map((number) => number.term),
    stored: numbers.map((number) => number.stored ?? number.term),
  };
}
