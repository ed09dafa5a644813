// Lays a call's arrays out between guard items, on the host or the device, and checks afterwards what was touched.
import type { Context, DeviceArray, Options } from './api';
import { bytesOf, type Column, type DType, isFloat, isHalf, type Items, newItems } from './dtypes';
import { type Expected, expectItems, expectThat, show } from './expect';

export interface Placement {
  readonly home: 'host' | 'device';
  /** How many items past a 256-byte boundary the inputs start. */
  readonly input: number;
  /** The same for `out`; or that the call makes its result; or that it overwrites its input, where it can. */
  readonly out: number | 'new' | 'in place';
}

/** Cases go round this list. Its length is prime, so that no sweep falls into step with it. */
export const PLACEMENTS: readonly Placement[] = [
  { home: 'device', input: 0, out: 0 },
  { home: 'device', input: 1, out: 2 },
  { home: 'host', input: 0, out: 'new' },
  { home: 'device', input: 3, out: 'in place' },
  { home: 'device', input: 0, out: 'new' },
  { home: 'host', input: 3, out: 1 },
  { home: 'device', input: 4, out: 7 },
  { home: 'device', input: 0, out: 'in place' },
  { home: 'device', input: 2, out: 0 },
  { home: 'host', input: 1, out: 'in place' },
  { home: 'device', input: 0, out: 1 },
];

const GUARD_ITEMS = 256;
const POISON = 0x7b;
const NAN_BYTE = 0xff;

export type Staged = Items | DeviceArray;

interface Slot {
  readonly role: string;
  readonly whole: Staged;
  readonly view: Staged;
  readonly before: Items;
  readonly start: number;
  /** How many items of the view the call may change. */
  writable: number;
}

function readBack(array: Staged): Items | Promise<Items> {
  return ArrayBuffer.isView(array) ? (array as Items) : array.read();
}

function firstChange(before: Items, after: Items, begin: number, end: number): number {
  const size = before.byteLength / before.length;
  const [old, now] = [bytesOf(before), bytesOf(after)];
  for (let byte = begin * size; byte < end * size; byte++) if (old[byte] !== now[byte]) return Math.floor(byte / size);
  return -1;
}

export class Stage {
  private readonly slots: Slot[] = [];
  private readonly results: DeviceArray[] = [];

  constructor(
    private readonly ctx: Context,
    readonly placement: Placement,
  ) {}

  /** Each further input lies one item further off, unless the first is aligned. */
  input({ dtype, items }: Column): Promise<Staged> {
    const offset = this.placement.input && this.placement.input + this.slots.length;
    return this.place(`input ${this.slots.length}`, dtype, items.length, offset, items);
  }

  /** A mask or offsets, if there are any. */
  async words(items: Uint32Array | Int32Array | undefined): Promise<Staged | undefined> {
    return items && this.input({ dtype: items instanceof Int32Array ? 'i32' : 'u32', items });
  }

  /** A poisoned `out`. */
  output(dtype: DType, length: number): Promise<Staged> {
    const { out } = this.placement;
    return this.place('out', dtype, length, typeof out === 'number' ? out : 5);
  }

  /** The `out` that the placement asks for: none, a poisoned one, or `input` if it will do. */
  async outFor(dtype: DType, length: number, input?: Staged): Promise<Staged | undefined> {
    if (this.placement.out === 'new') return undefined;
    if (this.placement.out !== 'in place' || !input) return this.output(dtype, length);
    this.allow(input, length);
    return input;
  }

  /** Says that only the first `count` items of `view` may change. */
  allow(view: Staged, count: number): void {
    this.slots.find((slot) => slot.view === view)!.writable = count;
  }

  /** The option that says what a host array of halves holds. */
  dtypeOption(dtype: DType): Options {
    return isHalf(dtype) && this.placement.home === 'host' ? { dtype } : {};
  }

  /** The items of a result, which must live where the inputs do. */
  async fetch(result: unknown, dtype: DType, what = 'the result'): Promise<unknown> {
    if (this.placement.home === 'host') return result;
    const array = result as DeviceArray | undefined;
    if (typeof array?.read !== 'function') throw new Error(`${what} should be a device array, but is ${show(result)}`);
    expectThat(array.dtype === dtype, `${what} has the dtype ${array.dtype}, not ${dtype}`);
    if (!this.slots.some((slot) => slot.view === array)) this.results.push(array);
    return array.read();
  }

  async expect(result: unknown, expected: Expected, what?: string): Promise<void> {
    expectItems(await this.fetch(result, expected.dtype, what), expected, what);
  }

  async expectGuardsWhole(): Promise<void> {
    const contents = await Promise.all(this.slots.map((slot) => readBack(slot.whole)));
    this.slots.forEach(({ role, view, before, start, writable }, slot) => {
      const after = contents[slot]!;
      let changed = firstChange(before, after, 0, start);
      if (changed < 0) changed = firstChange(before, after, start + writable, before.length);
      expectThat(
        changed < 0,
        `item ${changed - start} of ${role}, a view of ${view.length}, was overwritten with ${show(after[changed])}`,
      );
    });
  }

  dispose(): void {
    for (const array of [...this.results, ...this.slots.map((slot) => slot.whole)]) {
      if (!ArrayBuffer.isView(array)) array.dispose();
    }
  }

  private async place(role: string, dtype: DType, length: number, offset: number, items?: Items): Promise<Staged> {
    const start = GUARD_ITEMS + offset;
    const before = newItems(dtype, start + length + GUARD_ITEMS);
    bytesOf(before).fill(items && isFloat(dtype) ? NAN_BYTE : POISON);
    if (items) bytesOf(before.subarray(start)).set(bytesOf(items));
    const whole = this.placement.home === 'host' ? before.slice() : await this.ctx.alloc(dtype, before.length);
    if (!ArrayBuffer.isView(whole)) await whole.write(before);
    const view = whole.subarray(start, start + length);
    this.slots.push({ role, whole, view, before, start, writable: items ? 0 : length });
    return view;
  }
}
