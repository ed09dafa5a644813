// A pseudo-random permutation of any length that can be undone, one place at a time. The peers repeat `forward`.
import type { Expr } from '@upsweep/core';

const FACTORS = [0x9e3779b1, 0x85ebca6b];
/** The inverse of each factor modulo 2^32, last first. */
const INVERSES = [0xa5cb9243, 0x0e8b2f51];

/** It mixes the bits within two ranges whose length is a power of two: one at the start, then one at the end. */
export class Shuffle {
  private readonly mask: number;
  private readonly half: number;
  private readonly lastStart: number;

  constructor(length: number) {
    const bits = 31 - Math.clz32(length);
    this.mask = 2 ** bits - 1;
    this.half = (bits + 1) >> 1;
    this.lastStart = length - 2 ** bits;
  }

  forward(place: number): number {
    return this.mix(this.mix(place, 0), this.lastStart);
  }

  backward(place: number): number {
    return this.unmix(this.unmix(place, this.lastStart), 0);
  }

  forwardOnDevice(place: Expr<'u32'>): Expr<'u32'> {
    return [0, this.lastStart].reduce((at, start) => {
      const within = at.sub(start);
      const mixed = FACTORS.reduce((x, factor) => {
        const product = x.add(1).mul(factor).bitAnd(this.mask);
        return product.bitXor(product.shr(this.half));
      }, within);
      return within.gt(this.mask).select(at, mixed.add(start));
    }, place);
  }

  private mix(place: number, start: number): number {
    let x = place - start;
    if (x < 0 || x > this.mask) return place;
    for (const factor of FACTORS) {
      x = Math.imul(x + 1, factor) & this.mask;
      x ^= x >>> this.half;
    }
    return start + x;
  }

  private unmix(place: number, start: number): number {
    let x = place - start;
    if (x < 0 || x > this.mask) return place;
    for (const inverse of INVERSES) x = (Math.imul(x ^ (x >>> this.half), inverse) - 1) & this.mask;
    return start + x;
  }
}
