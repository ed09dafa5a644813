// What `reduce`, `scan` and `pool` should give: a subject's loop, walked over lines, segments and windows.
import { isPresent } from '../support/data';
import { type Column, isFloat, type Items, type Value, valuesOf, wrap } from '../support/dtypes';
import { blankExpected, type Expected } from '../support/expect';
import { linesOf, reachOf, splitShape, type Windows, windowsOf } from './geometry';
import type { Loop, Subject } from './loop';
import { type Part, type PartOptions, partsOf, windowFinder } from './parts';

export type Primitive = 'reduce' | 'scan' | 'pool';

export interface FoldOptions extends PartOptions {
  readonly exclusive?: boolean;
  readonly reverse?: boolean;
  readonly total?: boolean;
  readonly mask?: Uint32Array;
  readonly skipNaN?: boolean;
  readonly fill?: number;
  /** Stands for a `map` that negates every item whose index is odd. Only for lone inputs of 32 or 64 bits. */
  readonly map?: boolean;
}

/** How many items the loops of one call may visit, when they start each window afresh. */
const VISITS = 1_500_000;
/** How many items may be tried for the windows of one call, where they differ in length. */
const SEARCHES = 4_000_000;
const LONGEST_FRESH_WINDOW = 8;

class Oracle {
  results: Required<Expected>[] = [];
  lacksFill = false;
  private loop: Loop;
  private present = 0;
  private readonly first: Items;
  private readonly second: Items | undefined;

  constructor(
    private readonly subject: Subject,
    private readonly columns: readonly Column[],
    private readonly options: FoldOptions,
  ) {
    [this.first, this.second] = columns.map(valuesOf) as [Items, Items?];
    this.loop = subject.loop();
  }

  reduce(): void {
    if (this.options.groups) return this.reduceGroups();
    const lines = linesOf(this.options, this.first.length);
    this.allocate(lines.length, this.subject.widensInReduce);
    lines.forEach(({ start, step, begin, end }, line) => {
      this.restart();
      for (let k = begin; k < end; k++) this.feed(start + k * step, k - begin);
      this.emitCounted(line, 0);
    });
  }

  scan(): void {
    if (this.options.groups) return this.scanGroups();
    const { exclusive, reverse, total } = this.options;
    this.allocate(this.first.length + (total ? 1 : 0));
    if (this.options.offsets?.length === 1) for (let i = 0; i < this.first.length; i++) this.emit(i);
    for (const { start, step, length, begin, end } of linesOf(this.options, this.first.length)) {
      this.restart();
      for (let turn = 0; turn < length; turn++) {
        const k = reverse ? length - 1 - turn : turn;
        if (exclusive) this.emit(start + k * step);
        if (k >= begin && k < end) this.feed(start + k * step, k - begin);
        if (!exclusive) this.emit(start + k * step);
      }
    }
    if (total) this.emit(this.first.length);
  }

  pool(): void {
    if (this.options.by || this.options.groups || this.options.offsets) return this.poolParts();
    const rank = Array.isArray(this.options.window) ? 2 : 1;
    const [outer, sizes, inner] = splitShape(this.options, this.first.length, rank);
    const across = windowsOf(this.options, sizes[rank - 1]!, rank - 1);
    const down = rank === 2 ? windowsOf(this.options, sizes[0]!) : windowsOf({}, 1);
    const [items, results] = [down.length * across.length, down.count * across.count];
    this.allocate(outer * results * inner);
    const slides = rank === 1 && this.loop.drop && across.size > LONGEST_FRESH_WINDOW;
    const visits = outer * results * inner * Math.min(items, down.size * across.size);
    for (let line = 0; line < outer * inner; line++) {
      const [block, lane] = [Math.floor(line / inner), line % inner];
      const [start, firstSlot] = [block * items * inner + lane, block * results * inner + lane];
      if (slides) this.slide(across, start, firstSlot, inner);
      else this.sample(down, across, start, firstSlot, inner, VISITS / visits);
    }
  }

  private reduceGroups(): void {
    const parts = partsOf(this.options, this.first.length);
    this.allocate(parts.length, this.subject.widensInReduce);
    parts.forEach(({ positions }, group) => {
      this.restart();
      for (const position of positions) this.feed(position, position);
      this.emitCounted(group, 0);
    });
  }

  private scanGroups(): void {
    const { exclusive, reverse } = this.options;
    for (const { positions } of this.allocateForItems()) {
      this.restart();
      for (const position of reverse ? [...positions].reverse() : positions) {
        if (exclusive) this.emit(position);
        this.feed(position, position);
        if (!exclusive) this.emit(position);
      }
    }
  }

  /** Of a long part, it works out only some of the windows. */
  private poolParts(): void {
    const { at } = this.options;
    const windowOf = windowFinder(this.options);
    if (at) this.allocate(at.items.length);
    for (const part of at ? partsOf(this.options, this.first.length) : this.allocateForItems()) {
      const count = at ? at.items.length : part.positions.length;
      const share = SEARCHES / (part.positions.length * this.results[0]!.values.length);
      for (let k = 0; k < count; k++) {
        const slot = at ? k : part.positions[k]!;
        if (this.passesOver(slot, k, count, share)) continue;
        this.restart();
        for (const position of windowOf(part, k)) this.feed(position, position - part.base);
        this.emitCounted(slot, 1);
      }
    }
  }

  /** One result an item. Those that are in no part have no value. */
  private allocateForItems(): Part[] {
    const parts = partsOf(this.options, this.first.length);
    const isMember = new Uint8Array(this.first.length);
    for (const { positions } of parts) for (const position of positions) isMember[position] = 1;
    this.allocate(isMember.length);
    isMember.forEach((member, position) => member || this.emitFill(position, Number.MAX_VALUE));
    return parts;
  }

  /** Whether result `k` of `count` lies outside an evenly spread `share` and both ends. It may then be anything. */
  private passesOver(slot: number, k: number, count: number, share: number): boolean {
    const isPassed = (k * 0.6180339887) % 1 > share && k > 1 && k < count - 2;
    if (isPassed) for (const { bounds } of this.results) bounds[slot] = Infinity;
    return isPassed;
  }

  /** Windows that lie `dilation` results apart share their items, so each such series is one moving queue. */
  private slide(windows: Windows, start: number, firstSlot: number, step: number): void {
    const { dilation, count } = windows;
    for (let series = 0; series < Math.min(dilation, count); series++) {
      let [tail, head] = [-Infinity, -Infinity];
      for (let j = series; j < count; j += dilation) {
        const [first, last] = reachOf(windows, j);
        if (first >= head) {
          this.restart();
          tail = head = first;
        }
        for (; tail < first; tail += dilation) this.feed(start + tail * step, tail, true);
        for (; head <= last; head += dilation) this.feed(start + head * step, head);
        this.emitCounted(firstSlot + j * step, 1);
      }
    }
  }

  /** Works out about `share` of the windows, evenly spread, and those at both ends. The others may be anything. */
  private sample(down: Windows, across: Windows, start: number, firstSlot: number, step: number, share: number): void {
    const count = down.count * across.count;
    for (let result = 0; result < count; result++) {
      const slot = firstSlot + result * step;
      if (this.passesOver(slot, result, count, share)) continue;
      const [top, bottom] = reachOf(down, Math.floor(result / across.count));
      const [left, right] = reachOf(across, result % across.count);
      this.restart();
      for (let row = top; row <= bottom; row += down.dilation) {
        const rowStart = row * across.length;
        for (let i = rowStart + left; i <= rowStart + right; i += across.dilation) this.feed(start + i * step, i);
      }
      this.emitCounted(slot, 1);
    }
  }

  private allocate(length: number, asDouble = false): void {
    this.results = this.subject.outputs.map(({ dtype }) => blankExpected(asDouble ? 'f64' : dtype, length));
  }

  private restart(): void {
    this.loop = this.subject.loop();
    this.present = 0;
  }

  private feed(position: number, index: number, drops = false): void {
    const { mask, map, skipNaN } = this.options;
    if (!isPresent(mask, position)) return;
    const item = map && index & 1 ? this.negated(this.first[position]!) : this.first[position]!;
    const second = this.second ? this.second[position]! : 0;
    if (skipNaN && (Number.isNaN(item) || Number.isNaN(second))) return;
    this.present += drops ? -1 : 1;
    if (drops) this.loop.drop!(item, index, second);
    else this.loop.add(item, index, second);
  }

  private negated(item: Value): Value {
    const { dtype } = this.columns[0]!;
    return isFloat(dtype) ? -item : wrap(dtype, -BigInt(item));
  }

  private emit(slot: number): void {
    for (let field = 0; field < this.results.length; field++) {
      const { values, bounds } = this.results[field]!;
      values[slot] = this.loop.value(field);
      if (this.loop.bound) bounds[slot] = this.loop.bound(field);
    }
  }

  private emitCounted(slot: number, byDefault: number): void {
    const { minCount = byDefault } = this.options;
    if (this.present >= minCount) this.emit(slot);
    else this.emitFill(slot, minCount);
  }

  private emitFill(slot: number, minCount: number): void {
    const { fill } = this.options;
    const { needsNoFill = 0, loop, outputs } = this.subject;
    this.results.forEach(({ dtype, values }, field) => {
      const given = outputs[field]!.name === 'index' ? undefined : fill;
      if (isFloat(dtype)) values[slot] = given ?? NaN;
      else values[slot] = given === undefined ? loop().value(field) : wrap(dtype, BigInt(given));
      this.lacksFill ||= !isFloat(dtype) && fill === undefined && minCount > needsNoFill;
    });
  }
}

/** One `Expected` for each field of the result. `lacksFill` says that the call must fail for want of a `fill`. */
export function expectedFold(
  primitive: Primitive,
  subject: Subject,
  columns: readonly Column[],
  options: FoldOptions = {},
): Expected[] & { lacksFill: boolean } {
  const oracle = new Oracle(subject, columns, options);
  oracle[primitive]();
  return Object.assign(oracle.results, { lacksFill: oracle.lacksFill });
}
