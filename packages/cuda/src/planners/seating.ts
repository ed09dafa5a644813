// Lays a block's threads over slabs of rows and columns: see `seating.cu`.
import { ceilDiv, floorCount } from './sizes';

/** In the order of the C++ struct. */
export type Seating = {
  readonly slabs: number;
  readonly columns: number;
  readonly bands: number;
  readonly group: number;
  readonly depth: number;
  readonly width: number;
  readonly columnTiles: number;
};

export interface Extent {
  readonly slabs: number;
  readonly columns: number;
  /** How many threads' worth of rows a column has. */
  readonly chunks: number;
}

export interface Shape {
  readonly threads: number;
  /** The width of a tile of many columns. A block that needs less depth grows wider. */
  readonly width: number;
  /** Threads at the end of each band's depth that repeat the start of the next band. */
  readonly halo?: number;
  readonly maxGroup?: number;
}

export function seatThreads({ slabs, columns, chunks }: Extent, shape: Shape): Seating {
  const { threads, halo = 0, maxGroup = slabs } = shape;
  const widest = Math.min(threads, Math.max(shape.width, 32 * Math.floor(threads / (chunks + halo) / 32)));
  const columnTiles = ceilDiv(columns, widest);
  // Many tiles stay aligned to warps, and a few share the columns evenly.
  const width = columnTiles > 4 ? widest : ceilDiv(columns, columnTiles);
  const bands = ceilDiv(chunks, Math.floor(threads / width) - halo);
  const depth = ceilDiv(chunks, bands) + halo;
  const group = bands > 1 ? 1 : floorCount(Math.min(slabs, maxGroup, threads / (depth * width)));
  return { slabs, columns, bands, group, depth, width, columnTiles };
}

export function blocksOf({ slabs, group, bands, columnTiles }: Seating): number {
  return ceilDiv(slabs, group) * bands * columnTiles;
}

/** The entries on the board that `chainBands` posts. */
export function bandEntries({ slabs, columns, bands }: Seating): number {
  return (bands - 1) * slabs * columns;
}
