// The first call of an operator, with nothing cached.
import type { OperatorName } from '../../../work/operators';
import { pool, reduceBy, row, scanBy, type TargetRow, type Topic } from './row';

const EVERYWHERE: OperatorName[] = ['sum', 'max', 'extent', 'mean', 'std', 'norm', 'logSumExp'];

function rows(atMost: number): TargetRow[] {
  const tasks = [
    ...[...EVERYWHERE, 'argmax' as const, 'exactSum' as const].map(reduceBy),
    ...[...EVERYWHERE, 'ema' as const, 'linearRecurrence' as const].map(scanBy),
    ...EVERYWHERE.map((op) => pool(op, 64)),
  ];
  return tasks.map((task) => ({
    ...row(`first-${task.primitive}-${task.op!.toLowerCase()}`, task, { kind: 'first-call', atMost }),
    length: 1e6,
    times: ['cold'],
  }));
}

export const firstCalls: Topic = { cuda: rows(300), webgpu: rows(300), cpu: rows(50) };
