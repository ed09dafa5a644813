// The kernels, each with the files that it is made of.
import ballot from '../kernels/ballot.cu?raw';
import chunkTotals from '../kernels/chunk-totals.cu?raw';
import exactSum from '../kernels/exact-sum.cu?raw';
import find from '../kernels/find.cu?raw';
import foldColumns from '../kernels/fold-columns.cu?raw';
import foldGroups from '../kernels/fold-groups.cu?raw';
import foldRows from '../kernels/fold-rows.cu?raw';
import foldSegments from '../kernels/fold-segments.cu?raw';
import foldSmall from '../kernels/fold-small.cu?raw';
import map from '../kernels/map.cu?raw';
import scanColumns from '../kernels/scan-columns.cu?raw';
import scanRows from '../kernels/scan-rows.cu?raw';
import scatter from '../kernels/scatter.cu?raw';
import select from '../kernels/select.cu?raw';
import slideHalo from '../kernels/slide-halo.cu?raw';
import slideLong from '../kernels/slide-long.cu?raw';
import slidePlanes from '../kernels/slide-planes.cu?raw';
import slideQuantile from '../kernels/slide-quantile.cu?raw';
import slideRuns from '../kernels/slide-runs.cu?raw';
import slideShort from '../kernels/slide-short.cu?raw';
import slideTimes from '../kernels/slide-times.cu?raw';
import sortBlock from '../kernels/sort-block.cu?raw';
import sortLists from '../kernels/sort-lists.cu?raw';
import sortNetwork from '../kernels/sort-network.cu?raw';
import sortSweep from '../kernels/sort-sweep.cu?raw';
import tally from '../kernels/tally.cu?raw';
import add from '../kernels/parts/add.cu?raw';
import launchArguments from '../kernels/parts/arguments.cu?raw';
import band from '../kernels/parts/band.cu?raw';
import batch from '../kernels/parts/batch.cu?raw';
import chain from '../kernels/parts/chain.cu?raw';
import column from '../kernels/parts/column.cu?raw';
import columns from '../kernels/parts/columns.cu?raw';
import itemTree from '../kernels/parts/item-tree.cu?raw';
import seating from '../kernels/parts/seating.cu?raw';
import segments from '../kernels/parts/segments.cu?raw';
import nextChunks from '../kernels/parts/next-chunks.cu?raw';
import peers from '../kernels/parts/peers.cu?raw';
import radixTile from '../kernels/parts/radix-tile.cu?raw';
import shortWindows from '../kernels/parts/short-windows.cu?raw';
import slide from '../kernels/parts/slide.cu?raw';
import sorting from '../kernels/parts/sorting.cu?raw';
import spacedColumn from '../kernels/parts/spaced-column.cu?raw';
import steady from '../kernels/parts/steady.cu?raw';
import tileTree from '../kernels/parts/tile-tree.cu?raw';
import timeEdges from '../kernels/parts/time-edges.cu?raw';
import windowEnds from '../kernels/parts/window-ends.cu?raw';

export const COMMON_FILES = [column, spacedColumn, columns, launchArguments];

export const SKELETONS = {
  map: [segments, batch, map],
  ballot: [ballot],
  find: [batch, find],
  scatter: [batch, scatter],
  tally: [batch, tally],
  exactSum: [batch, exactSum],
  foldRows: [tileTree, foldRows],
  foldColumns: [seating, foldColumns],
  foldGroups: [peers, foldGroups],
  foldSmall: [foldSmall],
  foldSegments: [tileTree, segments, foldSegments],
  scanRows: [tileTree, chain, segments, steady, scanRows],
  scanColumns: [seating, band, steady, scanColumns],
  compact: [tileTree, chain, select],
  slideShort: [seating, band, slide, shortWindows, slideShort],
  slideHalo: [seating, band, slide, windowEnds, nextChunks, slideHalo],
  slideRuns: [seating, band, slide, windowEnds, nextChunks, slideRuns],
  slideLong: [seating, band, slide, windowEnds, slideLong],
  chunkTotals: [seating, band, slide, chunkTotals],
  slidePlanes: [shortWindows, slidePlanes],
  slideQuantile: [add, slideQuantile],
  slideTimes: [itemTree, timeEdges, slideTimes],
  sortNetwork: [sorting, sortNetwork],
  sortBlock: [sorting, add, peers, radixTile, sortBlock],
  sortSweep: [sorting, add, peers, radixTile, sortSweep],
  listSegments: [sorting, sortLists],
};

/** Also the name of its main `__global__` function. */
export type Skeleton = keyof typeof SKELETONS;

/** Functions that a skeleton defines beside its main one. */
export const HELPER_KERNELS: Partial<Record<Skeleton, string[]>> = {
  foldSegments: ['splitSegments'],
  slideTimes: ['growTree', 'splitTimes'],
  sortSweep: ['countAllDigits'],
};

/** Where an item's function gives a value before those of the outputs: its name in `Result`. */
export const LEADING_FIELDS: Partial<Record<Skeleton, string>> = {
  compact: 'passes',
  scatter: 'place',
  tally: 'place',
};

/** Those that gain little from folding constant counts away: see `countsVary`. */
export const VARYING_COUNTS: readonly Skeleton[] = [
  'slideHalo',
  'slideRuns',
  'slideTimes',
  'scanRows',
  'scanColumns',
  'foldSegments',
];
