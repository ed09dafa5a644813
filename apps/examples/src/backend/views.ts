// Reads and writes the items of a plan's views, and walks its geometry.
// #region example
import { arrayConstructor, type Geometry, itemBytes, type Scalar, type View } from '@upsweep/core/backend';

export interface Column {
  get(position: number): Scalar;
  set(position: number, value: Scalar): void;
}

export function columnOf({ buffer, storage, offset, length }: View<ArrayBuffer>): Column {
  if (storage !== 'bit') {
    const items: Record<number, Scalar> = new (arrayConstructor(storage))(buffer, offset * itemBytes(storage), length);
    return { get: (position) => items[position]!, set: (position, value) => void (items[position] = value) };
  }
  const words = new Uint32Array(buffer);
  const wordOf = (position: number): number => Math.floor((offset + position) / 32);
  return {
    get: (position) => (words[wordOf(position)]! >>> (offset + position)) & 1,
    // Bits are written in order, so starting each word afresh leaves 0 in those past the end.
    set(position, value) {
      words[wordOf(position)] = (position % 32 && words[wordOf(position)]!) | ((Number(value) & 1) << position);
    },
  };
}

/** The positions `start + k * step` for `k` below `length`. Those from `begin` up to `end` are present. */
export interface Line {
  readonly number: number;
  readonly start: number;
  readonly step: number;
  readonly length: number;
  readonly begin: number;
  readonly end: number;
}

export function* linesOf(geometry: Geometry<ArrayBuffer>, length: number): Generator<Line> {
  if (geometry.kind === 'axis') {
    const { outer, inner } = geometry;
    for (let number = 0; number < outer * inner; number++) {
      const start = Math.floor(number / inner) * length * inner + (number % inner);
      yield { number, start, step: inner, length, begin: 0, end: length };
    }
    return;
  }
  // A call with bad offsets fails only after it has run, so each is kept between the one before it and the end.
  const [offsets, count] = [columnOf(geometry.offsets), geometry.offsets.length - 1];
  let to = Math.min(offsets.get(0) as number, length);
  for (let number = 0; number < count; number++) {
    const from = to;
    to = Math.max(from, Math.min(offsets.get(number + 1) as number, length));
    const [start, stop] = [number ? from : 0, number < count - 1 ? to : length];
    yield { number, start, step: 1, length: stop - start, begin: from - start, end: to - start };
  }
}
// #endregion example
