// Random plans of every kind, each with its answer from plain loops. Sizes spread over all orders of magnitude, so
// that they reach every kernel and every branch of the planners.
import { type Axis, type Backend, NO_INDEX } from '@upsweep/core/backend';
import {
  drawActive,
  drawAxis,
  drawColumns,
  drawDenseWindow,
  drawGeometry,
  drawWindow,
  forEachInWindow,
  itemsOf,
  linesOf,
  placesOf,
  stepAt,
} from './layouts';
import {
  below,
  checkedSum,
  type Fold,
  groupedHash,
  hash,
  mapping,
  mix,
  overhangOf,
  overhangParams,
  placing,
  plainSum,
  sum,
  timedHash,
} from './models';
import { sort, sortWithBadOffsets } from './sort';
import { type TestColumn, Trial } from './trial';

/** Sets up a plan of about `items` items, runs it, sets the columns to what they should hold, and describes itself. */
type Case = (trial: Trial, items: number, notes: Record<string, unknown>) => Promise<void>;

const reduce =
  (fold: Fold): Case =>
  async (trial, items, notes) => {
    const kernel = fold.kernel(false);
    const geometry = await drawGeometry(trial, items);
    const { active, activeLength } = await drawActive(trial, geometry);
    const lines = linesOf(geometry, active);
    const { out, itemAt, ...columns } = await drawColumns(
      trial,
      kernel,
      [itemsOf(geometry)],
      lines.length,
      trial.chance(0.3),
    );
    Object.assign(notes, { geometry, active });
    await trial.run({ kind: 'reduce', kernel, geometry, activeLength, ...columns });
    lines.forEach((line, number) => {
      let running = 0;
      for (let i = 0; i < line.count; i++) running = stepAt(fold, itemAt, line, running, i);
      out.set(number, running);
    });
  };

const scan =
  (fold: Fold): Case =>
  async (trial, items, notes) => {
    const kernel = fold.kernel(false);
    const geometry = await drawGeometry(trial, items);
    const { active, activeLength } = await drawActive(trial, geometry);
    const { out, itemAt, ...columns } = await drawColumns(trial, kernel, [itemsOf(geometry)], itemsOf(geometry));
    const reverse = trial.chance(0.5);
    const exclusive = reverse === (fold === hash);
    Object.assign(notes, { geometry, active, reverse, exclusive });
    await trial.run({ kind: 'scan', kernel, geometry, activeLength, exclusive, reverse, ...columns });
    for (const line of linesOf(geometry, active)) {
      for (let k = 0, running = 0; k < line.count; k++) {
        const i = reverse ? line.count - 1 - k : k;
        const next = stepAt(fold, itemAt, line, running, i);
        out.set(line.first + i * line.step, exclusive ? running : next);
        running = next;
      }
    }
  };

/** A float sum stays put at a zero, an exclusive one is the inclusive one shifted, and a plain one follows signs. */
const steadyScan =
  (scaled: boolean): Case =>
  async (trial, items, notes) => {
    const geometry = await drawGeometry(trial, items);
    const [length, gap] = [itemsOf(geometry), trial.size(items / 8)];
    const floats = Float32Array.from({ length }, (_, at) =>
      Math.floor(at / gap) % 3 === 1 || trial.chance(0.3) ? 0 : (trial.below(1000) - 200) / 7 / trial.size(2 ** 28),
    );
    const inputs = [await trial.column('f32', length, 1, Array.from(new Uint32Array(floats.buffer)))];
    const plan = { kind: 'scan', kernel: plainSum('f32', scaled), geometry, inputs, reverse: scaled } as const;
    const [out, shifted] = [await trial.column('f32', length, 0), await trial.column('f32', length, 0)];
    Object.assign(notes, { geometry, gap });
    await trial.run({ ...plan, outputs: [out], exclusive: false });
    await trial.run({ ...plan, outputs: [shifted], exclusive: true });
    await trial.adopt(out);
    const [got, want] = [new Float32Array(out.cells.buffer), new Float32Array(shifted.cells.buffer)];
    for (const line of linesOf(geometry)) {
      let [before, truth, magnitude] = [0, 0, 0];
      for (const [at, present] of placesOf(line, plan.reverse)) {
        const item = present ? floats[at]! : 0;
        [truth, magnitude] = [truth + item, magnitude + Math.abs(item)];
        if (item === 0 || (!scaled && (got[at]! - before) * item < 0)) got[at] = before;
        if (!(Math.abs(got[at]! - truth) <= 1e-5 * magnitude)) got[at] = truth;
        [want[at], before] = [before, got[at]!];
      }
    }
  };

/** Two items that overflow only together, often at the end of a line, where an exclusive scan must not mind. */
const checkedScan: Case = async (trial, items, notes) => {
  const geometry = await drawGeometry(trial, items);
  const { active, activeLength } = await drawActive(trial, geometry);
  const [length, lines] = [itemsOf(geometry), linesOf(geometry, active)];
  const [exclusive, reverse] = [trial.chance(0.8), trial.chance(0.5)];
  const type = reverse ? 'i32' : 'u32';
  const values = Array.from({ length }, () => 0);
  const places = [...placesOf(lines[trial.below(lines.length)]!, reverse)].map(([at]) => at);
  const second = places.length - (trial.chance(0.5) ? 1 : trial.size(places.length));
  for (const k of second > 0 ? [trial.below(second), second] : []) values[places[k]!] = reverse ? 2 ** 30 : 2 ** 31;
  const [input, out] = [await trial.column(type, length, 3, values), await trial.column(type, length, 1)];
  const status = await trial.column('u32', 1, 1, [0]);
  Object.assign(notes, { geometry, active, exclusive, reverse, second });
  const columns = { inputs: [input], outputs: [out], status, activeLength };
  await trial.run({ kind: 'scan', kernel: checkedSum(type), geometry, exclusive, reverse, ...columns });
  for (const line of lines) {
    let running = 0;
    for (const [at, present] of placesOf(line, reverse)) {
      const next = running + (present ? values[at]! : 0);
      out.set(at, exclusive ? running : next);
      if ((exclusive ? running : next) >= (reverse ? 2 ** 31 : 2 ** 32)) status.set(0, 1);
      running = next;
    }
  }
};

const pool =
  (fold: Fold): Case =>
  async (trial, items, notes) => {
    const kernel = fold.kernel(true);
    const geometry = drawAxis(trial, items);
    const { outer, length, inner } = geometry;
    const window = drawWindow(trial, length, Infinity);
    const { active, activeLength } = await drawActive(trial, geometry);
    const count = outer * window.results * inner;
    const { out, itemAt, ...columns } = await drawColumns(trial, kernel, [itemsOf(geometry)], count, false);
    Object.assign(notes, { geometry, window, active });
    const params = overhangParams(window, length);
    await trial.run({ kind: 'pool', kernel, geometry, window, activeLength, ...columns }, params);

    // Long windows are checked at a sample of places.
    const written = active + window.slack < 0 ? 0 : Math.floor((active + window.slack) / window.stride) + 1;
    const untouched = activeLength ? Array.from({ length: count - written }, (_, j) => out.get(written + j)) : [];
    const gap = Math.ceil((count * window.size) / (20 * items));
    if (gap > 1) await trial.adopt(out);
    untouched.forEach((value, j) => out.set(written + j, value));
    const lines = linesOf(geometry);
    for (let at = count - untouched.length - 1; at >= 0; at -= 1 + trial.below(2 * gap - 1)) {
      const result = Math.floor(at / inner) % window.results;
      const line = lines[Math.floor(at / inner / window.results) * inner + (at % inner)]!;
      let running = 0;
      forEachInWindow(window, result, active, (i) => (running = stepAt(fold, itemAt, line, running, i)));
      out.set(at, running + overhangOf(result, params));
    }
  };

const pool2d: Case = async (trial, items, notes) => {
  const kernel = hash.kernel(false);
  const [inner, width] = [trial.size(5), trial.size(Math.sqrt(items))];
  const height = trial.size(items / inner / width);
  const outer = trial.size(items / inner / width / height);
  const [vertical, horizontal] = trial.chance(0.5)
    ? [drawWindow(trial, height, 2), drawWindow(trial, width, 3)]
    : [drawDenseWindow(trial, height, trial.size(5)), drawDenseWindow(trial, width, trial.size(5))];
  const count = outer * vertical.results * horizontal.results * inner;
  const { out, itemAt, ...columns } = await drawColumns(trial, kernel, [outer * height * width * inner], count, false);
  const shape = Object.assign(notes, { outer, height, width, inner, vertical, horizontal });
  await trial.run({ kind: 'pool2d', kernel, ...shape, ...columns });
  for (let at = 0; at < count; at++) {
    const pixel = Math.floor(at / inner);
    const row = Math.floor(pixel / horizontal.results);
    const plane = Math.floor(row / vertical.results) * height * width;
    let running = 0;
    forEachInWindow(vertical, row % vertical.results, height, (y) =>
      forEachInWindow(horizontal, pixel % horizontal.results, width, (x) => {
        running = hash.step(running, itemAt(y * width + x, (plane + y * width + x) * inner + (at % inner)));
      }),
    );
    out.set(at, running);
  }
};

/** Times with ties, bursts and gaps, in one line or many. Now and then they fall, which may give any values. */
const timePool: Case = async (trial, items, notes) => {
  const [pace, bursts, falls, lined] = [trial.size(20), trial.size(items), trial.chance(0.1), trial.chance(0.4)];
  const [times, begins, ends]: [number[], number[], number[]] = [[], [], []];
  while (times.length < items) {
    const [begin, outside] = [times.length, lined && trial.chance(0.2)];
    const end = lined ? begin + trial.size(items - begin) : items;
    for (let at = begin, time = trial.below(99), step = pace; at < end; at++) {
      if (trial.chance(1 / bursts)) step = trial.size(50 * pace) - 1;
      times.push(falls ? trial.below(9999) : (time += trial.below(step + 1)));
      begins.push(outside ? at : begin);
      ends.push(outside ? at : end);
    }
  }
  const [reach, holdsOwnTime] = [trial.size(pace * Math.min(items, 3000)) - 1, trial.chance(0.6)];
  const first = trial.chance(0.7) ? 0 : trial.below(items);
  const results = trial.chance(0.7) ? items - first : 1 + trial.below(items - first);
  const { out, itemAt, ...columns } = await drawColumns(trial, timedHash, [items], results);
  const tables: TestColumn[] = [];
  for (const values of lined ? [times, begins, ends] : [times]) {
    tables.push(await trial.column('u32', items, trial.below(9), values));
  }
  Object.assign(notes, { items, first, results, reach, holdsOwnTime, lined });
  const status = falls ? await trial.column('u32', 1, 0, [0xffff_ffff]) : undefined;
  const plan = { kernel: timedHash, tables, first, reach: BigInt(reach), holdsOwnTime, status, ...columns };
  await trial.run({ kind: 'timePool', ...plan });
  if (falls) return trial.adopt(out);

  // The hash of a range follows from those of two prefixes.
  const [prefixes, powers] = [[0], [1]];
  for (let at = 0; at < items; at++) {
    prefixes.push(hash.step(prefixes[at]!, itemAt(at, at)));
    powers.push(Math.imul(powers[at]!, 31));
  }
  for (let own = first, begin = 0, end = 0; own < first + results; own++) {
    const [time, lineEnd] = [times[own]!, ends[own]!];
    for (begin = Math.max(begin, begins[own]!); times[begin]! < time - reach;) begin++;
    for (end = Math.max(end, begin); end < lineEnd && times[end]! < time + Number(holdsOwnTime);) end++;
    out.set(own - first, prefixes[end]! - Math.imul(prefixes[begin]!, powers[end - begin]!));
  }
};

const map =
  (storage: 'u8' | 'bit'): Case =>
  async (trial, items, notes) => {
    const kernel = mapping(storage);
    const geometry = storage === 'bit' ? flat(items) : await drawGeometry(trial, items);
    const { active, activeLength } = await drawActive(trial, geometry);
    const [lines, total] = [linesOf(geometry, active), itemsOf(geometry)];
    const broadcast = [false, trial.chance(0.5)];
    const lengths = [total, broadcast[1] ? lines.length : total];
    const { inputs, outputs, out } = await drawColumns(trial, kernel, lengths, total, trial.chance(0.3));
    Object.assign(notes, { geometry, active, broadcast });
    await trial.run({ kind: 'map', kernel, geometry, activeLength, broadcast, inputs, outputs });
    lines.forEach(({ first, step, count, present }, line) => {
      for (let i = 0, at = first; i < count; i++, at += step) {
        const values = inputs.map((input, slot) => input.get(broadcast[slot] ? line : at));
        out.set(at, mix(values, present ? at - present[0] : i, at));
      }
    });
    for (let at = active; storage === 'bit' && at % 32 > 0; at++) out.set(at, 0);
  };

const flat = (length: number): Axis => ({ kind: 'axis', outer: 1, length, inner: 1 });

const select: Case = async (trial, length, notes) => {
  const kernel = below(true);
  const { active, activeLength } = await drawActive(trial, flat(length));
  const { out, itemAt, ...columns } = await drawColumns(trial, kernel, [length], 1 + trial.below(1.5 * length));
  const start = trial.chance(0.5) ? await trial.column('u32', 1, 0, [trial.size(length)]) : undefined;
  const [count, limit] = [await trial.column('u32', 1, 3), trial.word()];
  Object.assign(notes, { length, active, limit, start: start?.get(0), capacity: out.length });
  await trial.run({ kind: 'select', kernel, length, start, count, activeLength, ...columns }, [limit]);
  let place = start?.get(0) ?? 0;
  for (let i = 0; i < active; i++) {
    if (itemAt(i, i) < limit && place++ < out.length) out.set(place - 1, itemAt(i, i));
  }
  count.set(0, place);
};

const find: Case = async (trial, length, notes) => {
  const kernel = below(false);
  const { active, activeLength } = await drawActive(trial, flat(length));
  const { out, itemAt, ...columns } = await drawColumns(trial, kernel, [length], 1, false);
  const limit = Math.floor((2 ** 32 - 1) / trial.size(8 * length));
  Object.assign(notes, { length, active, limit });
  await trial.run({ kind: 'find', kernel, length, activeLength, ...columns }, [limit]);
  let first = 0;
  while (first < active && itemAt(first, first) >= limit) first++;
  out.set(0, first < active ? first : NO_INDEX);
};

/** Places are even, skewed or in runs, and some lie past the end. A store has one value for each place. */
const scatter =
  (combine: 'store' | 'add' | 'min' | 'max'): Case =>
  async (trial, length, notes) => {
    const { active, activeLength } = await drawActive(trial, flat(length));
    const [capacity, run, skewed] = [trial.size(2 * length), trial.size(20), trial.chance(0.5)];
    const places = Array.from({ length }, () => (skewed ? trial.size(capacity + 1) - 1 : trial.below(1.1 * capacity)));
    places.forEach((_, i) => (places[i] = trial.chance(0.05) ? NO_INDEX : places[i - (i % run)]!));
    const offset = trial.below(9);
    const keys = await trial.column('u16', length, offset, combine === 'store' ? places : []);
    const inputs = [await trial.column('u32', length, offset, places), keys];
    const outputs = [await trial.column('u32', capacity, 1), await trial.column('i32', capacity, 2)];
    const table = await trial.column('u8', 2 ** 16, 3);
    Object.assign(notes, { length, active, capacity, run, skewed });
    await trial.run({
      kind: 'scatter',
      kernel: placing,
      length,
      combine,
      inputs,
      outputs,
      tables: [table],
      activeLength,
    });
    // The plan ran twice.
    const meet = {
      store: (_: number, b: number) => b,
      add: (a: number, b: number) => a + 2 * b,
      min: Math.min,
      max: Math.max,
    }[combine];
    places.slice(0, active).forEach((place, i) => {
      if (place >= capacity) return;
      const value = table.get(keys.get(i)) * 0x0101_0101;
      outputs[0]!.set(place, meet(outputs[0]!.get(place), value));
      outputs[1]!.set(place, meet(outputs[1]!.get(place) | 0, value | 0));
    });
  };

const groups =
  (storage: 'u16' | 'i32', rounds: boolean): Case =>
  async (trial, length, notes) => {
    const { active, activeLength } = await drawActive(trial, flat(length));
    const [count, skewed, strayShare] = [trial.size(1000), trial.chance(0.5), trial.chance(0.5) ? 0 : 0.01];
    const numbers = Array.from({ length }, () => {
      if (trial.chance(strayShare)) return count + trial.below(1000);
      if (storage === 'i32' && trial.chance(0.05)) return NO_INDEX;
      return skewed ? trial.size(count) - 1 : trial.below(count);
    });
    const x = await trial.column('u32', length, trial.below(9));
    const inputs = [x, await trial.column(storage, length, trial.below(9), numbers)];
    const [out, strays] = [await trial.column('u32', count, 1), await trial.column('u32', 1, 1, [0])];
    Object.assign(notes, { length, active, count, skewed });
    const kernel = groupedHash(storage, rounds);
    await trial.run({ kind: 'groups', kernel, length, inputs, outputs: [out], strays, activeLength });
    for (let group = 0; group < count; group++) out.set(group, 0);
    numbers.slice(0, active).forEach((group, i) => {
      if (group < count) out.set(group, hash.step(out.get(group), mix([x.get(i)], i, i)));
      else if (group !== NO_INDEX) strays.set(0, Math.max(strays.get(0), NO_INDEX - i));
    });
  };

/** Any values may come out, but only in the output, and the run must end. */
const badOffsets: Case = async (trial, length, notes) => {
  const reach = trial.chance(0.5) ? 1.5 * length : trial.size(2 ** 32 - 1);
  const values = Array.from({ length: 1 + trial.size(length) }, () => trial.below(reach));
  const geometry = { kind: 'segments', length, offsets: await trial.column('u32', values.length, 0, values) } as const;
  const [kernel, segments] = [hash.kernel(false), values.length - 1];
  const status = await trial.column('u32', 1, 0, [NO_INDEX]);
  Object.assign(notes, { length, segments, reach });
  const reduced = await drawColumns(trial, kernel, [length], segments);
  await trial.run({ kind: 'reduce', kernel, geometry, status, ...reduced });
  const scanned = await drawColumns(trial, kernel, [length], length);
  await trial.run({ kind: 'scan', kernel, geometry, exclusive: false, reverse: false, status, ...scanned });
  const mapped = await drawColumns(trial, mapping('u8'), [length, segments], length, false);
  await trial.run({ kind: 'map', kernel: mapping('u8'), geometry, broadcast: [false, true], ...mapped });
  for (const { out } of [reduced, scanned, mapped]) await trial.adopt(out);
};

export const CASES: Record<string, Case> = {
  'reduce in order': reduce(hash),
  'reduce in any order': reduce(sum),
  'scan of words': scan(hash),
  'scan of bytes': scan(sum),
  'steady scan of a sum': steadyScan(false),
  'steady scan of other floats': steadyScan(true),
  'checked scan': checkedScan,
  'pool in order': pool(hash),
  'pool in any order': pool(sum),
  '2-D pool': pool2d,
  'pool over time': timePool,
  map: map('u8'),
  ballot: map('bit'),
  select,
  find,
  'scatter that stores': scatter('store'),
  'scatter that adds': scatter('add'),
  'scatter that keeps the least': scatter('min'),
  'scatter that keeps the greatest': scatter('max'),
  'groups in order': groups('u16', false),
  'groups with short chains': groups('i32', true),
  'bad offsets': badOffsets,
  'sort of 32-bit keys': sort('u32', ['values', 'indices']),
  'sort of 64-bit keys': sort('u64', ['nothing']),
  'sort with bad offsets': sortWithBadOffsets,
};

/** Runs a case with one seed, and says what went wrong, if anything did. */
export async function tryCase(
  backend: Backend<unknown, true>,
  name: string,
  seed: number,
  most: number,
): Promise<string | undefined> {
  const trial = new Trial(backend, seed);
  const notes = { seed };
  await CASES[name]!(trial, trial.chance(0.3) ? trial.size(most) : 1 + trial.below(most), notes);
  const problem = await trial.finish();
  return problem && `${problem}: ${JSON.stringify(notes, (key, value) => (key === 'cells' ? undefined : value))}`;
}
