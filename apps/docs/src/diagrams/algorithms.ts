// The classics on eight items, step by step. Each but `radix` follows the kernel of its name in `@upsweep/classics`.

export interface Cell {
  /** Where its left edge is, in columns. */
  readonly column: number;
  readonly width?: number;
  readonly value: number | string;
  /** The cells of the row above that it reads. */
  readonly from: readonly Cell[];
  /** `kept` is left as it was. `marked` is for what the step's caption points out. */
  readonly kind: 'written' | 'kept' | 'marked';
}

export interface Step {
  readonly caption: string;
  readonly cells: readonly Cell[];
}

export interface Diagram {
  readonly columns: number;
  /** The first holds the items. */
  readonly steps: readonly Step[];
}

export const ITEMS = [3, 1, 7, 0, 4, 1, 6, 3];

/** Items of two digits, for a sort. */
export const KEYS = [31, 17, 72, 40, 14, 11, 67, 34];

const LENGTH = ITEMS.length;
const STRIDES = [1, 2, 4];

const times = <Item>(length: number, make: (i: number) => Item): Item[] => Array.from({ length }, (_, i) => make(i));
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
const keep = (cell: Cell): Cell => ({ ...cell, from: [cell], kind: 'kept' });

function sumOf(column: number, from: readonly Cell[]): Cell {
  return { column, from, kind: 'written', value: from.reduce((total, { value }) => total + Number(value), 0) };
}

function start(items: readonly number[], caption: string, firstColumn = 0): Step {
  return { caption, cells: items.map((value, i) => ({ column: firstColumn + i, value, from: [], kind: 'written' })) };
}

/** Each round halves the cells. `pair` gives the two that make the `i`th of `half`, and `thread` says who adds them. */
function tree(
  items: readonly number[],
  pair: (i: number, half: number) => [number, number],
  thread: (i: number, half: number) => number,
): Diagram {
  const steps = [start(items, 'Eight items, and a block of four threads.')];
  for (let half = LENGTH / 2; half >= 1; half /= 2) {
    const above = steps.at(-1)!.cells;
    const cells = times(half, (i) => {
      const from = pair(i, half).map((at) => above[at]!);
      return sumOf(from[0]!.column, from);
    });
    const threads = times(half, (i) => thread(i, half)).join(', ');
    const caption =
      half === 1
        ? `Thread 0 adds the last pair. The sum is ${cells[0]!.value}.`
        : `Threads ${threads} each add a pair${half < LENGTH / 2 ? ', and the others idle' : ''}.`;
    steps.push({ caption, cells });
  }
  return { columns: LENGTH, steps };
}

type Round = readonly [phase: string, stride: number, adds: (i: number) => boolean];

/** In each round, the cells that `adds` names add the cell `stride` places to their left. */
function network(items: readonly number[], rounds: readonly Round[]): Diagram {
  const steps = [start(items, 'Each cell is to become the sum of itself and all before it.')];
  let total = 0;
  for (const [phase, stride, adds] of rounds) {
    const above = steps.at(-1)!.cells;
    const cells = above.map((cell, i) => (i >= stride && adds(i) ? sumOf(i, [above[i - stride]!, cell]) : keep(cell)));
    const additions = cells.filter(({ kind }) => kind === 'written').length;
    total += additions;
    steps.push({ cells, caption: `${phase} ${stride}: ${counted(additions, 'addition')}, ${total} so far.` });
  }
  return { columns: LENGTH, steps };
}

function halo(items: readonly number[]): Diagram {
  const [block, window] = [LENGTH / 2, 3];
  const tile = block + window - 1;
  const tileStart = (which: number): number => which * (tile + 0.4);
  const columns = tileStart(1) + tile;
  const input = start(items, 'Two blocks of four threads are to sum each window of 3.', (columns - LENGTH) / 2);
  const tiles = times(2, (which) =>
    times(tile, (t): Cell => {
      const first = which * block + t;
      const loaded = sumOf(tileStart(which) + t, input.cells.slice(first, first + 1));
      return t < block ? loaded : { ...loaded, kind: 'marked' };
    }),
  );
  const sums = tiles.flatMap((cells) => times(block, (t) => sumOf(cells[t]!.column, cells.slice(t, t + window))));
  const results = sums.map((cell, i): Cell => sumOf(input.cells[i]!.column, [cell]));
  const loading = 'Each block loads its tile into shared memory, and a halo of 2 (orange). Past the end it loads 0.';
  const steps = [
    input,
    { caption: loading, cells: tiles.flat() },
    { caption: 'After a barrier, each thread adds its window of 3 from shared memory alone.', cells: sums },
    { caption: 'Each thread stores one result.', cells: results },
  ];
  return { columns, steps };
}

function ballot(items: readonly number[]): Diagram {
  const limit = 3;
  const input = start(items, `A warp of eight lanes is to list the positions of the items above ${limit}.`);
  const votes = input.cells.map((cell, lane): Cell => {
    const passes = items[lane]! > limit;
    return { column: lane, value: Number(passes), from: [cell], kind: passes ? 'marked' : 'written' };
  });
  const voters = votes.filter(({ value }) => value);
  const bits = votes.map(({ value }) => value).reverse();
  const word: Cell = { column: 2, width: 4, value: `0b${bits.join('')}`, from: votes, kind: 'written' };
  const ranks = voters.map(({ column }, rank): Cell => ({ column, value: rank, from: [word], kind: 'marked' }));
  const list = ranks.map((cell, rank): Cell => ({ column: rank, value: cell.column, from: [cell], kind: 'written' }));
  const taking = voters.length ? `One atomic takes ${counted(voters.length, 'place')}.` : 'No atomic is needed.';
  const steps = [
    input,
    { caption: `Each lane votes on whether its item is above ${limit}.`, cells: votes },
    { caption: `The ballot gives every lane all the votes, with lane 0 as the lowest bit. ${taking}`, cells: [word] },
    { caption: 'A passing lane counts the set bits below its own. That is its place.', cells: ranks },
    { caption: 'It writes its position, counted from 0, to that place of the list.', cells: list },
  ];
  return { columns: LENGTH, steps };
}

/** Each pass shows the keys' digits, their new places, and the keys in those. */
function radix(items: readonly number[]): Diagram {
  const steps = [start(items, 'Eight keys are to be sorted by their ones, and then by their tens.')];
  for (const [name, unit] of [
    ['ones', 1],
    ['tens', 10],
  ] as const) {
    const keys = steps.at(-1)!.cells;
    const digits = keys.map(({ value }) => Math.floor(Number(value) / unit) % 10);
    const places = digits.map((own, i) => digits.filter((other, j) => other < own || (other === own && j < i)).length);
    const below = (cell: Cell, value: number, kind: Cell['kind']): Cell => ({ ...cell, value, from: [cell], kind });
    const digitCells = keys.map((cell, i) => below(cell, digits[i]!, 'written'));
    const placeCells = digitCells.map((cell, i) => below(cell, places[i]!, 'marked'));
    const moved = times(LENGTH, (place): Cell => {
      const i = places.indexOf(place);
      return { ...below(placeCells[i]!, Number(keys[i]!.value), 'written'), column: place };
    });
    const counts = [...new Set(digits)]
      .sort()
      .map((own) => `${digits.filter((other) => other === own).length} × ${own}`);
    steps.push(
      { caption: `Count the ${name}: ${counts.join(', ')}.`, cells: digitCells },
      { caption: 'Scan: a place (orange) counts the lower digits, and the equal ones to the left.', cells: placeCells },
      { caption: `Scatter: each key moves to its place. Keys with equal ${name} keep their order.`, cells: moved },
    );
  }
  return { columns: LENGTH, steps };
}

export const ALGORITHMS = {
  interleaved: (items) =>
    tree(
      items,
      (i) => [2 * i, 2 * i + 1],
      (i, half) => (i * LENGTH) / 2 / half,
    ),
  sequential: (items) =>
    tree(
      items,
      (i, half) => [i, i + half],
      (i) => i,
    ),
  'kogge-stone': (items) =>
    network(
      items,
      STRIDES.map((stride) => ['Stride', stride, () => true]),
    ),
  'brent-kung': (items) =>
    network(items, [
      ...STRIDES.map((stride): Round => ['Upsweep, stride', stride, (i) => (i + 1) % (2 * stride) === 0]),
      ...[2, 1].map((stride): Round => ['Downsweep, stride', stride, (i) => (i + 1) % (2 * stride) === stride]),
    ]),
  halo,
  ballot,
  radix,
} satisfies Record<string, (items: readonly number[]) => Diagram>;
