// Sorts. By its length a line or segment is sorted by counting, by one workgroup, or a digit at a time by many.
import { itemBytes, type SortPlan, type Storage } from '@upsweep/core/backend';
import { sortCode } from '../codegen/keys';
import ballots from '../kernels/blocks/ballots.wgsl?raw';
import agreedShader from '../kernels/agreed.wgsl?raw';
import peersShader from '../kernels/peers.wgsl?raw';
import chunksShader from '../kernels/sort/chunks.wgsl?raw';
import commonShader from '../kernels/sort/common.wgsl?raw';
import countShader from '../kernels/sort/count.wgsl?raw';
import linesShader from '../kernels/sort/lines.wgsl?raw';
import listShader from '../kernels/sort/list.wgsl?raw';
import scatterShader from '../kernels/sort/scatter.wgsl?raw';
import segmentsShader from '../kernels/sort/segments.wgsl?raw';
import startsShader from '../kernels/sort/starts.wgsl?raw';
import ballotTeams from '../kernels/sort/teams-ballot.wgsl?raw';
import maskTeams from '../kernels/sort/teams-mask.wgsl?raw';
import tileShader from '../kernels/sort/tile.wgsl?raw';
import tinyShader from '../kernels/sort/tiny.wgsl?raw';
import wholeShader from '../kernels/sort/whole.wgsl?raw';
import type { SortTuning } from '../tuning';
import { type Backing, launchFold, totalSlots, wordOperator } from './flow';
import { type Column, type Columns, type Launch, type Planner } from './planner';
import { fill } from './words';

const RADIX = 256;
/** The words before the lists: see `segments.wgsl`. */
const LIST_HEAD = 4;
/** Room in workgroup memory for `shifts`, and for the small variables. */
const SPARE_BYTES = 4 * RADIX + 256;

interface Pairs {
  readonly keys: Column;
  readonly values: Column | undefined;
}

/** What `tile.wgsl` needs, and how many items a tile has. */
interface Tile extends Pick<Launch, 'shaders' | 'threads' | 'constants'> {
  readonly items: number;
}

const sameStart = (a: Column, b: Column): boolean =>
  a.buffer === b.buffer && a.offset * itemBytes(a.storage) === b.offset * itemBytes(b.storage);

class SortPlanner {
  readonly #tuning: SortTuning;
  readonly #from: Pairs;
  readonly #to: Pairs;
  readonly #items: number;
  readonly #spans: number;
  /** The words of a key and its value. */
  readonly #words: number;
  /** What `lines.wgsl` or `segments.wgsl` reads. */
  #reads: Columns;

  constructor(
    private readonly planner: Planner,
    private readonly plan: SortPlan<Backing>,
  ) {
    const { geometry, inputs, outputs, activeLength } = plan;
    this.#tuning = planner.target.tuning.sort;
    this.#from = { keys: inputs[0]!, values: inputs[1] };
    this.#to = { keys: outputs[0]!, values: outputs[1] };
    this.#spans = geometry.kind === 'axis' ? geometry.outer : geometry.offsets.length - 1;
    this.#items = geometry.kind === 'axis' ? geometry.outer * geometry.length : geometry.length;
    this.#words = outputs.reduce((sum, { storage }) => sum + itemBytes(storage) / 4, 0);
    this.#reads =
      geometry.kind === 'axis'
        ? { ...(activeLength && { active_length: activeLength }) }
        : { offsets: geometry.offsets };
  }

  lines(): void {
    const { length } = this.plan.geometry;
    const { tiny, small, large, busyGroups } = this.#tuning;
    if (length <= tiny.longest) return this.#tiny();
    const tiles = (this.#spans < tiny.threads ? [large] : [small, large]).map((shape) => this.#tile(shape));
    const fitting = tiles.find(({ items }) => length <= items);
    if (fitting) return this.#whole(fitting, Math.min(this.#spans, 16 * busyGroups), {});
    const tile = this.#digitTile();
    const chunkItems = this.#chunkItems(tile);
    const chunks = this.#spans * Math.ceil(length / chunkItems);
    this.#byDigits(tile, chunks, chunks, { chunk_items: chunkItems });
  }

  /** Only the device knows the lengths, so every kernel that could have work is launched. */
  segments(): void {
    const { planner } = this;
    const { tiny, small, large, busyGroups } = this.#tuning;
    const tiles = [this.#tile(small), this.#tile(large)] as const;
    const longest = [tiny.longest, Math.min(tiles[0].items, tiles[1].items), tiles[1].items] as const;
    const digitTile = this.#digitTile();
    const chunkItems = this.#chunkItems(digitTile);
    const [first, second, long] = longest.map((length, list) =>
      length === longest[list + 1] ? 0 : Math.min(this.#spans, Math.floor(this.#items / (length + 1))),
    ) as [number, number, number];
    const chunks = long && long + Math.floor(this.#items / chunkItems);
    const starts = [0, first, first + second, first + second + 2 * chunks].map((words) => LIST_HEAD + words);
    const lists = planner.scratch(starts[3]!);
    const threads = planner.threads(tiny.threads);

    fill(planner, { ...lists, length: LIST_HEAD }, 0);
    planner.launch({
      ...this.#launch([listShader], this.#from, this.#to, {
        ...Object.fromEntries(starts.map((start, list) => [`start${list}`, start])),
        ...{ tiny: longest[0], longest0: longest[1], longest1: longest[2], chunk_items: chunkItems },
      }),
      threads,
      groups: Math.min(Math.ceil(Math.max(this.#spans, this.#items / 16) / threads), 4 * busyGroups),
      atomics: { lists },
    });
    this.#reads = { ...this.#reads, lists };
    this.#tiny();
    [first, second].forEach((most, list) => {
      if (most) this.#whole(tiles[list]!, Math.min(most, 4 * busyGroups), { list, list_start: starts[list]! });
    });
    const args = { list: 2, list_start: starts[2]!, chunk_items: chunkItems };
    if (chunks) this.#byDigits(digitTile, chunks, Math.min(chunks, 2 * busyGroups), args);
  }

  get #passes(): number {
    return Math.max(1, Math.ceil(this.plan.bits / 8));
  }

  #launch(
    shaders: string[],
    from: Pairs | undefined,
    to: Pairs | undefined,
    args: Launch['args'],
    tile?: Tile,
  ): Omit<Launch, 'threads' | 'groups'> {
    const { geometry, kernel } = this.plan;
    const named = (prefix: string, pairs: Pairs | undefined): Columns => ({
      ...(pairs && { [`${prefix}keys`]: pairs.keys }),
      ...(pairs?.values && { [`${prefix}values`]: pairs.values }),
    });
    // As arguments, the lengths of a tile's loops keep them rolled.
    const lengths = this.planner.target.tuning.rolled ? tile?.constants : undefined;
    return {
      shaders: [
        agreedShader,
        commonShader,
        geometry.kind === 'axis' ? linesShader : segmentsShader,
        ...(tile?.shaders ?? []),
        ...shaders,
      ],
      code: [sortCode(kernel)],
      constants: { WIDE: kernel.inputs[0] === 'u64', CARRIES: Boolean(this.#to.values), ...tile?.constants },
      args: {
        spans: this.#spans,
        length: geometry.length,
        list: 0,
        list_start: 0,
        chunk_items: 1,
        numbers: 0,
        ...lengths,
        ...args,
      },
      reads: { ...named('', from), ...this.#reads },
      writes: named('sorted_', to),
    };
  }

  /** A tile of at most this shape, as far as workgroup memory goes. */
  #tile(shape: SortTuning['small']): Tile {
    const { lanes, limits } = this.planner.target;
    const { leastLanes, teams, maskTeams: mostMaskTeams, registers } = this.#tuning;
    const votes = lanes.min >= leastLanes;
    const teamSize = votes ? lanes.min : 32;
    // The counters of the teams take at most half of workgroup memory.
    const mostTeams = votes ? Math.min(teams, limits.maxComputeWorkgroupStorageSize / (4 * RADIX)) : mostMaskTeams;
    const wanted = Math.min(shape.threads, teamSize * mostTeams);
    const threads = this.planner.threads(Math.max(wanted, votes ? lanes.max : 32));
    const TEAM_PAIRS = Math.ceil(threads / teamSize / 2);
    const OWNED = Math.ceil(RADIX / threads);
    const tables = TEAM_PAIRS + (votes ? 0 : threads / teamSize);
    const taken = SPARE_BYTES + 4 * (tables * RADIX + totalSlots(this.planner, threads, false));
    const room = Math.floor((limits.maxComputeWorkgroupStorageSize - taken) / (4 * threads));
    const ITEMS = Math.min(shape.items, room, Math.floor(registers / (this.#words + 1)));
    return {
      shaders: [...(votes ? [ballots, peersShader, ballotTeams] : [maskTeams]), tileShader],
      threads,
      constants: {
        ITEMS,
        TEAM_PAIRS,
        OWNED,
        CLEARED: (TEAM_PAIRS * RADIX) / threads,
        WORDS: this.#words,
        PEER_BITS: 8,
      },
      items: threads * ITEMS,
    };
  }

  #digitTile(): Tile {
    const { large, huge } = this.#tuning;
    const tile = this.#tile(large);
    const isPair = this.#to.values !== undefined && this.#words === 2;
    const larger = huge && isPair && this.#items >= huge.leastItems ? this.#tile(huge) : tile;
    return larger.items > tile.items ? larger : tile;
  }

  /** Several tiles share their counts while there are chunks enough to fill the device. */
  #chunkItems({ items }: Tile): number {
    const { chunkTiles, busyGroups } = this.#tuning;
    return items * Math.min(Math.ceil(this.#items / (items * busyGroups)), chunkTiles);
  }

  #tiny(): void {
    const { threads: wanted, items, longest } = this.#tuning.tiny;
    const threads = this.planner.threads(wanted);
    const launch = this.#launch([tinyShader], this.#from, this.#to, { tiny: longest });
    this.planner.launch({
      ...launch,
      threads,
      groups: Math.ceil(this.#spans / threads),
      constants: { ...launch.constants, ITEMS: items },
    });
  }

  #whole(tile: Tile, groups: number, list: Launch['args']): void {
    const launch = this.#launch([wholeShader], this.#from, this.#to, { ...list, passes: this.#passes }, tile);
    launchFold(this.planner, wordOperator('add', 0), { ...launch, threads: tile.threads, groups });
  }

  /**
   * Passes take turns at writing a spare copy and the output, and the last writes the output. In place the first must
   * not, so an odd number of them takes in one more digit, which is constant and costs a copy.
   */
  #byDigits(tile: Tile, chunks: number, groups: number, spanArgs: Launch['args']): void {
    const { planner, plan } = this;
    const { count, starts } = this.#tuning;
    const inPlace = plan.inputs.some((input) => plan.outputs.some((output) => sameStart(input, output)));
    const passes = this.#passes + (inPlace ? this.#passes % 2 : 0);
    const apart = (storage: Storage): Column => planner.scratchApart(storage, this.#items);
    const spare =
      passes > 1 ? { keys: apart(this.#to.keys.storage), values: this.#to.values && apart('u32') } : this.#to;
    const targetOf = (byte: number): Pairs => ((passes - byte) % 2 ? this.#to : spare);
    const counts = planner.scratch(RADIX * (chunks + 1));
    const add = wordOperator('add', 0);

    for (let byte = 0; byte < passes; byte++) {
      const source = byte > 0 ? targetOf(byte - 1) : this.#from;
      const args = { ...spanArgs, byte, row_words: chunks + 1 };
      const threads = planner.threads(Math.min(count.threads, RADIX));
      const counting = this.#launch([chunksShader, countShader], { ...source, values: undefined }, undefined, args);
      planner.launch({
        ...counting,
        threads,
        groups,
        constants: {
          ...counting.constants,
          ITEMS: Math.ceil(tile.items / threads / Math.ceil(tile.items / threads / count.items)),
          COPIES: count.copies,
          OWNED: RADIX / threads,
        },
        writes: { counts },
      });
      launchFold(planner, add, {
        ...this.#launch([chunksShader, startsShader], undefined, undefined, args),
        code: [],
        threads: planner.threads(starts.threads),
        groups: RADIX,
        constants: { WIDE: false, ITEMS: starts.items },
        writes: { counts },
      });
      // A first pass that numbers the items binds a column of values all the same, and so shares the others' shader.
      const numbers = byte === 0 && !source.values;
      const values = numbers && passes > 1 ? targetOf(1).values : source.values;
      const scatter = this.#launch(
        [chunksShader, scatterShader],
        { ...source, values },
        targetOf(byte),
        { ...args, numbers },
        tile,
      );
      launchFold(planner, add, { ...scatter, threads: tile.threads, groups, reads: { ...scatter.reads, counts } });
    }
  }
}

export function sort(planner: Planner, plan: SortPlan<Backing>): void {
  const sorter = new SortPlanner(planner, plan);
  if (plan.geometry.kind === 'axis') sorter.lines();
  else sorter.segments();
}
