// Rising times in nanoseconds, a microsecond apart on average.
import type { Context } from '@upsweep/core';
import type { OnDevice } from '../../base/calls';
import { type Column, writeFormula } from './column';

/** Nearly regular, or with nine items in ten in bursts where they are a nanosecond apart. */
export type Pace = 'steady' | 'bursty';

export const MEAN_GAP = 1000;
const EPOCH = 1_700_000_000_000_000_000n;
const CYCLE_BITS = 16;
const CYCLE = 2 ** CYCLE_BITS;
const BURST = 60_000;
const CALM_GAP = Math.floor((CYCLE * MEAN_GAP - BURST) / (CYCLE - BURST));
const JITTER = 0x9e3779b1;

export class Times implements Column {
  readonly dtype = 'i64';
  readonly name: string;

  constructor(
    private readonly pace: Pace,
    readonly length: number,
  ) {
    this.name = `times ${pace} ${length}`;
  }

  /** Counted from the first time, so that a number holds it. */
  at(index: number): number {
    const phase = index % CYCLE;
    const within =
      this.pace === 'steady'
        ? phase * MEAN_GAP + (Math.imul(index, JITTER) >>> 23)
        : Math.min(phase, BURST) + Math.max(0, phase - BURST) * CALM_GAP;
    return (index - phase) * MEAN_GAP + within;
  }

  toHost(): BigInt64Array {
    return new BigInt64Array(this.length).map((_, index) => EPOCH + BigInt(this.at(index)));
  }

  writeTo(array: OnDevice, ctx: Context): Promise<unknown> {
    return writeFormula(array, ctx, (index) => {
      const phase = index.bitAnd(CYCLE - 1);
      const within =
        this.pace === 'steady'
          ? phase.mul(MEAN_GAP).add(index.mul(JITTER).shr(23))
          : phase.min(BURST).add(phase.max(BURST).sub(BURST).mul(CALM_GAP));
      return index.sub(phase).to('i64').mul(BigInt(MEAN_GAP)).add(within.to('i64')).add(EPOCH);
    });
  }
}
