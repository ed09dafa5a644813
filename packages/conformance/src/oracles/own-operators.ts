// Operators as users write them, chosen to show a wrong order, a lost item or a phantom one.
import { defineOperator, type Term, type Terms } from '../support/api';
import type { Value } from '../support/dtypes';
import type { Loop, Subject } from './loop';

const BASE = 0x01000193;
/** `BASE` times this is 1, modulo 2^32. */
const BASE_INVERSE = 0x359c449b;

class Polynomial implements Loop {
  private sum = 0;
  private scale = 1;

  constructor(private readonly indexed: boolean) {}

  add(item: Value, index: number): void {
    this.sum = (Math.imul(this.sum, BASE) + this.term(item, index)) | 0;
    this.scale = Math.imul(this.scale, BASE);
  }

  drop(item: Value, index: number): void {
    this.scale = Math.imul(this.scale, BASE_INVERSE);
    this.sum = (this.sum - Math.imul(this.term(item, index), this.scale)) | 0;
  }

  value(): number {
    return this.sum >>> 0;
  }

  private term(item: Value, index: number): number {
    return (item as number) ^ (this.indexed ? index : 0);
  }
}

function polynomial(name: string, indexed: boolean): Subject {
  type State = Terms<'scale' | 'sum'>;
  return {
    name,
    operator: defineOperator({
      name,
      input: 'u32',
      state: { scale: 'u32', sum: 'u32' },
      identity: { scale: 1, sum: 0 },
      lift: (x: Term, index: Term) => ({ scale: BASE, sum: indexed ? x.bitXor(index) : x }),
      combine: (l: State, r: State) => ({ scale: l.scale.mul(r.scale), sum: l.sum.mul(r.scale).add(r.sum) }),
      finish: (state: State) => state.sum,
    }),
    inputs: [{ dtype: 'u32', data: 'any' }],
    outputs: [{ dtype: 'u32' }],
    loop: () => new Polynomial(indexed),
  };
}

/** A polynomial hash: any change to the items or their order changes it. */
export const checksum = polynomial('checksum', false);

/** The same with each item's index mixed in. */
export const indexedChecksum = polynomial('indexedChecksum', true);

const WIDE_BASES = [3, 5, 7, 11, 13, 17, 19, 23];

function wideState<Field>(pair: (lane: number) => [Field, Field]): Record<string, Field> {
  const lanes = WIDE_BASES.map((_, lane) => pair(lane).map((field, i) => [`${i ? 'sum' : 'scale'}${lane}`, field]));
  return Object.fromEntries(lanes.flat());
}

/** Eight checksums at once: the 16 fields that a state may have. */
export const wideChecksum: Subject = {
  name: 'wideChecksum',
  operator: defineOperator({
    name: 'wideChecksum',
    input: 'u32',
    state: wideState(() => ['u32', 'u32']),
    identity: wideState(() => [1, 0]),
    lift: (x: Term) => wideState<Term | number>((lane) => [WIDE_BASES[lane]!, x.shr(lane)]),
    combine: (l: Terms<string>, r: Terms<string>) =>
      wideState((lane) => {
        const [scale, sum] = [`scale${lane}`, `sum${lane}`];
        return [l[scale]!.mul(r[scale]!), l[sum]!.mul(r[scale]!).add(r[sum]!)];
      }),
    finish: (state: Terms<string>) => WIDE_BASES.map((_, lane) => state[`sum${lane}`]!).reduce((a, b) => a.bitXor(b)),
  }),
  inputs: [{ dtype: 'u32', data: 'any' }],
  outputs: [{ dtype: 'u32' }],
  loop() {
    const sums = new Int32Array(WIDE_BASES.length);
    return {
      add(item) {
        for (let k = 0; k < sums.length; k++) sums[k] = Math.imul(sums[k]!, WIDE_BASES[k]!) + ((item as number) >>> k);
      },
      value: () => sums.reduce((a, b) => a ^ b) >>> 0,
    };
  },
};

/** One word of state, which does not commute, with every default of `defineOperator`. */
export const lastNonZero: Subject = {
  name: 'lastNonZero',
  operator: defineOperator({
    name: 'lastNonZero',
    input: 'i32',
    identity: 0,
    combine: (l: Term, r: Term) => r.ne(0).select(r, l),
  }),
  inputs: [{ dtype: 'i32', data: 'sparse' }],
  outputs: [{ dtype: 'i32' }],
  loop() {
    let last: Value = 0;
    return { add: (item) => void (last = item || last), value: () => last };
  },
};

type Ledger = Terms<'balance' | 'entries' | 'latest'>;

/** Columns and fields of different widths, with a 64-bit field after an odd number of words. */
export const ledger: Subject = {
  name: 'ledger',
  operator: defineOperator({
    name: 'ledger',
    input: { amount: 'i16', time: 'f64' },
    state: { entries: 'u32', balance: 'i64', latest: 'f64' },
    identity: { entries: 0, balance: 0n, latest: -Infinity },
    lift: (x: Terms<'amount' | 'time'>) => ({ entries: 1, balance: x.amount.to('i64').shl(20n), latest: x.time }),
    combine: (l: Ledger, r: Ledger) => ({
      entries: l.entries.add(r.entries),
      balance: l.balance.add(r.balance),
      latest: l.latest.max(r.latest),
    }),
    commutative: true,
  }),
  inputs: [
    { name: 'amount', dtype: 'i16', data: 'any' },
    { name: 'time', dtype: 'f64', data: 'records' },
  ],
  outputs: [
    { name: 'entries', dtype: 'u32' },
    { name: 'balance', dtype: 'i64' },
    { name: 'latest', dtype: 'f64' },
  ],
  loop() {
    let [entries, balance, latest] = [0, 0, -Infinity];
    return {
      add(amount, _, time) {
        entries++;
        balance += amount as number;
        latest = Math.max(latest, time as number);
      },
      value: (field) => (field === 0 ? entries : field === 1 ? BigInt(balance) << 20n : latest),
    };
  },
};
