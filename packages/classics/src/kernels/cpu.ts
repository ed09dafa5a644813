// The file of each CPU kernel: a module that every thread of a team runs.
import atomic from './cpu/atomic.js?raw';
import atomicF32 from './cpu/atomic-f32.js?raw';
import brentKung from './cpu/brent-kung.js?raw';
import koggeStone from './cpu/kogge-stone.js?raw';
import mutex from './cpu/mutex.js?raw';
import partial from './cpu/partial.js?raw';
import race from './cpu/race.js?raw';
import reduceThenScan from './cpu/reduce-then-scan.js?raw';
import sequence from './cpu/sequence.js?raw';
import sequenceF16 from './cpu/sequence-f16.js?raw';
import serialScan from './cpu/serial-scan.js?raw';
import serialSum from './cpu/serial-sum.js?raw';
import tree from './cpu/tree.js?raw';

export const CPU_KERNELS = {
  atomic: [atomic],
  'atomic-f32': [atomicF32],
  'brent-kung': [brentKung],
  'kogge-stone': [koggeStone],
  mutex: [mutex],
  partial: [partial],
  race: [race],
  'reduce-then-scan': [reduceThenScan],
  sequence: [sequence],
  'sequence-f16': [sequenceF16],
  'serial-scan': [serialScan],
  'serial-sum': [serialSum],
  tree: [tree],
};
