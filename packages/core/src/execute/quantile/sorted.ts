// The quantiles of many short lines or segments, each of which is sorted.
import type { Work } from '../../base/work';
import { plainSortKernel } from '../../fusion/ranks';
import { add, sub } from '../../ir/term';
import type { Column } from '../column';
import { launch } from '../launch';
import { inLines, linesIn, offsetsOf, oneAfterAnother } from '../lines';
import { newColumn } from '../moves';
import { foldPass } from '../pass';
import type { Job } from './job';

export function* selectBySorting(job: Job): Work {
  const { runner } = job;
  const { word, bits } = job.code;
  const { geometry, outputs, activeLength } = job.fold;
  const [stored, present] = (yield* job.storedKeys()).columns as [Column, Column?];
  const counts = present ? [yield* newColumn(runner, 'u32', linesIn(geometry))] : [];
  if (present) {
    const pass = { name: 'count', kind: 'reduce', inputs: [present], outputs: counts, geometry, activeLength } as const;
    yield* foldPass(runner, pass, ({ items }) => [...items]);
  }

  const keys = yield* inLines(runner, [stored], geometry);
  const kernel = plainSortKernel(word, 'none');
  const lines = oneAfterAnother(geometry);
  yield* launch(runner, { kind: 'sort', kernel, bits, inputs: keys, outputs: keys, geometry: lines, activeLength });

  const tables = [yield* offsetsOf(runner, geometry, activeLength), ...keys];
  yield* job.resultPass({ ...job.pass('sorted lines'), inputs: counts, tables, outputs }, (scope) => {
    const [offset, key] = scope.tables;
    const [begin, end] = [offset!(scope.at), offset!(add(scope.at, 1))];
    const [count = sub(end, begin)] = scope.items;
    const { low, high } = scope.placesAmong(count);
    return { count, low: key!(add(begin, low)), high: key!(add(begin, high)), nans: job.nanFlag(key!(sub(end, 1))) };
  });
}
