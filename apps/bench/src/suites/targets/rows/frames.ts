// Data as it lies, and work that follows `activeLength`.
import { PRIMITIVES } from '../../common';
import { row, type TargetRow, type Topic } from './row';

const { scan } = PRIMITIVES;

const ROWS: TargetRow[] = [
  {
    ...row(
      'scan-100-active',
      { ...scan, activeLength: 100 },
      { kind: 'versus', wording: '# the time of the whole array', time: 'resident', atMost: 0.1, task: scan },
    ),
    length: 2 ** 24,
    times: ['resident'],
  },
];

export const frames: Topic = { cuda: ROWS, webgpu: ROWS, cpu: ROWS };
