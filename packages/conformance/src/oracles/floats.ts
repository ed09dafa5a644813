// Loops for the operators that round, each with its error bound.
import type { DType, Value } from '../support/dtypes';
import { accuracyOf, ANY_ZERO, epsilonOf, type Loop } from './loop';

/** What `a * b` loses to rounding (Dekker). */
function productError(a: number, b: number): number {
  const [splitA, splitB] = [a * 134217729, b * 134217729];
  const [highA, highB] = [splitA - (splitA - a), splitB - (splitB - b)];
  const [lowA, lowB] = [a - highA, b - highB];
  return highA * highB - a * b + highA * lowB + lowA * highB + lowA * lowB;
}

/** A sum kept in two doubles, whose own error is far below any bound. */
export class WideSum {
  high = 0;
  low = 0;

  add(term: number): void {
    const sum = this.high + term;
    const part = sum - this.high;
    const low = this.low + (this.high - (sum - part) + (term - part));
    this.high = sum + low;
    this.low = low - (this.high - sum);
  }

  addProduct(a: number, b: number): void {
    this.add(a * b);
    this.add(productError(a, b));
  }
}

/** Sums some term of each item. NaNs and infinities are counted apart, so that they can be taken back. */
export class Sum implements Loop {
  protected sum = new WideSum();
  protected magnitude = 0;
  protected count = 0;
  private rising = 0;
  private falling = 0;

  constructor(
    protected readonly dtype: DType,
    private readonly term: (item: number, second: number) => number = (item) => item,
  ) {}

  add(item: Value, _: number, second: Value): void {
    this.tally(this.term(Number(item), Number(second)), 1);
  }

  drop(item: Value, _: number, second: Value): void {
    this.tally(this.term(Number(item), Number(second)), -1);
  }

  value(): number {
    return this.rising && this.falling ? NaN : this.rising ? Infinity : this.falling ? -Infinity : this.sum.high;
  }

  bound(): number {
    return accuracyOf(this.dtype) * Math.abs(this.magnitude) + ANY_ZERO;
  }

  protected tally(term: number, sign: number): void {
    this.count += sign;
    if (Number.isFinite(term)) {
      this.sum.add(sign * term);
      this.magnitude += sign * Math.abs(term);
    } else {
      if (term !== -Infinity) this.rising += sign;
      if (term !== Infinity) this.falling += sign;
    }
  }
}

export class Mean extends Sum {
  override value(): number {
    return this.count ? super.value() / this.count : NaN;
  }

  override bound(): number {
    return super.bound() / (this.count || 1);
  }
}

/** The quotient of two sums, whose bounds both count. */
export class WeightedMean implements Loop {
  private readonly total: Sum;
  private readonly weight: Sum;

  constructor(dtype: DType) {
    this.total = new Sum(dtype, (item, weight) => item * weight);
    this.weight = new Sum(dtype, (_, weight) => weight);
  }

  add(item: Value, index: number, second: Value): void {
    for (const sum of [this.total, this.weight]) sum.add(item, index, second);
  }

  value(): number {
    return this.weight.value() ? this.total.value() / this.weight.value() : NaN;
  }

  bound(): number {
    const [weight, slack] = [Math.abs(this.weight.value()), this.weight.bound()];
    if (slack > ANY_ZERO && weight <= 2 * slack) return Infinity;
    return (this.total.bound() + Math.abs(this.value()) * slack) / (weight - slack) + ANY_ZERO;
  }
}

export class Norm implements Loop {
  private readonly powers: Sum;
  private largest = 0;

  constructor(
    private readonly dtype: DType,
    private readonly p: number,
  ) {
    this.powers = new Sum(dtype, p === 2 ? (item) => item * item : Math.abs);
  }

  add(item: Value): void {
    this.powers.add(item, 0, 0);
    this.largest = Math.max(this.largest, Math.abs(Number(item)));
  }

  value(): number {
    return this.p === Infinity ? this.largest : this.p === 2 ? Math.sqrt(this.powers.value()) : this.powers.value();
  }

  bound(): number {
    return this.p !== Infinity && this.largest < Infinity ? accuracyOf(this.dtype) * this.value() : 0;
  }
}

/** Holds for items between -700 and 700, whose exponentials a double can hold. */
export class LogSumExp extends Sum {
  constructor(dtype: DType) {
    super(dtype, Math.exp);
  }

  override value(): number {
    return this.count ? Math.log(super.value()) : -Infinity;
  }

  override bound(): number {
    return Number.isFinite(this.value()) ? accuracyOf(this.dtype) * (1 + Math.abs(this.value())) : 0;
  }
}

/** Each factor costs one rounding, in whatever order they are taken. */
export class Product implements Loop {
  private product = 1;
  private count = 0;

  constructor(private readonly dtype: DType) {}

  add(item: Value): void {
    this.product *= Number(item);
    this.count++;
  }

  value(): number {
    return this.product;
  }

  bound(): number {
    return Number.isFinite(this.product) ? this.count * epsilonOf(this.dtype) * Math.abs(this.product) : 0;
  }
}

/** A sum whose terms are products, so a term's error grows with the number of steps since it came in. */
export class Recurrence implements Loop {
  protected h = 0;
  private magnitude = 0;
  private agedMagnitude = 0;

  constructor(private readonly dtype: DType) {}

  add(item: Value, _: number, second: Value): void {
    const [a, b] = [Number(item), Number(second)];
    this.h = a * this.h + b;
    this.agedMagnitude = Math.abs(a) * (this.agedMagnitude + this.magnitude);
    this.magnitude = Math.abs(a) * this.magnitude + Math.abs(b);
  }

  value(): number {
    return this.h;
  }

  bound(): number {
    if (!Number.isFinite(this.h)) return 0;
    return accuracyOf(this.dtype) * this.magnitude + 2 * epsilonOf(this.dtype) * this.agedMagnitude + ANY_ZERO;
  }
}

export class MovingAverage extends Recurrence {
  private started = false;

  constructor(
    dtype: DType,
    private readonly alpha: number,
  ) {
    super(dtype);
  }

  override add(item: Value): void {
    super.add(1 - this.alpha, 0, (this.started ? this.alpha : 1) * Number(item));
    this.started = true;
  }

  override value(): number {
    return this.started ? this.h : NaN;
  }
}

/** As pandas has it with `adjust=True`. */
export class AdjustedAverage extends Recurrence {
  private weight = 0;

  constructor(
    dtype: DType,
    private readonly alpha: number,
  ) {
    super(dtype);
  }

  override add(item: Value): void {
    super.add(1 - this.alpha, 0, item);
    this.weight = (1 - this.alpha) * this.weight + 1;
  }

  override value(): number {
    return this.h / this.weight;
  }

  override bound(): number {
    return this.weight && super.bound() / this.weight;
  }
}
