// Reads and writes by index.
import { atShare, ofPeer, row, type Topic } from './row';

const ON_GPU = [
  row('gather', { primitive: 'gather' }, ofPeer('pytorch', 1)),
  row('scatter', { primitive: 'scatter' }),
  row('shift', { primitive: 'shift' }),
  row('search-sorted', { primitive: 'searchSorted' }, ofPeer('pytorch', 1)),
];

export const indexed: Topic = {
  cuda: ON_GPU,
  webgpu: ON_GPU.map((target) => atShare(0.5, target)),
  cpu: ON_GPU.map((target) => ({ ...target, goals: [] })),
};
