import { wait, type Work } from '../base/work';
import { type Column, hostColumn, hostItems, retype, slice, type Task } from '../execute/column';
import type { Geometry } from '../contract/plan';
import { type DType, isFloat, MAX_LENGTH, storageOf, widened } from '../base/dtypes';
import { unsupported } from '../base/errors';
import { EXACT_ZERO, type ExactTotal, fromLimbs, limbCount, roundExact } from '../contract/exact-sum';
import { evaluate } from '../ir/evaluate';
import { buildFn } from '../ir/build';
import { decode } from '../ir/storage';
import type { Scalar } from '../ir/types';
import { foldKernel } from '../fusion/fold';
import { type Items, mayBeAbsent } from '../fusion/items';
import { type Shortfall, withMinCount } from '../fusion/min-count';
import { exactSumKernel } from '../fusion/per-item';
import { roundLimbsKernel } from '../fusion/round-limbs';
import { assemble, type Layout } from '../base/fields';
import type { TracedOperator } from '../operators/definition';
import { checkOperatorArgument } from '../operators/operator';
import { checkInteger, type Options } from '../base/checks';
import { ParamTable } from '../ir/params';
import { count } from '../operators/built-in/counts-and-bits';
import type { Groups } from '../execute/groups/groups';
import { launch } from '../execute/launch';
import { type Origin, START } from '../execute/origin';
import { flat, mapTask } from '../execute/piece';
import type { Runner } from '../execute/runner';
import type { Call, Job } from '../session/call';
import { Destination, wantedDType } from './arguments/destination';
import { lineCount, readActiveLength, readGeometry } from './arguments/geometry';
import { groupWork, readGroups } from './arguments/groups';
import { type Folding, readFold, readShortfall } from './arguments/operator';
import { checkBroadcast, readSource, type Source } from './arguments/source';
import { filling, type Sink } from './filling';
import { KNOWN_OPTIONS } from './arguments/known-options';

/** A result as a JS value, from what is stored for each field. */
export function toValue({ names, dtypes }: Layout, stored: readonly Scalar[]): unknown {
  const values = dtypes.map((dtype: DType, field) =>
    storageOf(dtype) === dtype
      ? stored[field]!
      : evaluate(
          buildFn(['u32'], ([bits]) => [decode(dtype, bits!)]),
          [stored[field]!],
        )[0]!,
  );
  return assemble(names, values);
}

/** Takes one result on the host, and gives it as a JS value. */
class ValueSink implements Sink {
  constructor(private readonly layout: Layout) {}

  open(runner: Runner): Work<Column[]> {
    return runner.scratch(this.layout.dtypes.map(storageOf), 1, true);
  }

  close(_: Runner, outputs: readonly Column[]): unknown {
    return toValue(
      this.layout,
      outputs.map((output) => hostItems(output)[0]!),
    );
  }
}

/** Whether a reduction gives a JS value rather than arrays. */
export function givesValue(call: Call, { shape, offsets, out }: Options): boolean {
  return shape === undefined && offsets === undefined && out === undefined && !call.prepared;
}

/** The float type that an exact sum of these items is done in, or nothing if they are integers and exact anyway. */
export function exactType(items: Items): 'f32' | 'f64' | undefined {
  const type = widened(items.layout.dtypes[0]!);
  return isFloat(type) ? type : undefined;
}

function exactTask(inputs: readonly Column[], items: Items, limbs: Column, activeLength?: Column): Task {
  const [type, { length }] = [exactType(items)!, inputs[0]!];
  return {
    kind: 'exactSum',
    kernel: exactSumKernel(items, type),
    type,
    length,
    inputs,
    outputs: [limbs],
    activeLength,
  };
}

export function* sumExactly(
  runner: Runner,
  inputs: readonly Column[],
  items: Items,
  activeLength?: Column,
  origin: Origin = START,
): Work<ExactTotal> {
  if (!inputs[0]!.length) return EXACT_ZERO;
  const limbs = new BigInt64Array(limbCount(exactType(items)!));
  yield* launch(runner, exactTask(inputs, items, hostColumn(limbs, 'i64'), activeLength), origin);
  return fromLimbs(limbs);
}

/** How many of the items are present. */
function* countPresent(runner: Runner, inputs: readonly Column[], items: Items, activeLength?: Column): Work<number> {
  const { length } = inputs[0]!;
  if (!activeLength && !mayBeAbsent(items)) return length;
  const counting = checkOperatorArgument(count(), 'reduce').trace(items.layout, { reduces: true }, new ParamTable());
  const cell = yield* runner.cell(true);
  const kernel = foldKernel(items, counting);
  yield* launch(runner, { kind: 'reduce', kernel, inputs, outputs: [cell], geometry: flat(length), activeLength });
  return yield* runner.readNumber(cell);
}

/** The part that `reduce` and the votes share. An `exact` sum is no fold, so it sees to its `minCount` apart. */
export function reduction(
  call: Call,
  source: Source,
  items: Items,
  traced: TracedOperator,
  options: Options,
  exact: Shortfall | false = false,
): Job {
  const geometry: Geometry<unknown> = readGeometry(call, options, source.length);
  checkBroadcast(call, source, geometry);
  const activeLength = readActiveLength(call, options);
  const layout = traced.result;
  const length = lineCount(geometry);
  const [from, to] = [exactType(items)!, layout.dtypes[0] as 'f32' | 'f64'];
  const roundsOnDevice = from === 'f32' && to === from;
  if (
    exact &&
    ((call.prepared && (!roundsOnDevice || exact.minCount)) || length !== 1 || geometry.kind === 'segments')
  ) {
    throw unsupported(
      'sum({ exact: true }) works on a whole array, not along an axis or by offsets, and in a prepared step only in f32 ' +
        'and without minCount.',
    );
  }
  const sink = givesValue(call, options)
    ? new ValueSink(layout)
    : new Destination(call, options.out, { layout, length, host: source.host });
  const kernel = foldKernel(items, traced);
  const fold = (runner: Runner, inputs: readonly Column[], outputs: Column[]): Work =>
    launch(runner, { kind: 'reduce', kernel, inputs, outputs, geometry, activeLength });
  if (!exact || !source.length) return filling(source, geometry, sink, fold);

  return filling(source, geometry, sink, function* (runner, inputs, outputs) {
    const output = outputs[0]!;
    if (exact.minCount && (yield* countPresent(runner, inputs, items, activeLength)) < exact.minCount) {
      yield* fold(runner, inputs, outputs);
    } else if (roundsOnDevice && !output.host) {
      const limbs = (yield* runner.scratch(['i64'], limbCount(from)))[0]!;
      yield* launch(runner, exactTask(inputs, items, limbs, activeLength));
      const columns = Array.from({ length: limbs.length }, (_, at) => slice(limbs, at, 1));
      yield* launch(runner, mapTask(roundLimbsKernel(), columns, [retype(output, 'u32')]));
    } else {
      const sum = roundExact(yield* sumExactly(runner, inputs, items, activeLength), from, to);
      yield* runner.store(output, (to === 'f32' ? Float32Array : Float64Array).of(sum));
    }
  });
}

function groupReduction(call: Call, source: Source, { items, traced }: Folding, groups: Groups, options: Options): Job {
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

export function reduce(call: Call, x: unknown, op: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.reduce);
  const source = readSource(call, x, options);
  const operator = checkOperatorArgument(op, call.name);
  const use = { reduces: true, out: wantedDType(options) };
  const { items, traced } = readFold(call.params, source, operator, options, use);
  const minCount = options.minCount === undefined ? 0 : checkInteger(options.minCount, 'minCount', 0, MAX_LENGTH);
  const shortfall = readShortfall(traced, minCount, options);
  const exact = !!operator.recipe.exact && !!exactType(items);
  const counted = minCount ? withMinCount(traced, shortfall, call.params) : traced;
  const groups = readGroups(call, options, source.length, true);
  if (!groups) return reduction(call, source, items, counted, options, exact && shortfall);
  if (exact)
    throw unsupported(
      'sum({ exact: true }) works on a whole array, not by groups. A plain sum() repeats its bits too.',
    );
  return groupReduction(call, source, { items, traced: counted }, groups, options);
}
