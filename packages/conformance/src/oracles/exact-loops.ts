// Loops for the operators whose results do not round.
import { type DType, isFloat, NO_INDEX, rangeOf, type Value, wrap } from '../support/dtypes';
import type { Loop } from './loop';

/** Sums terms of up to 32 bits, exactly while the sum is below 2^53. The result array wraps it. */
export class SmallSum implements Loop {
  private sum = 0;

  constructor(private readonly counts = false) {}

  add(item: Value): void {
    this.sum += this.counts ? 1 : (item as number);
  }

  drop(item: Value): void {
    this.sum -= this.counts ? 1 : (item as number);
  }

  value(): number {
    return this.sum;
  }
}

export type IntegerStep = (running: bigint, item: bigint, second: bigint) => bigint;

export class IntegerLoop implements Loop {
  constructor(
    private readonly dtype: DType,
    private running: bigint,
    private readonly step: IntegerStep,
  ) {}

  add(item: Value, _: number, second: Value): void {
    this.running = BigInt.asIntN(64, this.step(this.running, BigInt(item), BigInt(second)));
  }

  value(): Value {
    return wrap(this.dtype, this.running);
  }
}

function isBelow(a: Value, b: Value): boolean {
  return a < b || (Object.is(a, -0) && Object.is(b, 0));
}

/** The lowest or the highest item as field 0, and its index as field 1. */
export class Best implements Loop {
  /** The best item, then the best of those after it, and so on: who is next when the best is dropped. */
  private readonly items: Value[] = [];
  private readonly indices: number[] = [];
  private head = 0;

  constructor(
    private readonly highest: boolean,
    private readonly ofNoItems: Value,
  ) {}

  static of(dtype: DType, highest: boolean): () => Best {
    const ofNoItems = rangeOf(dtype)[highest ? 0 : 1];
    return () => new Best(highest, ofNoItems);
  }

  add(item: Value, index: number): void {
    const { items, indices } = this;
    while (items.length > this.head && this.beats(item, index, items[items.length - 1]!, indices[items.length - 1]!)) {
      items.pop();
      indices.pop();
    }
    items.push(item);
    indices.push(index);
  }

  drop(_: Value, index: number): void {
    if (this.indices[this.head] === index) this.head++;
  }

  value(field: number): Value {
    return field ? (this.indices[this.head] ?? NO_INDEX) : (this.items[this.head] ?? this.ofNoItems);
  }

  private beats(item: Value, index: number, rival: Value, rivalIndex: number): boolean {
    if (Object.is(item, rival)) return index < rivalIndex;
    return Number.isNaN(item) || (this.highest ? isBelow(rival, item) : isBelow(item, rival));
  }
}

export class Extent implements Loop {
  constructor(private readonly ends: readonly [Best, Best]) {}

  add(item: Value, index: number): void {
    for (const end of this.ends) end.add(item, index);
  }

  drop(item: Value, index: number): void {
    for (const end of this.ends) end.drop(item, index);
  }

  value(field: number): Value {
    return this.ends[field]!.value(0);
  }
}

export class End implements Loop {
  private item: Value | undefined;

  constructor(
    private readonly dtype: DType,
    private readonly last: boolean,
  ) {}

  add(item: Value): void {
    if (this.last || this.item === undefined) this.item = item;
  }

  value(): Value {
    return this.item ?? (isFloat(this.dtype) ? NaN : wrap(this.dtype, 0n));
  }
}
