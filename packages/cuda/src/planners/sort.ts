// Sorts. By its length a line or segment goes to a thread's network, to one block, or to Onesweep.
import { itemBytes, type SortPlan, type Storage } from '@upsweep/core/backend';
import type { Code } from '../codegen/code';
import type { Variant } from '../codegen/unit';
import { itemsOf } from './items';
import type { Column, Launch, Memory, Struct } from './launch';
import type { Planner } from './planner';
import { ceilDiv, ceilPowerOfTwo, clamp, floorCount, floorPowerOfTwo } from './sizes';

const RADIX = 256;
/** The sizes of `Survey` and `LongTile` in `sorting.cu`. */
const SURVEY_WORDS = 20;
const LONG_TILE_WORDS = 3;

/** Onesweep posts places with a tile's size added, in 32 bits. */
export const supportsSort = ({ geometry }: SortPlan<unknown>): boolean => itemsOf(geometry) <= 2 ** 32 - 2 ** 17;

interface Tile {
  readonly threads: number;
  readonly ITEMS: number;
  readonly items: number;
  readonly sharedBytes: number;
  readonly registers: number;
  /** Whether shared memory has room for all the items that its shape asks for. */
  readonly isWhole: boolean;
}

type Pairs = Readonly<Record<'keys' | 'values', Column | undefined>>;

/** What starts as zeros: the survey, and after it the bins of each line. */
type Zeroed = Readonly<Record<'all' | 'survey' | 'bins', Column>>;

const sameStart = (a: Column, b: Column): boolean =>
  a.buffer === b.buffer && a.offset * itemBytes(a.storage) === b.offset * itemBytes(b.storage);

class SortPlanner {
  /** The rank alone: kernels reach the values through their job. */
  readonly #code: Code;
  readonly #key: Storage;
  readonly #moves: boolean;
  readonly #items: number;
  readonly #spans: number;
  /** What every job starts with. */
  readonly #pairs: { from: Pairs; to: Pairs };
  readonly #spansStruct: Struct;

  constructor(
    private readonly planner: Planner,
    code: Code,
    private readonly plan: SortPlan<Memory>,
  ) {
    const { geometry, inputs, outputs } = plan;
    const offsets = geometry.kind === 'segments' ? geometry.offsets : undefined;
    this.#key = code.inputs[0]!;
    this.#code = { ...code, inputs: [this.#key], outputs: [this.#key] };
    this.#moves = outputs.length > 1;
    this.#items = itemsOf(geometry);
    this.#spans = geometry.kind === 'axis' ? geometry.outer : geometry.offsets.length - 1;
    this.#pairs = { from: { keys: inputs[0], values: inputs[1] }, to: { keys: outputs[0], values: outputs[1] } };
    this.#spansStruct = { offsets, count: this.#spans, length: geometry.length };
  }

  lines(): Launch[] {
    const { length } = this.plan.geometry;
    const { network, blocks, fewLines } = this.planner.tuning.sort;
    // Lines that are too few to fill the device are spread over more threads each.
    const few = this.#spans < fewLines * this.planner.device.multiprocessors;
    if (length <= network.longest && this.#spans >= 32) {
      const size = Math.max(network.shortest, ceilPowerOfTwo(length));
      return [this.#network(size, size)];
    }
    const tile = (few ? [blocks[1]!] : blocks).map((shape) => this.#tile(shape)).find(({ items }) => length <= items);
    if (tile) return [this.#block(tile, this.#spans, { list: undefined, survey: undefined, size: 0 })];
    const sweep = this.#sweepTile(length);
    return this.#sweep(sweep, this.#zeroed(this.#spans), this.#spare(), this.#spans * ceilDiv(length, sweep.items));
  }

  /** Only the device knows the lengths, so every kernel that could have work is launched. */
  segments(): Launch[] {
    const { network, blocks, lists } = this.planner.tuning.sort;
    const tiles = blocks.map((shape) => this.#tile(shape));
    const mostLongerThan = (length: number): number => Math.min(this.#spans, Math.floor(this.#items / (length + 1)));
    const longSegments = mostLongerThan(tiles.at(-1)!.items);
    const zeroed = this.#zeroed(longSegments);
    const { survey } = zeroed;

    // The lists have done their work before Onesweep writes its spare copy, so they can lie there.
    const capacities = tiles.map((_, size) => mostLongerThan(tiles[size - 1]?.items ?? network.longest));
    const startOf = (size: number): number => capacities.slice(0, size).reduce((sum, capacity) => sum + capacity, 0);
    const spare = longSegments ? this.#spare() : undefined;
    const room = spare?.keys ?? this.#reserve('u32', startOf(tiles.length));
    const listed = capacities.map((capacity, size) => ({
      segments: capacity ? ({ ...room!, storage: 'u32', offset: startOf(size) } as const) : undefined,
      capacity,
      longest: tiles[size]!.items,
    }));
    // Segments that no block holds are as long as this on average, or longer.
    const sweep = this.#sweepTile(Math.max(this.#items / this.#spans, tiles.at(-1)!.items));
    const tileCapacity = longSegments && longSegments + Math.floor(this.#items / sweep.items);
    const longTiles = this.#reserve('u32', tileCapacity * LONG_TILE_WORDS);
    const listing: Launch = {
      ...this.#launch('listSegments', lists.threads, {}),
      blocks: (resident) => Math.min(resident, ceilDiv(Math.max(this.#spans, this.#items / 16), lists.threads)),
      clears: zeroed.all,
      job: {
        ...{ ...this.#pairs, spans: this.#spansStruct, survey, lists: { ...listed } as unknown as Struct, longTiles },
        ...{ tileCapacity, tileItems: sweep.items, shortest: network.longest + 1 },
      },
    };
    return [
      listing,
      this.#network(network.shortest, network.longest),
      ...listed.flatMap(({ segments: list, capacity }, size) =>
        list ? [this.#block(tiles[size]!, (resident) => Math.min(resident, capacity), { list, survey, size })] : [],
      ),
      ...(longTiles ? this.#sweep(sweep, zeroed, spare!, tileCapacity, longTiles) : []),
    ];
  }

  #reserve(storage: Storage, length: number): Column | undefined {
    return length > 0
      ? { buffer: this.planner.reserve(length * itemBytes(storage)), storage, offset: 0, length }
      : undefined;
  }

  #launch(
    skeleton: Variant['skeleton'],
    threads: number,
    constants: Variant['constants'],
    registers?: number,
  ): Pick<Launch, 'variant' | 'columns'> {
    const { inputs, outputs, activeLength } = this.plan;
    const bounds = this.planner.bounds(this.#code, threads, registers);
    return {
      variant: { code: this.#code, skeleton, bounds, constants: { VALUES: this.#moves, ...constants } },
      columns: { inputs: [inputs[0]!], outputs: [outputs[0]!], activeLength },
    };
  }

  /** A tile of at most this shape. Where shared memory is short, threads hold fewer items. */
  #tile({ threads, threadBytes, registers }: { threads: number; threadBytes: number; registers: number }): Tile {
    const pairBytes = itemBytes(this.#key) + (this.#moves ? 4 : 0);
    const bytesOf = (items: number): number => threads * (items * pairBytes + (RADIX * 4) / 32) + 32;
    const wanted = floorCount(threadBytes / pairBytes);
    let ITEMS = wanted;
    while (ITEMS > 1 && !this.planner.fits(this.#code, bytesOf(ITEMS))) ITEMS--;
    return {
      threads,
      ITEMS,
      items: threads * ITEMS,
      sharedBytes: bytesOf(ITEMS),
      registers,
      isWhole: ITEMS === wanted,
    };
  }

  #network(SHORTEST: number, LONGEST: number): Launch {
    const { threads } = this.planner.tuning.sort.network;
    const keyBytes = itemBytes(this.#key);
    return {
      ...this.#launch('sortNetwork', threads, { SHORTEST, LONGEST }, 32 + LONGEST * (keyBytes / 4 + 2)),
      blocks: ceilDiv(this.#spans, threads),
      sharedBytes: threads * (LONGEST + 1) * keyBytes,
      job: { ...this.#pairs, spans: this.#spansStruct },
    };
  }

  #block({ threads, ITEMS, sharedBytes, registers }: Tile, blocks: Launch['blocks'], list: Struct): Launch {
    return {
      ...this.#launch('sortBlock', threads, { ITEMS, UNIFORM_TILES: false }, registers),
      blocks,
      sharedBytes,
      job: { ...this.#pairs, spans: this.#spansStruct, ...list },
    };
  }

  get #inPlace(): boolean {
    return this.plan.inputs.some((input) => this.plan.outputs.some((output) => sameStart(input, output)));
  }

  /** See `passesThatRun` in `sort-sweep.cu`. */
  get #passes(): number {
    const digits = Math.max(1, ceilDiv(this.plan.bits, 8));
    return this.#inPlace ? digits + (digits % 2) : digits;
  }

  #zeroed(lines: number): Zeroed {
    const all = this.#reserve('u32', SURVEY_WORDS + lines * this.#passes * RADIX)!;
    return { all, survey: all, bins: { ...all, offset: SURVEY_WORDS } };
  }

  /** Larger tiles write longer runs. They must fit whole, be enough to fill the device, and be filled by the lines. */
  #sweepTile(length: number): Tile {
    const { tiles: shapes, leastTiles } = this.planner.tuning.sort.sweep;
    const tiles = shapes.map((shape) => this.#tile(shape));
    const most = Math.min(this.#items / (leastTiles * this.planner.device.multiprocessors), length / 2);
    return tiles.find(({ items, isWhole }) => isWhole && items <= most) ?? tiles.at(-1)!;
  }

  /** The copy that passes write by turns with the output. */
  #spare(): Pairs {
    const items = this.#passes > 1 ? this.#items : 0;
    return { keys: this.#reserve(this.#key, items), values: this.#reserve('u32', this.#moves ? items : 0) };
  }

  #sweep(tile: Tile, zeroed: Zeroed, spare: Pairs, tiles: number, longTiles?: Column): Launch[] {
    const { look: LOOK, binBytes } = this.planner.tuning.sort.sweep;
    const passes = this.#passes;
    const COPIES = clamp(
      floorPowerOfTwo(Math.min(binBytes, tile.sharedBytes) / (itemBytes(this.#key) * RADIX * 4)),
      1,
      32,
    );
    const constants = { ITEMS: tile.ITEMS, UNIFORM_TILES: true, COPIES, LOOK };
    const job = {
      ...this.#pairs,
      spare,
      spans: this.#spansStruct,
      survey: zeroed.survey,
      bins: zeroed.bins,
      longTiles,
      passes,
      inPlace: +this.#inPlace,
    };
    const launch = {
      ...this.#launch('sortSweep', tile.threads, constants, tile.registers),
      blocks: (resident: number) => Math.min(resident, tiles),
    };
    return [
      {
        ...launch,
        helper: 1,
        sharedBytes: COPIES * itemBytes(this.#key) * RADIX * 4,
        // With segments, the listing has cleared it and written to it since.
        clears: longTiles ? undefined : zeroed.all,
        job: { ...job, byte: 0 },
      },
      ...Array.from({ length: passes }, (_, byte) => ({
        ...launch,
        sharedBytes: tile.sharedBytes,
        postedBytes: (tiles + LOOK) * RADIX * 4,
        job: { ...job, byte },
      })),
    ];
  }
}

export function planSort(planner: Planner, code: Code, plan: SortPlan<Memory>): Launch[] {
  const sort = new SortPlanner(planner, code, plan);
  return plan.geometry.kind === 'axis' ? sort.lines() : sort.segments();
}
