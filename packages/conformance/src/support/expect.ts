// Comparisons that throw with the first difference.
import { type Column, type DType, holds, isFloat, type Items, newItems, type Value, valuesOf } from './dtypes';

/** What one column of results should be. A bound of 0 asks for the same value and sign; `Infinity` takes any. */
export interface Expected {
  readonly dtype: DType;
  readonly values: Items;
  readonly bounds?: Float64Array;
}

export function blankExpected(dtype: DType, length: number): Required<Expected> {
  return { dtype, values: newItems(isFloat(dtype) ? 'f64' : dtype, length), bounds: new Float64Array(length) };
}

export function exactly(column: Column): Expected {
  return { dtype: column.dtype, values: valuesOf(column) };
}

export function show(value: unknown): string {
  if (Object.is(value, -0)) return '-0';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = value as unknown[];
    const head = Array.from(items.slice(0, 8), show).join(', ');
    return `${Array.isArray(value) ? '' : value.constructor.name}[${head}${items.length > 8 ? `, ... ${items.length} in all` : ''}]`;
  }
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  if (!fields.length) return '{}';
  return `{ ${fields.map(([key, field]) => `${key}: ${show(field)}`).join(', ')} }`;
}

export function expectThat(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Error(problem);
}

export function agrees(got: unknown, want: Value, bound = 0): boolean {
  if (Object.is(got, want) || bound === Infinity) return true;
  return bound > 0 && typeof got === 'number' && Math.abs(got - (want as number)) <= bound;
}

export function expectItems(got: unknown, { dtype, values, bounds }: Expected, what = 'the result'): void {
  if (!holds(got, dtype)) throw new Error(`${what} should be a host array of ${dtype}, but is ${show(got)}`);
  expectThat(got.length === values.length, `${what} has ${got.length} items, not ${values.length}`);
  const actual = valuesOf({ dtype, items: got });
  let [wrong, first, last] = [0, -1, -1];
  for (let i = 0; i < values.length; i++) {
    if (agrees(actual[i], values[i]!, bounds?.[i])) continue;
    if (!wrong++) first = i;
    last = i;
  }
  if (!wrong) return;
  const from = Math.max(0, first - 2);
  throw new Error(
    `${what}[${first}] is ${show(actual[first])}, not ${show(values[first])}` +
      `${bounds?.[first] ? ` within ${bounds[first]!.toPrecision(3)}` : ''}; ` +
      `${wrong} of ${values.length} are wrong, the last at ${last}\n` +
      `  from ${from}: got ${show([...actual.subarray(from, from + 6)])}, want ${show([...values.subarray(from, from + 6)])}`,
  );
}

/** The same values and signs, all the way down, in arrays of the same kinds. */
export function expectSame(got: unknown, want: unknown, what = 'the result'): void {
  const differs = (): Error => new Error(`${what} is ${show(got)}, not ${show(want)}`);
  if (typeof want !== 'object' || want === null) {
    if (!Object.is(got, want)) throw differs();
  } else if (typeof got !== 'object' || got?.constructor !== want.constructor) {
    throw differs();
  } else if (ArrayBuffer.isView(want) || Array.isArray(want)) {
    const [left, right] = [got as unknown[], want as unknown[]];
    if (left.length !== right.length) throw differs();
    for (let i = 0; i < right.length; i++)
      if (!Object.is(left[i], right[i])) expectSame(left[i], right[i], `${what}[${i}]`);
  } else {
    if (Object.keys(got).length !== Object.keys(want).length) throw differs();
    for (const [key, field] of Object.entries(want)) expectSame(Reflect.get(got, key), field, `${what}.${key}`);
  }
}

function expectCode(error: unknown, code: string, mention?: string): void {
  const { name, code: actual, message } = error as { name?: string; code?: string; message: string };
  expectThat(
    name === 'UpsweepError' && actual === code,
    `wanted the code ${code}, but got ${name} ${actual}: ${message}`,
  );
  expectThat(!mention || message.includes(mention), `the message should mention "${mention}", but is: ${message}`);
}

/** Takes the promise itself, so that a call which throws rather than rejects fails the case. */
export async function expectRejection(call: Promise<unknown>, code: string, mention?: string): Promise<void> {
  await call.then(
    (result) => expectThat(false, `wanted the code ${code}, but the call gave ${show(result)}`),
    (error) => expectCode(error, code, mention),
  );
}

export function expectThrow(call: () => unknown, code: string, mention?: string): void {
  try {
    call();
  } catch (error) {
    return expectCode(error, code, mention);
  }
  throw new Error(`wanted the code ${code}, but nothing was thrown`);
}

/** Adds what was being tried to any failure. */
export async function trying<Result>(what: string, run: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await run();
  } catch (error) {
    if (error instanceof Error) error.message += `\n  in ${what}`;
    throw error;
  }
}
