// A sort in place that runs out of memory, at whichever of its allocations, leaves its input whole.
import { createContext, UpsweepError } from '@upsweep/core';
import { describe, expect, it } from 'vitest';
import { reference } from './support/reference-backend';

const LENGTH = 12;
const column = (Type, step) => Type.from({ length: LENGTH }, (_, i) => (i * step) % 7);
const FORMS = {
  'a lone key': [{ a: column(Uint8Array, 3) }, {}],
  'values that ride': [{ a: column(Int32Array, 3) }, { b: column(Float32Array, 5) }],
  'several values': [{ a: column(Uint8Array, 3) }, { b: column(Float64Array, 5), c: column(Int16Array, 2) }],
  'a compound key': [{ a: column(Uint8Array, 3), b: column(Int8Array, 5) }, { c: column(Float32Array, 2) }],
};
const OPTIONS = { flat: {}, 'along axis 0': { shape: [4, 3], axis: 0 }, 'in part': { activeLength: 9 } };

let allocations = 0;
let failsAt = Infinity;
const alloc = () => {
  if (++allocations >= failsAt) throw new UpsweepError('out-of-memory', 'No room.');
};
const ctx = await createContext({ backend: reference({ faults: { alloc } }) });

async function each(record, change) {
  const changed = {};
  for (const [name, array] of Object.entries(record)) changed[name] = await change(array);
  return changed;
}

/** Gives the error, if any, and what the arrays hold afterwards. */
async function sortInPlace([given, riders], options, home, failing) {
  const place = (array) => (home === 'host' ? array.slice() : ctx.upload(array));
  const [keys, values] = [await each(given, place), await each(riders, place)];
  const settings = Object.keys(values).length ? { values, out: { keys, values } } : { out: keys };
  [allocations, failsAt] = [0, failing];
  const error = await ctx.sort(keys, { ...options, ...settings }).then(
    () => undefined,
    (reason) => reason,
  );
  const used = allocations;
  failsAt = Infinity;
  return { error, used, held: await each({ ...keys, ...values }, (array) => array.read?.() ?? array) };
}

describe.each(['host', 'device'])('on the %s', (home) => {
  const cases = Object.keys(FORMS).flatMap((form) => Object.keys(OPTIONS).map((how) => [form, how]));
  it.each(cases)('%s, %s', async (form, how) => {
    const { error, used } = await sortInPlace(FORMS[form], OPTIONS[how], home, Infinity);
    expect(error).toBeUndefined();
    // The last allocations are the ones that come after the first writes, if any do.
    for (let failing = Math.max(used - 12, 2); failing <= used; failing++) {
      const { error, held } = await sortInPlace(FORMS[form], OPTIONS[how], home, failing);
      expect(error).toMatchObject({ code: 'out-of-memory', message: expect.stringContaining('its 12 items') });
      expect(held, `allocation ${failing} of ${used}`).toEqual(Object.assign({}, ...FORMS[form]));
    }
  });
});
