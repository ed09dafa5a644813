// A `reduce` or a `scan` with the option `groups`.
import { type Options } from '../base/checks';
import { wait, type Work } from '../base/work';
import type { ScanPlan } from '../contract/plan';
import type { Runner } from '../execute/runner';
import { foldKernel } from '../fusion/fold';
import type { TracedOperator } from '../operators/definition';
import type { Call, Job } from '../session/call';
import { Destination } from './arguments/destination';
import { readActiveLength } from './arguments/geometry';
import { exactByGroups } from './arguments/group-checks';
import { groupWork, readGroups, readResultBlanks } from './arguments/groups';
import { type Folding } from './arguments/operator';
import { checkBroadcast, type Source } from './arguments/source';

export function groupReduction(
  call: Call,
  source: Source,
  { items, traced }: Folding,
  options: Options,
  exact: boolean,
): Job {
  const groups = readGroups(call, options, source.length, true)!;
  if (exact) throw exactByGroups();
  checkBroadcast(call, source);
  const activeLength = readActiveLength(call, options);
  const destination = new Destination(call, options.out, {
    layout: traced.result,
    length: groups.count,
    host: source.host,
  });
  const kernel = foldKernel(items, traced);

  return function* (runner) {
    const work = yield* wait(groupWork());
    const outputs = yield* destination.open(runner, yield* work.countGroups(runner, groups, activeLength));
    yield* work.reduceGroups(runner, groups, { kernel, inputs: source.columns, outputs, activeLength });
    return destination.close(runner, outputs);
  };
}

/** Gives what runs the plan of a flat scan within each group. */
export function groupScan(
  call: Call,
  { length }: Source,
  traced: TracedOperator,
  options: Options,
): (runner: Runner, task: ScanPlan<unknown>) => Work {
  const groups = readGroups(call, options, length)!;
  const blanks = readResultBlanks(options.fill, traced, 'An item in no group has no result');
  return function* (runner, task) {
    yield* (yield* wait(groupWork())).scanGroups(runner, groups, task, blanks);
  };
}
