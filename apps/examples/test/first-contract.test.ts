// A backend that was written for the first release knows no extension. The calls added since must ask nothing new of it.
import { describeConformance } from '@upsweep/conformance';
import * as contract from '@upsweep/core/backend';
import { afterAll, describe, expect, it } from 'vitest';
import plain from '../src/backend';

const HELPERS = 'EXACT_SUM itemBytes LruCache NO_INDEX printBody toUpsweepError unsupported wordsOf'.split(' ');
const MEMBERS = 'device limits alloc free write read prepare sync close'.split(' ');
const KINDS = 'map reduce scan pool pool2d select find exactSum'.split(' ');
const OPERATIONS = [
  ...'input const param index position add sub mul div neg abs min max sqrt exp log'.split(' '),
  ...'and or xor not shl shr lt le eq ne isNaN select convert bitcast'.split(' '),
];

function expectFirstContract(plan): void {
  const { item, operator, raises, quantile } = plan.kernel;
  const functions = item ? [item] : [operator.lift, operator.combine, operator.finish];
  expect(KINDS).toContain(plan.kind);
  expect(functions.flatMap(({ nodes }) => nodes).filter(({ op }) => !OPERATIONS.includes(op))).toEqual([]);
  expect([plan.tables, plan.status, raises, quantile].filter(Boolean)).toEqual([]);
  expect(contract.viewsOf(plan).filter(({ stride }) => stride !== undefined)).toEqual([]);
}

const firstRelease = {
  name: 'the first contract',
  async open() {
    const backend = await plain().open();
    const members = Object.fromEntries(MEMBERS.map((name) => [name, backend[name]]));
    return { ...members, prepare: (plan, reusable) => (expectFirstContract(plan), backend.prepare(plan, reusable)) };
  },
};

it('the helpers that it imports are still there', () => {
  expect(Object.keys(contract)).toEqual(expect.arrayContaining(HELPERS));
});

describeConformance({ describe, it, afterAll }, firstRelease, { filter: 'indexed:' });
