// A backend that runs plans with the interpreter, and fails loudly where core breaks a promise of the interface.
import assert from 'node:assert/strict';
import { evaluate, EXACT_SUM, itemBytes, NO_INDEX, UpsweepError, wordsOf } from '@upsweep/core/backend';

const ARRAYS = {
  bit: Uint32Array,
  i8: Int8Array,
  u8: Uint8Array,
  i16: Int16Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  i64: BigInt64Array,
  u64: BigUint64Array,
  f32: Float32Array,
  f64: Float64Array,
};

function access({ buffer, storage, offset, length }) {
  assert(!buffer.freed, 'a freed buffer is used');
  const items = new ARRAYS[storage](buffer.bytes.buffer);
  const at = (i) => (assert(i >= 0 && i < length, 'out of bounds'), offset + i);
  if (storage !== 'bit') return { get: (i) => items[at(i)], set: (i, value) => (items[at(i)] = value) };
  return {
    get: (i) => (items[at(i) >>> 5] >>> (at(i) & 31)) & 1,
    set: (i, value) => (items[at(i) >>> 5] = (i & 31 ? items[at(i) >>> 5] : 0) | ((value & 1) << (i & 31))),
  };
}

/** Each line or segment, as the positions of its items and the range of those that are not absent. */
function lines(geometry, active) {
  const range = (length, position) => Array.from({ length }, (_, i) => position(i));
  if (geometry.kind === 'axis') {
    const { outer, length, inner } = geometry;
    const line = (n) =>
      range(Math.min(length, active), (i) => (Math.floor(n / inner) * length + i) * inner + (n % inner));
    return range(outer * inner, (n) => ({ positions: line(n), first: 0, end: length }));
  }
  const count = geometry.offsets.length - 1;
  assert(count > 0);
  const offset = (s) => Math.min(access(geometry.offsets).get(s), geometry.length);
  return range(count, (s) => {
    const begin = s ? offset(s) : 0;
    const positions = range(Math.max((s === count - 1 ? geometry.length : offset(s + 1)) - begin, 0), (i) => begin + i);
    return { positions, first: offset(s) - begin, end: offset(s + 1) - begin };
  });
}

function taps({ size, stride, dilation, before }, result, length) {
  return Array.from({ length: size }, (_, k) => result * stride + k * dilation - before).filter(
    (i) => i >= 0 && i < length,
  );
}

function exactLimbs(type, values) {
  const { limbs } = EXACT_SUM[type];
  const mantissaBits = type === 'f32' ? 23n : 52n;
  let units = 0n;
  for (const value of values.filter(Number.isFinite)) {
    const [low, high = 0] = wordsOf(type, Math.abs(value));
    const bits = BigInt(low) | (BigInt(high) << 32n);
    const exponent = bits >> mantissaBits;
    const magnitude = exponent ? (bits - ((exponent - 1n) << mantissaBits)) << (exponent - 1n) : bits;
    units += value < 0 ? -magnitude : magnitude;
  }
  const limb = (k) => (k < limbs - 1 ? (units >> BigInt(16 * k)) & 0xffffn : units >> BigInt(16 * k));
  return [
    ...Array.from({ length: limbs }, (_, k) => limb(k)),
    ...[NaN, Infinity, -Infinity].map((x) => BigInt(values.includes(x))),
  ];
}

function execute(plan, params) {
  const [inputs, outputs] = [plan.inputs.map(access), plan.outputs.map(access)];
  const active = plan.activeLength ? access(plan.activeLength).get(0) : Infinity;
  const { item, operator } = plan.kernel;
  const store = (at, values) => outputs.forEach((output, column) => output.set(at, values[column]));
  const call = (fn, position, index, line?) =>
    evaluate(
      fn,
      inputs.map((input, c) => input.get(plan.broadcast?.[c] ? line : position)),
      { params, index: index >>> 0, position },
    );
  const combine = (left, right) => evaluate(operator.combine, [...left, ...right], { params });
  const finish = (state, index?) => evaluate(operator.finish, state, { params, index });
  const fold = (states) =>
    states.length < 2
      ? (states[0] ?? operator.identity)
      : combine(fold(states.slice(0, states.length >> 1)), fold(states.slice(states.length >> 1)));
  const lifted = ({ positions, first, end }) =>
    positions.map((position, i) =>
      i >= first && i < end ? call(operator.lift, position, i - first) : operator.identity,
    );
  const flatItems = () => Array.from({ length: Math.min(plan.length, active) }, (_, i) => call(item, i, i));

  const kinds = {
    map: () =>
      lines(plan.geometry, active).forEach(({ positions, first }, line) =>
        positions.forEach((position, i) => store(position, call(item, position, i - first, line))),
      ),
    reduce: () => lines(plan.geometry, active).forEach((line, n) => store(n, finish(fold(lifted(line))))),
    scan: () =>
      lines(plan.geometry, active).forEach((line) => {
        const [states, positions] = [lifted(line), line.positions].map((list) =>
          plan.reverse ? list.reverse() : list,
        );
        const sweep = (begin, end, before) => {
          if (end - begin === 1)
            return (
              store(positions[begin], finish(plan.exclusive ? before : combine(before, states[begin]))),
              states[begin]
            );
          const left = sweep(begin, (begin + end) >> 1, before);
          return combine(left, sweep((begin + end) >> 1, end, combine(before, left)));
        };
        if (states.length) sweep(0, states.length, operator.identity);
      }),
    pool: () =>
      lines(plan.geometry, active).forEach((line, n) => {
        const { window, geometry } = plan;
        const states = lifted(line);
        const results = plan.activeLength
          ? Math.floor((states.length + window.slack) / window.stride) + 1
          : window.results;
        for (let j = 0; j < results; j++) {
          const at = (Math.floor(n / geometry.inner) * window.results + j) * geometry.inner + (n % geometry.inner);
          store(at, finish(fold(taps(window, j, states.length).map((i) => states[i])), j));
        }
      }),
    pool2d() {
      const { height, width, inner, vertical, horizontal } = plan;
      for (let at = 0; at < plan.outputs[0].length; at++) {
        const cell = Math.floor(at / inner);
        const row = Math.floor(cell / horizontal.results);
        const plane = Math.floor(row / vertical.results) * height * width;
        const indices = taps(vertical, row % vertical.results, height).flatMap((y) =>
          taps(horizontal, cell % horizontal.results, width).map((x) => y * width + x),
        );
        store(at, finish(fold(indices.map((i) => call(operator.lift, (plane + i) * inner + (at % inner), i)))));
      }
    },
    select() {
      let place = plan.start ? access(plan.start).get(0) : 0;
      for (const [passes, ...values] of flatItems())
        if (passes && place++ < plan.outputs[0].length) store(place - 1, values);
      access(plan.count).set(0, place);
    },
    find: () => store(0, [(flatItems().findIndex(([passes]) => passes) + 2 ** 32) % (NO_INDEX + 1)]),
    exactSum: () => exactLimbs(plan.type, flatItems().flat()).forEach((limb, k) => store(k, [limb])),
  };
  kinds[plan.kind]();
}

/** `faults.NAME` runs before each command of that name, and may throw. */
export function reference({ name = 'reference', software = false, faults = {}, ...overrides } = {}) {
  const limits = { maxViewBytes: Infinity, hostChunkBytes: 2 ** 26, maxPool2dItems: 4, ...overrides };
  const stats = { live: 0, steps: 0, closed: 0, kernels: new Set() };
  const later =
    (command, work) =>
    async (...args) => {
      await faults[command]?.();
      return work(...args);
    };
  const backend = {
    device: 'the interpreter',
    software,
    limits,
    alloc: later('alloc', (bytes, zeroed) => {
      assert(bytes > 0);
      if (bytes > 2 ** 30) throw new UpsweepError('out-of-memory', 'The reference backend holds at most 1 GiB.');
      stats.live++;
      return { bytes: new Uint8Array(Math.ceil(bytes / 8) * 8).fill(zeroed ? 0 : 0xa5) };
    }),
    free(buffer) {
      assert(!buffer.freed);
      buffer.freed = true;
      stats.live--;
    },
    write: later('write', (buffer, offset, data) => (assert(!buffer.freed), buffer.bytes.set(data, offset))),
    read: later(
      'read',
      (buffer, offset, into) => (assert(!buffer.freed), into.set(buffer.bytes.subarray(offset, offset + into.length))),
    ),
    prepare: later('prepare', (plan) => {
      const storages = (views) => views.map(({ storage }) => storage);
      assert.deepEqual([storages(plan.inputs), storages(plan.outputs)], [plan.kernel.inputs, plan.kernel.outputs]);
      const cells = [plan.geometry?.offsets, plan.count, plan.start, plan.activeLength].filter(Boolean);
      for (const { buffer, storage, length } of [...plan.inputs, ...plan.outputs, ...cells]) {
        assert(buffer.bytes && length > 0 && length * itemBytes(storage) <= limits.maxViewBytes, 'a bad view');
      }
      stats.kernels.add(plan.kernel.key);
      stats.steps++;
      return {
        source: plan.kernel.key,
        run: (params) => (faults.run?.(), assert(params.length >= plan.kernel.paramWords), execute(plan, params)),
        dispose: () => stats.steps--,
      };
    }),
    sync: later('sync', () => {}),
    close: () => void stats.closed++,
  };
  return { name, stats, open: later('open', () => backend) };
}
