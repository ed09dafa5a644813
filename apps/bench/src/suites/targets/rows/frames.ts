// Data as it lies, and work that follows `activeLength`.
import type { Task } from '../../../work/task';
import { PRIMITIVES } from '../../common';
import { row, type TargetRow, type Topic } from './row';

const { scan, sum } = PRIMITIVES;

/** Memory comes in whole sectors, so a field costs up to what its records would. */
function inRecords(name: string, task: Task, recordItems: number): TargetRow {
  const goal = {
    kind: 'versus',
    wording: '# the time of a dense array',
    time: 'resident',
    atMost: recordItems,
    task,
  } as const;
  const target = row(`${name}-stride-${recordItems}`, { ...task, recordItems }, goal);
  return { ...target, dtype: 'f32', scale: 1 / recordItems, times: ['resident'] };
}

function inArrowChunks(name: string, task: Task): TargetRow {
  const goal = { kind: 'versus', wording: '# the time of one array', time: 'host', atMost: 1.5, task } as const;
  return {
    ...row(`${name}-of-arrow-chunks`, { ...task, hostForm: 'arrow' }, goal),
    dtype: 'f32',
    length: 2 ** 24,
    times: ['host'],
  };
}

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
  ...Object.entries({ sum, scan }).flatMap(([name, task]) => [
    inRecords(name, task, 4),
    inRecords(name, task, 8),
    inArrowChunks(name, task),
  ]),
];

export const frames: Topic = { cuda: ROWS, webgpu: ROWS, cpu: ROWS };
