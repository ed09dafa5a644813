// The kernels, each with the files that it is made of.
import ballot from '../cu/kernels/ballot.cu?raw';
import exactSum from '../cu/kernels/exact-sum.cu?raw';
import find from '../cu/kernels/find.cu?raw';
import foldColumns from '../cu/kernels/fold-columns.cu?raw';
import foldRows from '../cu/kernels/fold-rows.cu?raw';
import foldSegments from '../cu/kernels/fold-segments.cu?raw';
import foldSmall from '../cu/kernels/fold-small.cu?raw';
import map from '../cu/kernels/map.cu?raw';
import scanColumns from '../cu/kernels/scan-columns.cu?raw';
import scanRows from '../cu/kernels/scan-rows.cu?raw';
import select from '../cu/kernels/select.cu?raw';
import slide from '../cu/kernels/slide.cu?raw';
import launchArguments from '../cu/parts/arguments.cu?raw';
import band from '../cu/parts/band.cu?raw';
import batch from '../cu/parts/batch.cu?raw';
import chain from '../cu/parts/chain.cu?raw';
import column from '../cu/parts/column.cu?raw';
import columns from '../cu/parts/columns.cu?raw';
import layout from '../cu/parts/layout.cu?raw';
import segments from '../cu/parts/segments.cu?raw';
import tileTree from '../cu/parts/tile-tree.cu?raw';

export const COMMON_FILES = [column, columns, launchArguments];

export const SKELETONS = {
  map: [segments, batch, map],
  ballot: [ballot],
  find: [batch, find],
  exactSum: [batch, exactSum],
  foldRows: [tileTree, foldRows],
  foldColumns: [layout, foldColumns],
  foldSmall: [foldSmall],
  foldSegments: [tileTree, segments, foldSegments],
  scanRows: [tileTree, chain, segments, scanRows],
  scanColumns: [layout, band, scanColumns],
  compact: [tileTree, chain, select],
  slide: [layout, band, slide],
};

/** Also the name of its main `__global__` function. */
export type Skeleton = keyof typeof SKELETONS;

/** Functions that a skeleton defines beside its main one. */
export const HELPER_KERNELS: Partial<Record<Skeleton, string[]>> = { foldSegments: ['splitSegments'] };
