import { checkFlag } from '../base/checks';
import { invalid } from '../base/errors';
import { type Work } from '../base/work';
import type { ScanPlan } from '../contract/plan';
import { sliceAll } from '../execute/column';
import { launch } from '../execute/launch';
import { type Origin, START } from '../execute/origin';
import { mapTask } from '../execute/piece';
import type { Runner } from '../execute/runner';
import { foldKernel } from '../fusion/fold';
import { finishStates } from '../fusion/states';
import { checkOperatorArgument } from '../operators/operator';
import type { Call, Job } from '../session/call';
import { Destination, wantedDType } from './arguments/destination';
import { extras } from './arguments/extras';
import { lineCount, namesGroups, readActiveLength, readGeometry } from './arguments/geometry';
import { KNOWN_OPTIONS } from './arguments/known-options';
import { readFold } from './arguments/operator';
import { checkBroadcast, readSource } from './arguments/source';
import { filling } from './filling';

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
  const folding = readFold(call.params, source, operator, options, use);
  const { items, traced } = folding;
  if (options.fill !== undefined) extras.now().readShortfall(traced, 0, options);
  const inGroups = namesGroups(options) && extras.now().groupScan(call, source, traced, options);
  const geometry = readGeometry(call, options, source.length);
  checkBroadcast(call, source, inGroups ? undefined : geometry);
  const isFlatForward = !reverse && !inGroups && geometry.kind === 'axis' && lineCount(geometry) === 1;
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
  const continues = options.after !== undefined;
  if (continues && !isFlatForward) throw invalid('after goes with a flat, forward scan.');
  const [kernel, origin] = continues
    ? extras.now().continueAfter(call.params, source, operator, options, folding)
    : [foldKernel(items, traced), START];

  return filling(source, geometry, destination, (runner, inputs, outputs) => {
    const task = { kind: 'scan', kernel, inputs, outputs, geometry, exclusive, reverse, activeLength } as const;
    if (inGroups) return inGroups(runner, task);
    if (total) return scanWithTotal(runner, task, origin);
    return launch(runner, lineCount(geometry) ? task : mapTask(finishStates(kernel, 0), [], outputs), origin);
  });
}
