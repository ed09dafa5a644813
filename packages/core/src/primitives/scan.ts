import { sliceAll } from '../execute/column';
import { invalid } from '../base/errors';
import { wait, type Work } from '../base/work';
import type { ScanPlan } from '../contract/plan';
import type { Runner } from '../execute/runner';
import { foldKernel } from '../fusion/fold';
import { continuing, finishStates, placeStates } from '../fusion/states';
import { uses } from '../ir/inspect';
import { type Origin, originAfter, START } from '../execute/origin';
import { readAfter } from './states/open';
import { checkOperatorArgument } from '../operators/operator';
import { checkFlag } from '../base/checks';
import { launch } from '../execute/launch';
import { mapTask } from '../execute/piece';
import type { Call, Job } from '../session/call';
import { Destination, wantedDType } from './arguments/destination';
import { lineCount, readActiveLength, readGeometry } from './arguments/geometry';
import { groupWork, readGroups, readResultBlanks } from './arguments/groups';
import { readFold, readShortfall } from './arguments/operator';
import { checkBroadcast, readSource } from './arguments/source';
import { filling } from './filling';
import { KNOWN_OPTIONS } from './arguments/known-options';

function* scanInGroups(...args: Parameters<Awaited<ReturnType<typeof groupWork>>['scanGroups']>): Work {
  yield* (yield* wait(groupWork())).scanGroups(...args);
}

/** With its total, an exclusive scan is the result of no items followed by the inclusive scan. */
function* scanWithTotal(runner: Runner, task: ScanPlan<unknown>, origin: Origin): Work {
  const { kernel, outputs, geometry } = task;
  yield* launch(runner, { ...task, outputs: sliceAll(outputs, 1, geometry.length), exclusive: false }, origin);
  yield* launch(runner, mapTask(finishStates(kernel, 0), [], sliceAll(outputs, 0, 1)));
}

export function scan(call: Call, x: unknown, op: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.scan);
  const exclusive = checkFlag(options.exclusive, 'The option exclusive');
  const reverse = checkFlag(options.reverse, 'The option reverse');
  const total = checkFlag(options.total, 'The option total');
  const source = readSource(call, x, options);
  const operator = checkOperatorArgument(op, call.name);
  const use = { reduces: false, out: wantedDType(options) };
  const { items, traced } = readFold(call.params, source, operator, options, use);
  readShortfall(traced, 0, options);
  const groups = readGroups(call, options, source.length);
  const blanks = groups && readResultBlanks(options.fill, traced, 'An item in no group has no result');
  const geometry = readGeometry(call, options, source.length);
  checkBroadcast(call, source, groups ? undefined : geometry);
  const isFlatForward = !reverse && !groups && geometry.kind === 'axis' && lineCount(geometry) === 1;
  if (total && !(exclusive && isFlatForward)) {
    throw invalid('total goes with a flat, forward scan that has { exclusive: true }.');
  }
  const activeLength = readActiveLength(call, options);
  const destination = new Destination(call, options.out, {
    layout: traced.result,
    length: source.length + Number(total),
    host: source.host,
    inPlace: source.operands.filter((_, at) => !source.broadcast[at]),
    partial: !!activeLength,
  });
  let kernel = foldKernel(items, traced);
  let origin = START;
  if (options.after !== undefined) {
    if (!isFlatForward) throw invalid('after goes with a flat, forward scan.');
    const before = readAfter(source, operator, options, traced);
    origin = originAfter(before.items, source.length, uses(kernel.operator.lift, 'index'));
    kernel = continuing(kernel, placeStates(traced, [before.state], call.params));
  }

  return filling(source, geometry, destination, (runner, inputs, outputs) => {
    const task = { kind: 'scan', kernel, inputs, outputs, geometry, exclusive, reverse, activeLength } as const;
    if (blanks) return scanInGroups(runner, groups, task, blanks);
    if (total) return scanWithTotal(runner, task, origin);
    return launch(runner, lineCount(geometry) ? task : mapTask(finishStates(kernel, 0), [], outputs), origin);
  });
}
