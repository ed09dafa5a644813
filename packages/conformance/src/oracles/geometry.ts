// Which items belong together: lines along an axis, segments, and windows.

export interface Layout {
  readonly shape?: readonly number[];
  readonly axis?: number;
  readonly offsets?: Uint32Array | Int32Array;
}

/** The positions `start + k * step` for `k` below `length`. Only `begin <= k < end` are members; their index is `k - begin`. */
interface Line {
  readonly start: number;
  readonly step: number;
  readonly length: number;
  readonly begin: number;
  readonly end: number;
}

export const product = (sizes: readonly number[]): number => sizes.reduce((all, size) => all * size, 1);

/** The sizes before, of and after the `rank` axes that start at `axis`. */
export function splitShape({ shape, axis }: Layout, length: number, rank = 1): [number, number[], number] {
  const sizes = shape ?? [length];
  const first = ((axis ?? -rank) + sizes.length) % sizes.length;
  return [product(sizes.slice(0, first)), sizes.slice(first, first + rank), product(sizes.slice(first + rank))];
}

/** In the order of the results of `reduce`. The first and last segments take in the absent items beyond them. */
export function linesOf(layout: Layout, length: number): Line[] {
  const { offsets } = layout;
  if (offsets) {
    return Array.from({ length: offsets.length - 1 }, (_, segment) => {
      const start = segment ? offsets[segment]! : 0;
      const stop = segment < offsets.length - 2 ? offsets[segment + 1]! : length;
      return {
        start,
        step: 1,
        length: stop - start,
        begin: offsets[segment]! - start,
        end: offsets[segment + 1]! - start,
      };
    });
  }
  const [outer, [size = 0], inner] = splitShape(layout, length);
  return Array.from({ length: outer * inner }, (_, line) => {
    const start = Math.floor(line / inner) * size * inner + (line % inner);
    return { start, step: inner, length: size, begin: 0, end: size };
  });
}

type Pair<Item> = readonly [Item, Item];

export interface PoolOptions {
  readonly window?: number | Pair<number>;
  readonly stride?: number | Pair<number>;
  readonly dilation?: number | Pair<number>;
  readonly padding?: 'valid' | 'causal' | 'centered' | Pair<number> | Pair<Pair<number>>;
  readonly ceil?: boolean;
  readonly minCount?: number;
}

export interface Windows {
  readonly length: number;
  readonly size: number;
  readonly stride: number;
  readonly dilation: number;
  readonly before: number;
  readonly count: number;
}

/** The windows along one of the pooled axes, which is `length` long. */
export function windowsOf(options: PoolOptions, length: number, dimension = 0): Windows {
  const along = (value: number | Pair<number> = 1): number => (typeof value === 'number' ? value : value[dimension]!);
  const [size, stride, dilation] = [along(options.window), along(options.stride), along(options.dilation)];
  const span = dilation * (size - 1) + 1;
  const half = Math.floor(span / 2);
  const { padding = 'valid' } = options;
  const named = { valid: [0, 0], causal: [span - 1, 0], centered: [half, span - 1 - half] };
  const [before, after] = (
    typeof padding === 'string' ? named[padding] : typeof padding[0] === 'number' ? padding : padding[dimension]
  ) as Pair<number>;
  const steps = (length + before + after - span) / stride;
  const roundsUp = options.ceil && Math.ceil(steps) * stride - before < length;
  const count = Math.max(0, (roundsUp ? Math.ceil(steps) : Math.floor(steps)) + 1);
  return { length, size, stride, dilation, before, count };
}

/** The indices of the first and the last item of window `j` that exist. The first is higher if there are none. */
export function reachOf({ length, size, stride, dilation, before }: Windows, j: number): [number, number] {
  const start = j * stride - before;
  const first = Math.max(0, Math.ceil(-start / dilation));
  const last = Math.min(size - 1, Math.floor((length - 1 - start) / dilation));
  return [start + first * dilation, start + last * dilation];
}
