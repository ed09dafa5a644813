// Input of any length at little cost: one block of random numbers, repeated, with one planted peak.
// The block's length is prime, so that it lines up with no tile, row or window.
import type { OnDevice } from '../../base/calls';
import { bytesOf, type DType, encode, type HostArray, hostArray, isFloat, isHalf, widthOf } from '../../base/dtypes';
import type { Column } from './column';

export const PERIOD = 1_048_573;
/** Long ranges are folded from the cached totals of pieces of this many items. */
const PIECE = 1024;

/** A way to fold numbers in any order. */
export interface Fold {
  readonly identity: number;
  lift(value: number): number;
  combine(left: number, right: number): number;
}

/** A number in [0, 1) with 24 random bits, so that sums of up to 2^29 of them are exact in a double. */
export function random(index: number, seed: number): number {
  let bits = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(seed + 1, 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 8) / 2 ** 24;
}

/** Floats lie in [0, 1) and integers in [0, 7], so that 2^28 of them add up within 32 bits. With `gaps`, one item in a hundred is NaN. */
class Block {
  readonly values = new Float64Array(PERIOD);
  readonly items: HostArray;
  /** About half of the items exceed it. */
  readonly threshold: number;
  readonly peak: number;
  private readonly totals = new Map<Fold, Float64Array>();
  private passingCache?: Uint32Array;

  constructor(dtype: DType, seed: number, gaps: boolean) {
    const [float, half] = [isFloat(dtype), isHalf(dtype)];
    for (let i = 0; i < PERIOD; i++) {
      const unit = random(i, seed);
      this.values[i] = half ? (1 + Math.floor(unit * 255)) / 256 : float ? unit : Math.floor(unit * 8);
      if (gaps && random(i, ~seed) < 0.01) this.values[i] = NaN;
    }
    this.items = encode(this.values, dtype);
    [this.threshold, this.peak] = float ? [0.5, 2] : [3, 127];
  }

  /** The places of the items that exceed the threshold. */
  get passing(): Uint32Array {
    if (this.passingCache) return this.passingCache;
    const places = new Uint32Array(PERIOD);
    let count = 0;
    for (let i = 0; i < PERIOD; i++) if (this.values[i]! > this.threshold) places[count++] = i;
    return (this.passingCache = places.subarray(0, count));
  }

  /** Folds `count` items of the endless repetition. Any `PERIOD` of them in a row are the whole block, at any stride. */
  fold(fold: Fold, start: number, count: number, stride: number): number {
    let total = fold.identity;
    if (count >= PERIOD) {
      const whole = this.pieces(fold).reduce(fold.combine, fold.identity);
      for (; count >= PERIOD; count -= PERIOD) total = fold.combine(total, whole);
    }
    const pieces = stride === 1 && count >= 2 * PIECE ? this.pieces(fold) : undefined;
    for (let place = start % PERIOD; count > 0;) {
      const leap = pieces && place % PIECE === 0 && count >= PIECE && place + PIECE <= PERIOD;
      total = fold.combine(total, leap ? pieces[place / PIECE]! : fold.lift(this.values[place]!));
      count -= leap ? PIECE : 1;
      place = (place + (leap ? PIECE : stride)) % PERIOD;
    }
    return total;
  }

  private pieces(fold: Fold): Float64Array {
    let totals = this.totals.get(fold);
    if (!totals) {
      totals = Float64Array.from({ length: Math.ceil(PERIOD / PIECE) }, (_, piece) =>
        this.fold(fold, piece * PIECE, Math.min(PIECE, PERIOD - piece * PIECE), 1),
      );
      this.totals.set(fold, totals);
    }
    return totals;
  }
}

const blocks = new Map<string, Block>();

export class Series implements Column {
  readonly name: string;
  /** Equal for series that repeat the same block. */
  readonly blockName: string;
  readonly block: Block;
  /** Where the one greatest item is, or -1. It replaces an item that passes the threshold, so counts stay the block's. */
  readonly peakAt: number;

  constructor(
    readonly dtype: DType,
    readonly length: number,
    { seed = 0, gaps = false } = {},
  ) {
    this.blockName = `block-${dtype}-${seed}${gaps ? '-gaps' : ''}`;
    this.name = `${this.blockName} ${length}`;
    this.block = blocks.get(this.blockName) ?? new Block(dtype, seed, gaps);
    blocks.set(this.blockName, this.block);
    let place = Math.floor(length * 0.618);
    while (place < length && !(this.block.values[place % PERIOD]! > this.block.threshold)) place++;
    this.peakAt = place < length ? place : -1;
  }

  at(index: number): number {
    return index === this.peakAt ? this.block.peak : this.block.values[index % PERIOD]!;
  }

  /** Folds the `count` items at `start`, `start + stride`, and so on. */
  fold(fold: Fold, start: number, count: number, stride: number): number {
    const before = (this.peakAt - start) / stride;
    if (!Number.isInteger(before) || before < 0 || before >= count) return this.block.fold(fold, start, count, stride);
    return fold.combine(
      fold.combine(this.block.fold(fold, start, before, stride), fold.lift(this.block.peak)),
      this.block.fold(fold, this.peakAt + stride, count - before - 1, stride),
    );
  }

  /** Each part of the series with its place. The peak comes last, over what was there. */
  private *parts(): Generator<[start: number, items: HostArray]> {
    for (let start = 0; start < this.length; start += PERIOD) {
      yield [start, this.block.items.subarray(0, Math.min(PERIOD, this.length - start))];
    }
    if (this.peakAt >= 0) yield [this.peakAt, encode(Float64Array.of(this.block.peak), this.dtype)];
  }

  async writeTo(array: OnDevice): Promise<void> {
    for (const [start, items] of this.parts()) await array.subarray(start, start + items.length).write(items);
  }

  toHost(): HostArray {
    const array = hostArray(this.dtype, this.length);
    const width = widthOf(this.dtype);
    for (const [start, items] of this.parts()) {
      new Uint8Array(array.buffer, start * width, items.byteLength).set(bytesOf(items));
    }
    return array;
  }
}
