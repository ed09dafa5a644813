// The files of each CUDA kernel: those of the functions that it calls, then its own.
import addCarries from './cuda/add-carries.cu?raw';
import aggregated from './cuda/aggregated.cu?raw';
import append from './cuda/append.cu?raw';
import atomic from './cuda/atomic.cu?raw';
import atomicF32 from './cuda/atomic-f32.cu?raw';
import blockScan from './cuda/block-scan.cu?raw';
import brentKung from './cuda/brent-kung.cu?raw';
import clear from './cuda/clear.cu?raw';
import cluster from './cuda/cluster.cu?raw';
import coarsened from './cuda/coarsened.cu?raw';
import cooperative from './cuda/cooperative.cu?raw';
import globalPool from './cuda/global.cu?raw';
import halo from './cuda/halo.cu?raw';
import interleaved from './cuda/interleaved.cu?raw';
import item from './cuda/item.cu?raw';
import koggeStone from './cuda/kogge-stone.cu?raw';
import reduceThenScan from './cuda/reduce-then-scan.cu?raw';
import rows from './cuda/rows.cu?raw';
import sequence from './cuda/sequence.cu?raw';
import sequenceF16 from './cuda/sequence-f16.cu?raw';
import sequential from './cuda/sequential.cu?raw';
import shared from './cuda/shared.cu?raw';
import shuffle from './cuda/shuffle.cu?raw';
import shuffleSum from './cuda/shuffle-sum.cu?raw';
import treeSum from './cuda/tree-sum.cu?raw';

export const CUDA_KERNELS = {
  'add-carries': [addCarries],
  aggregated: [item, aggregated],
  append: [item, append],
  atomic: [item, treeSum, atomic],
  'atomic-f32': [atomicF32],
  'brent-kung': [item, brentKung],
  clear: [clear],
  cluster: [item, shuffleSum, cluster],
  coarsened: [item, treeSum, coarsened],
  cooperative: [item, shuffleSum, cooperative],
  global: [item, globalPool],
  halo: [item, halo],
  interleaved: [item, interleaved],
  'kogge-stone': [item, blockScan, koggeStone],
  'reduce-then-scan': [item, blockScan, reduceThenScan],
  rows: [treeSum, rows],
  sequence: [sequence],
  'sequence-f16': [sequenceF16],
  sequential: [item, sequential],
  shared: [item, treeSum, shared],
  shuffle: [item, shuffleSum, shuffle],
};
