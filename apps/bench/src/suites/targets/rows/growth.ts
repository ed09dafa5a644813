// Ten times the items, where the smaller of the two sizes lies past the caches.
import type { Task } from '../../../work/task';
import { PRIMITIVES } from '../../common';
import { type Goal, pool, row, type TargetRow, type Topic } from './row';

const LINEAR: Goal = {
  kind: 'versus',
  wording: '10× the items in # the time',
  time: 'resident',
  atMost: 12,
  scale: 0.1,
};

const { sum, scan, compact, 'pool-max-64': poolMax } = PRIMITIVES;

const LIGHT: Record<string, Task> = {
  sum,
  scan,
  'pool-max-64': poolMax,
  compact,
  'top-1000': { primitive: 'topK', k: 1000 },
};
const HEAVY: Record<string, Task> = {
  sort: { primitive: 'sort' },
  'groups-10^4': { primitive: 'reduce', groups: { levels: 1e4 } },
  'gaps-std-1440': pool('std', 1440, { skipNaN: true }),
  'time-mean-10^3': pool('mean', 1000, { by: 'steady' }),
};

const rows = (tasks: Record<string, Task>, scale: number): TargetRow[] =>
  Object.entries(tasks).map(([name, task]) => ({ ...row(`growth-${name}`, task, LINEAR), scale, times: ['resident'] }));

const ON_GPU = [...rows(LIGHT, 1), ...rows(HEAVY, 0.5)];

export const growth: Topic = { cuda: ON_GPU, webgpu: ON_GPU, cpu: [...rows(LIGHT, 10), ...rows(HEAVY, 4)] };
