// Sort: the short lines in one phase, and then rounds that split the long ranges. kernels/sort.ts explains the phases.
import { itemBytes, NO_INDEX, type SortPlan } from '@upsweep/core/backend';
import { ADDRESS } from '../codegen/addresses';
import type { Run, Side } from '../kernels/parts/radix';
import { segmentSizes } from '../kernels/parts/segments';
import { THREAD } from '../kernels/parts/sort-range';
import { type Chunk, CHUNK, CHUNK_FIELDS, type SortSizes, writeSort } from '../kernels/sort';
import { SORT } from '../tuning';
import { countTiles, type Launch, type Phase } from './launch';

/** Items to sort, and where they lie. */
type Span = Record<keyof Run, number>;
type Addresses = Record<keyof Side, number>;

export function planner(plan: SortPlan<unknown>, lineLength: number, threads: number): Launch {
  const { geometry, kernel } = plan;
  const items = plan.inputs[0]!.length;
  const [keyBytes, valueBytes] = [itemBytes(kernel.inputs[0]!), kernel.outputs.length > 1 ? 4 : 0];
  const { least, most } = SORT.rangeItems;
  const rangeItems = Math.max(least, Math.min(most, Math.floor(items / threads / 2)));
  const chunkItems = Math.max(least, rangeItems >> 1);
  const mayBeLong = geometry.length > rangeItems;
  const needsNoSpare = !mayBeLong && geometry.kind === 'axis';
  const localItems = needsNoSpare
    ? geometry.length
    : Math.min(rangeItems, Math.floor((items * SORT.localShare) / threads));

  const spareKeys = mayBeLong ? Math.floor(items / chunkItems) * CHUNK.bytes : 0;
  const spareValues = spareKeys + items * keyBytes;
  const sizes = { ...segmentSizes(geometry, lineLength), rangeItems, localItems, spareKeys, spareValues };
  const tasks = countTiles(sizes.length);
  const lines = { name: 'lines', tasks, taskItems: (SORT.topPasses * sizes.length) / tasks };
  return {
    variant: `sort ${geometry.kind}`,
    write: () => writeSort(plan, sizes),
    sizes,
    phases: [lines],
    *rounds(words) {
      const rounds = new Rounds(words, plan, sizes, chunkItems);
      let spans = rounds.longLines();
      if (!spans) return;
      if (spans.length < sizes.segments || geometry.kind === 'segments') yield [lines];
      while (spans.length) spans = yield* rounds.split(spans);
    },
    maxThreads: needsNoSpare ? geometry.outer : threads,
    sharedBytes: needsNoSpare ? 0 : spareValues + items * valueBytes,
    slotBytes: 0,
    threadBytes: THREAD.spare + localItems * (keyBytes + valueBytes),
  };
}

class Rounds {
  readonly #shared: number;
  readonly #input: Addresses;
  readonly #output: Addresses;

  constructor(
    private readonly words: Uint32Array,
    private readonly plan: SortPlan<unknown>,
    private readonly sizes: SortSizes,
    private readonly chunkItems: number,
  ) {
    const [inputs, outputs] = [plan.inputs.length, plan.outputs.length];
    this.#shared = words[ADDRESS.shared / 4]!;
    this.#input = { keys: this.#column(0), values: this.#column(inputs - 1) };
    this.#output = { keys: this.#column(inputs), values: this.#column(inputs + outputs - 1) };
  }

  /** The lines that one thread does not sort, or nothing if bad offsets would make lines overlap. */
  longLines(): Span[] | undefined {
    const { plan, words } = this;
    const { length, segments, rowLength, rangeItems } = this.sizes;
    const isRagged = plan.geometry.kind === 'segments';
    const spans: Span[] = [];
    if (!isRagged && rowLength <= rangeItems) return spans;
    const offsets = isRagged ? this.#column(plan.inputs.length + plan.outputs.length) / 4 : 0;
    const isNumbered = plan.outputs.length > plan.inputs.length;
    for (let segment = 0, begin = isRagged ? words[offsets]! : 0; segment < segments; segment++) {
      const end = isRagged ? words[offsets + segment + 1]! : begin + rowLength;
      if (end < begin || end > length) return undefined;
      if (end - begin > rangeItems) spans.push({ ...this.#input, origin: isNumbered ? begin : NO_INDEX, begin, end });
      begin = end;
    }
    return spans;
  }

  /** Splits each span by its top digit and sorts the short buckets. Gives the long ones that are not yet done. */
  *split(spans: readonly Span[]): Generator<Phase[], Span[]> {
    let next = this.#shared;
    const records = spans.map((span) => {
      const count = span.end - span.begin;
      const chunks = Math.floor(count / this.chunkItems);
      const [first, last] = [next, next + (chunks - 1) * CHUNK.bytes];
      const cut = (chunk: number): number => span.begin + Math.round((count / chunks) * chunk);
      next = last + CHUNK.bytes;
      return Array.from({ length: chunks }, (_, chunk) => {
        const record = first + chunk * CHUNK.bytes;
        this.#write(record, { ...span, begin: cut(chunk), end: cut(chunk + 1), first, last });
        return record;
      });
    });
    const tasks = (next - this.#shared) / CHUNK.bytes;
    const overChunks = (name: string, passes: number): Phase => ({ name, tasks, taskItems: passes * this.chunkItems });

    yield [overChunks('survey', 1 / 4)];
    const digits = spans.map((span, at) => this.#pickDigit(span, records[at]!));
    yield [overChunks('count', 1), overChunks('places', 1), overChunks('move', 1), overChunks('buckets', 2)];

    const long: Span[] = [];
    digits.forEach(({ to, mask, isLast }, at) => {
      const ends = (records[at]!.at(-1)! + CHUNK.counters) / 4;
      for (let digit = 0, { begin } = spans[at]!; digit <= mask && !isLast; digit++) {
        const end = this.words[ends + digit]!;
        if (end - begin > this.sizes.rangeItems) long.push({ ...to, origin: NO_INDEX, begin, end });
        begin = end;
      }
    });
    return long;
  }

  /** Tells a span's chunks what to split by, and where to. Keys that are all equal get a mask of 0, and are copied. */
  #pickDigit(span: Span, records: readonly number[]): { to: Addresses; mask: number; isLast: boolean } {
    const bitsOf = (field: 'lowBits' | 'highBits'): number =>
      records.reduce((bits, record) => bits | this.words[record / 4 + CHUNK_FIELDS.indexOf(field)]!, 0);
    const [low, high] = [bitsOf('lowBits'), bitsOf('highBits')];
    const top = high ? 64 - Math.clz32(high) : 32 - Math.clz32(low);
    const bottom = top && (low ? 31 - Math.clz32(low & -low) : 63 - Math.clz32(high & -high));
    const shift = Math.max(bottom, top - SORT.splitBits);
    const mask = (1 << (top - shift)) - 1;

    const output = this.#output;
    const toOutput = !mask || (span.keys !== output.keys && span.values !== output.values);
    const spare = { keys: this.#shared + this.sizes.spareKeys, values: this.#shared + this.sizes.spareValues };
    const to = toOutput ? output : spare;
    for (const record of records) this.#write(record, { toKeys: to.keys, toValues: to.values, shift, mask });
    return { to, mask, isLast: toOutput && shift === bottom };
  }

  #column(column: number): number {
    return this.words[ADDRESS.columns / 4 + 2 * column]!;
  }

  #write(record: number, chunk: Partial<Chunk<number>>): void {
    CHUNK_FIELDS.forEach((field, word) => {
      if (field in chunk) this.words[record / 4 + word] = chunk[field]!;
    });
  }
}
