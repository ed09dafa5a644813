// Loops for the spreads. Their bounds go by the spread alone, however large the mean.
import type { DType, Value } from '../support/dtypes';
import { WideSum } from './floats';
import { ANY_ZERO, type Loop, spreadAccuracyOf } from './loop';

/** The sum of products of deviations. Items count from the first one, which is exact for 64-bit integers too. */
class Scatter {
  count = 0;
  private origin: [Value, Value] | undefined;
  private notFinite = 0;
  private readonly sums = [new WideSum(), new WideSum()] as const;
  private readonly products = new WideSum();

  tally(first: Value, second: Value, sign: number): void {
    this.count += sign;
    if (!Number.isFinite(Number(first)) || !Number.isFinite(Number(second))) return void (this.notFinite += sign);
    const [a, b] = (this.origin ??= [first, second]) as [number, number];
    const [x, y] = [Number((first as number) - a), Number((second as number) - b)];
    this.sums[0].add(sign * x);
    this.sums[1].add(sign * y);
    this.products.addProduct(sign * x, y);
  }

  value(): number {
    const { count, products } = this;
    if (this.notFinite) return NaN;
    if (count <= 1) return 0;
    const [[a, b], scatter] = [this.sums, new WideSum()];
    scatter.addProduct(count, products.high);
    scatter.addProduct(-a.high, b.high);
    scatter.add(count * products.low - a.high * b.low - a.low * b.high);
    return scatter.high / count;
  }
}

export class Spread implements Loop {
  private readonly scatter = new Scatter();
  /** The latest item, and how often it came in a row. Sums from a distant origin leave a trace where all are equal. */
  private latest = { item: NaN as Value, repeats: 0 };

  constructor(
    private readonly dtype: DType,
    private readonly ddof: number,
    private readonly squared: boolean,
  ) {}

  add(item: Value): void {
    this.scatter.tally(item, item, 1);
    if (item !== this.latest.item) this.latest = { item, repeats: 0 };
    this.latest.repeats++;
  }

  drop(item: Value): void {
    this.scatter.tally(item, item, -1);
  }

  value(): number {
    const { scatter, ddof } = this;
    const most = this.latest.repeats >= scatter.count ? 0 : Infinity;
    const variance = scatter.count > ddof ? Math.min(Math.max(scatter.value(), 0), most) / (scatter.count - ddof) : NaN;
    return this.squared ? variance : Math.sqrt(variance);
  }

  bound(): number {
    return (this.squared ? 2 : 1) * spreadAccuracyOf(this.dtype) * this.value() + ANY_ZERO;
  }
}

/** Its bound goes by the product of the two deviations. */
export class Covariance implements Loop {
  protected readonly scatters = { aa: new Scatter(), ab: new Scatter(), bb: new Scatter() };

  constructor(
    protected readonly dtype: DType,
    private readonly ddof = 0,
  ) {}

  add(a: Value, _: number, b: Value): void {
    this.scatters.aa.tally(a, a, 1);
    this.scatters.ab.tally(a, b, 1);
    this.scatters.bb.tally(b, b, 1);
  }

  value(): number {
    const { ab } = this.scatters;
    return ab.count > this.ddof ? ab.value() / (ab.count - this.ddof) : NaN;
  }

  bound(): number {
    return (2 * spreadAccuracyOf(this.dtype) * this.deviations()) / (this.scatters.ab.count - this.ddof) + ANY_ZERO;
  }

  protected deviations(): number {
    return Math.sqrt(this.scatters.aa.value()) * Math.sqrt(this.scatters.bb.value());
  }
}

export class Correlation extends Covariance {
  override value(): number {
    return this.deviations() > 0 ? this.scatters.ab.value() / this.deviations() : NaN;
  }

  override bound(): number {
    return 2 * spreadAccuracyOf(this.dtype);
  }
}
