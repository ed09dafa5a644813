// Keys whose order is known beforehand: a rising formula of the rank, with the ranks shuffled. The peers repeat it.
import type { Context, Expr } from '@upsweep/core';
import type { OnDevice } from '../../base/calls';
import { type DType, type HostArray, hostArray } from '../../base/dtypes';
import { Skip } from '../../base/errors';
import { type Column, firstWhere, writeFormula } from './column';
import { Shuffle } from './shuffle';

export interface KeyPattern {
  /**
   * How the items spread over the levels: evenly (the default); by Zipf's law, where each doubling of the level holds
   * as many items; or with 99% of them at level 0.
   */
  readonly spread?: 'even' | 'zipf' | 'lopsided';
  /** How many different keys there may be. By default, as many as items. */
  readonly levels?: number;
  readonly sorted?: boolean;
}

/** A column holds each item's level; a key that rises with it, over all of `u32` or [0, 1); or a weight to add up. */
type Part = 'level' | 'key' | 'weight';

const JITTER = 0x9e3779b1;
/** The weights are the ranks modulo this prime, in 1,024ths. */
export const WEIGHT_PERIOD = 1021;

type Word = Expr<'u32'>;

export class Keys implements Column {
  readonly name: string;
  readonly spread: NonNullable<KeyPattern['spread']>;
  readonly levels: number;
  readonly sorted: boolean;
  private readonly shuffle: Shuffle;
  /** How many ranks share a level, or for Zipf's law a doubling. */
  private readonly span: number;
  /** The rank from which the levels rise. */
  private readonly start: number;
  /** The room between two levels, in the `u32` from which a key is made. */
  private readonly stride: number;

  constructor(
    readonly dtype: DType,
    readonly length: number,
    { spread = 'even', levels = length, sorted = false }: KeyPattern,
    private readonly part: Part = 'key',
  ) {
    if (dtype !== 'f32' && dtype !== 'f64' && dtype !== 'u32') throw new Skip('This row takes f32, f64 or u32.');
    [this.spread, this.levels, this.sorted] = [spread, levels, sorted];
    this.name = [part, dtype, length, sorted, ...(part === 'weight' ? [] : [spread, levels])].join(' ');
    this.shuffle = new Shuffle(length);
    this.start = spread === 'lopsided' ? length - Math.ceil(length / 100) : 0;
    this.span = Math.ceil((length - this.start) / (spread === 'zipf' ? 31 - Math.clz32(levels + 1) : levels));
    this.stride = Math.floor(0xffffffff / levels);
  }

  rankOf(index: number): number {
    return this.sorted ? index : this.shuffle.forward(index);
  }

  indexOf(rank: number): number {
    return this.sorted ? rank : this.shuffle.backward(rank);
  }

  at(index: number): number {
    return this.atRank(this.rankOf(index));
  }

  atRank(rank: number): number {
    if (this.part === 'weight') return (rank % WEIGHT_PERIOD) / 1024;
    const level = this.levelOf(rank);
    if (this.part === 'level') return level;
    const jitter = Math.imul(level, JITTER);
    const word = level * this.stride + ((jitter >>> 8) % this.stride);
    if (this.dtype === 'u32') return word;
    return this.dtype === 'f32' ? (word >>> 8) * 2 ** -24 : (word * 2 ** 21 + (jitter >>> 11)) * 2 ** -53;
  }

  /** How many items are less than `value`. */
  below(value: number): number {
    return firstWhere(this.length, (rank) => this.atRank(rank) >= value);
  }

  /** The first rank whose item equals that of `rank`, and the places of all such items, in rising order. */
  ties(rank: number): { first: number; places: Uint32Array } {
    const value = this.atRank(rank);
    let [first, end] = [rank, rank + 1];
    while (first > 0 && this.atRank(first - 1) === value) first--;
    while (end < this.length && this.atRank(end) === value) end++;
    return { first, places: new Uint32Array(end - first).map((_, k) => this.indexOf(first + k)).sort() };
  }

  toHost(): HostArray {
    const array = hostArray(this.dtype, this.length) as Float64Array;
    for (let index = 0; index < array.length; index++) array[index] = this.at(index);
    return array;
  }

  writeTo(array: OnDevice, ctx: Context): Promise<unknown> {
    return writeFormula(array, ctx, (index) =>
      this.atRankOnDevice(this.sorted ? index : this.shuffle.forwardOnDevice(index)),
    );
  }

  private levelOf(rank: number): number {
    const step = Math.floor(Math.max(0, rank - this.start) / this.span);
    if (this.spread !== 'zipf') return step;
    return 2 ** step - 1 + Math.floor((rank % this.span) / (((this.span - 1) >>> step) + 1));
  }

  private levelOnDevice(rank: Word): Word {
    const step = rank.max(this.start).sub(this.start).div(this.span);
    if (this.spread !== 'zipf') return step;
    const constant = (value: number): Word => rank.mul(0).add(value);
    const share = constant(this.span - 1)
      .shr(step)
      .add(1);
    return constant(1).shl(step).sub(1).add(remainder(rank, this.span).div(share));
  }

  private atRankOnDevice(rank: Word): unknown {
    if (this.part === 'weight')
      return remainder(rank, WEIGHT_PERIOD)
        .to(this.dtype as 'f32')
        .mul(1 / 1024);
    const level = this.levelOnDevice(rank);
    if (this.part === 'level') return level;
    const jitter = level.mul(JITTER);
    const word = level.mul(this.stride).add(remainder(jitter.shr(8), this.stride));
    if (this.dtype === 'u32') return word;
    if (this.dtype === 'f32')
      return word
        .shr(8)
        .to('f32')
        .mul(2 ** -24);
    return word
      .to('f64')
      .mul(2 ** 21)
      .add(jitter.shr(11).to('f64'))
      .mul(2 ** -53);
  }
}

const remainder = (word: Word, divisor: number): Word => word.sub(word.div(divisor).mul(divisor));
