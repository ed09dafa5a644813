// The files of each WGSL kernel: its own, then those of the functions that it calls.
import addCarries from './wgsl/add-carries.wgsl?raw';
import aggregated from './wgsl/aggregated.wgsl?raw';
import append from './wgsl/append.wgsl?raw';
import atomic from './wgsl/atomic.wgsl?raw';
import atomicF32 from './wgsl/atomic-f32.wgsl?raw';
import blockScan from './wgsl/block-scan.wgsl?raw';
import brentKung from './wgsl/brent-kung.wgsl?raw';
import clear from './wgsl/clear.wgsl?raw';
import coarsened from './wgsl/coarsened.wgsl?raw';
import globalPool from './wgsl/global.wgsl?raw';
import halo from './wgsl/halo.wgsl?raw';
import interleaved from './wgsl/interleaved.wgsl?raw';
import item from './wgsl/item.wgsl?raw';
import koggeStone from './wgsl/kogge-stone.wgsl?raw';
import reduceThenScan from './wgsl/reduce-then-scan.wgsl?raw';
import rows from './wgsl/rows.wgsl?raw';
import sequence from './wgsl/sequence.wgsl?raw';
import sequenceF16 from './wgsl/sequence-f16.wgsl?raw';
import sequential from './wgsl/sequential.wgsl?raw';
import shared from './wgsl/shared.wgsl?raw';
import shuffle from './wgsl/shuffle.wgsl?raw';
import treeSum from './wgsl/tree-sum.wgsl?raw';

export const WGSL_KERNELS = {
  'add-carries': [addCarries],
  aggregated: [aggregated, item],
  append: [append, item],
  atomic: [atomic, treeSum, item],
  'atomic-f32': [atomicF32],
  'brent-kung': [brentKung, item],
  clear: [clear],
  coarsened: [coarsened, treeSum, item],
  global: [globalPool, item],
  halo: [halo, item],
  interleaved: [interleaved, item],
  'kogge-stone': [koggeStone, blockScan, item],
  'reduce-then-scan': [reduceThenScan, blockScan, item],
  rows: [rows, treeSum],
  sequence: [sequence],
  'sequence-f16': [sequenceF16],
  sequential: [sequential, item],
  shared: [shared, treeSum, item],
  shuffle: [shuffle, item],
};
