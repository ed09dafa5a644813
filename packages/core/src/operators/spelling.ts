// Names a user's function by the public methods that it calls. Stored states hold these names, so they depend neither
// on how the function is written or bundled, nor on what the methods become in the IR. They must never change.
import { isRecord } from '../base/checks';
import { widened } from '../base/dtypes';
import { type Layout, takeApart } from '../base/fields';
import { hash } from '../base/hash';
import { argumentsOf, linearize } from '../ir/build';
import { evaluate } from '../ir/evaluate';
import type { UserFunction } from './trace/steps';
import type { TracedNumber } from './trace/expr';
import { newRecording, record } from './trace/recording';
import { present } from './trace/trace';

/** `parameters` says what `fn` takes. It must have been traced on them without fault. */
export function spell(fn: UserFunction, parameters: readonly Layout[]): string {
  const names = new Map<unknown, string>();
  function nameOf(value: unknown): string {
    if (isRecord(value)) {
      const fields = Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}: ${nameOf(field)}`);
      return `{${fields.sort().join(', ')}}`;
    }
    if (typeof value !== 'object') return Object.is(value, -0) ? '-0' : String(value);
    // An expression from outside the function, such as a param, goes by its present value.
    return names.get(value) ?? `=${nameOf(evaluate(linearize([], [(value as TracedNumber).term]), [])[0])}`;
  }

  const args = parameters.map((layout, at) => {
    const argument = present(layout, argumentsOf(layout.dtypes.map(widened)));
    takeApart(argument, 'An argument').values.forEach((value, field) => {
      names.set(value, `$${at}.${layout.names?.[field] ?? ''}`);
    });
    return argument;
  });
  const recording = newRecording(false, (name, receiver, given, method) => {
    const result = method.apply(receiver, given);
    names.set(result, hash(`${name}(${[receiver, ...given].map(nameOf).join(', ')})`));
    return result;
  });
  return record(recording, () => hash(nameOf(fn(...args))));
}
