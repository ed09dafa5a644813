// Explains a trace that failed on a misspelt column or method. Reading one is no error by itself, since a function may
// test a column for `undefined`, so the function is run again to see which name it asked for in vain.
import { isRecord } from '../../base/checks';
import { invalid, messageOf, show, type UpsweepError } from '../../base/errors';
import { suggestion } from '../../base/suggest';
import { methodsOf, TracedCondition } from './expr';
import { newRecording, record, type Recording } from './recording';

export function unknownName(failure: unknown, { latest, captures }: Recording, what: string): UpsweepError | undefined {
  if (!latest || !(failure instanceof TypeError || messageOf(failure).includes('undefined'))) return undefined;
  let missed: [owner: object, name: string] | undefined;
  const originals = new WeakMap<object, object>();
  const observe = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    const observed = new Proxy(value, {
      get(owner, name) {
        if (typeof name === 'string' && !(name in owner)) missed = [owner, name];
        return isRecord(owner) ? observe(Reflect.get(owner, name)) : Reflect.get(owner, name);
      },
    });
    originals.set(observed, value);
    return observed;
  };
  const original = (value: unknown): unknown => originals.get(value as object) ?? value;
  const recording = newRecording(captures, (_, receiver, args, method) =>
    observe(method.apply(original(receiver), args.map(original))),
  );
  try {
    record(recording, () => latest[0](...latest[1].map(observe)));
  } catch {
    // It is expected to fail as before.
  }
  if (!missed) return undefined;

  const [owner, name] = missed;
  const known = isRecord(owner) ? Object.keys(owner) : methodsOf(owner);
  const lack = isRecord(owner)
    ? 'the record has no field'
    : `${owner instanceof TracedCondition ? 'a condition' : 'an expression'} has no method`;
  return invalid(`In ${what}, ${lack} ${show(name)}.${suggestion(name, known)} It has ${known.join(', ')}.`);
}
