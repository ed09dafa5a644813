// The operators, maps and items that the stored states in `fixtures` were made of. Only ever add to them.
export const OWN_OPERATORS = {
  longest: {
    name: 'longest',
    input: 'f32',
    state: { size: 'f32', items: 'u64' },
    identity: { size: 0, items: 0n },
    lift: (x) => ({ size: x.abs(), items: 1n }),
    combine: (l, r) => ({ size: r.size.gt(l.size).select(r.size, l.size), items: l.items.add(r.items) }),
  },
  bestStreak: {
    name: 'bestStreak',
    input: 'i32',
    state: { total: 'i32', head: 'i32', tail: 'i32', best: 'i32' },
    identity: { total: 0, head: 0, tail: 0, best: 0 },
    lift: (x) => ({ total: x, head: x.max(0), tail: x.max(0), best: x.max(0) }),
    combine: (l, r) => ({
      total: l.total.add(r.total),
      head: l.head.max(l.total.add(r.head)),
      tail: r.tail.max(r.total.add(l.tail)),
      best: l.best.max(r.best).max(l.tail.add(r.head)),
    }),
    finish: (s) => s.best,
  },
  rollingHash: {
    name: 'rollingHash',
    input: 'u8',
    state: { hash: 'u32', power: 'u32' },
    identity: { hash: 0, power: 1 },
    lift: (x) => ({ hash: x.add(1).bitXor(x.shl(3)), power: 31 }),
    combine: (l, r) => ({ hash: l.hash.mul(r.power).add(r.hash), power: l.power.mul(r.power) }),
    finish: (s) => s.hash,
  },
  twoSum: {
    name: 'twoSum',
    input: 'f64',
    state: { sum: 'f64', lost: 'f64' },
    identity: { sum: 0, lost: 0 },
    lift: (x) => ({ sum: x, lost: 0 }),
    combine: (l, r) => {
      const sum = l.sum.add(r.sum);
      const part = sum.sub(l.sum);
      return { sum, lost: l.lost.add(r.lost).add(l.sum.sub(sum.sub(part)).add(r.sum.sub(part))) };
    },
    finish: (s) => s.sum.add(s.lost),
  },
  gains: {
    name: 'gains',
    input: { a: 'f32', b: 'f32' },
    state: { total: 'f64', rises: 'i64' },
    identity: { total: 0, rises: 0n },
    lift: ({ a, b }) => ({
      total: a.mul(b).abs().sqrt().log().exp().div(2.5).to('f64'),
      rises: a.gt(0.5).and(b.isNaN().not()).select(1, 0),
    }),
    combine: (l, r) => ({ total: l.total.add(r.total), rises: l.rises.add(r.rises) }),
    commutative: true,
  },
};

export const MAPS = { doubled: (v) => v.add(v), widened: (v) => v.to('f64') };

const ARRAYS = {
  i8: Int8Array,
  u8: Uint8Array,
  i16: Int16Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  f32: Float32Array,
  f64: Float64Array,
};

/** Small whole numbers as a chunk of any dtype. Unsigned ones drop the sign, and `bf16` is the top of an `f32`. */
export function chunkOf(dtype, items) {
  if (typeof dtype === 'object') return { a: chunkOf(dtype.a, items), b: chunkOf(dtype.b, items) };
  const values = dtype[0] === 'u' ? items.map(Math.abs) : items;
  if (dtype === 'bf16') return Uint16Array.from(new Uint32Array(Float32Array.from(values).buffer), (x) => x >>> 16);
  if (dtype === 'i64' || dtype === 'u64')
    return (dtype === 'i64' ? BigInt64Array : BigUint64Array).from(values, BigInt);
  return ARRAYS[dtype].from(values);
}

/** The chunks that were added to a fixture's accumulator. */
export function chunksIn({ items = [[3, -8, 5, 4]], skipNaN }) {
  return skipNaN ? [...items, [NaN]] : items;
}
