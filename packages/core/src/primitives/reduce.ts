import type { Work } from '../base/work';
import { type Column, hostColumn, hostItems, retype, slice, type Task } from '../execute/column';
import type { Geometry } from '../contract/plan';
import { type DType, isFloat, storageOf, widened } from '../base/dtypes';
import { unsupported } from '../base/errors';
import { EXACT_ZERO, type ExactTotal, fromLimbs, limbCount, roundExact } from '../contract/exact-sum';
import { evaluate } from '../ir/evaluate';
import { buildFn } from '../ir/build';
import { decode } from '../ir/storage';
import type { Scalar } from '../ir/types';
import { foldKernel } from '../fusion/fold';
import type { Items } from '../fusion/items';
import { exactSumKernel } from '../fusion/per-item';
import { roundLimbsKernel } from '../fusion/round-limbs';
import { assemble, type Layout } from '../base/fields';
import type { TracedOperator } from '../operators/definition';
import { checkOperatorArgument } from '../operators/operator';
import type { Options } from '../base/checks';
import { launch } from '../execute/launch';
import { type Origin, START } from '../execute/origin';
import { mapTask } from '../execute/piece';
import type { Runner } from '../execute/runner';
import type { Call, Job } from '../session/call';
import { Destination, wantedDType } from './arguments/destination';
import { lineCount, readActiveLength, readGeometry } from './arguments/geometry';
import {
  checkBroadcast,
  FUSED_OPTIONS,
  GEOMETRY_OPTIONS,
  readItems,
  readSource,
  type Source,
  spreadColumns,
} from './arguments/source';

const OPTIONS = [...FUSED_OPTIONS, ...GEOMETRY_OPTIONS];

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

/** The part that `reduce` and the votes share. */
export function reduction(
  call: Call,
  source: Source,
  items: Items,
  traced: TracedOperator,
  options: Options,
  exact = false,
): Job {
  const geometry: Geometry<unknown> = readGeometry(call, options, source.length);
  checkBroadcast(call, source, geometry);
  const activeLength = readActiveLength(call, options);
  const asValue = givesValue(call, options);
  const layout = traced.result;
  const length = lineCount(geometry);
  const [from, to] = [exactType(items)!, layout.dtypes[0] as 'f32' | 'f64'];
  const roundsOnDevice = from === 'f32' && to === from;
  if (exact && ((call.prepared && !roundsOnDevice) || length !== 1 || geometry.kind === 'segments')) {
    throw unsupported(
      'sum({ exact: true }) works on a whole array, not along an axis or by offsets, and in a prepared step only in f32.',
    );
  }
  const destination = new Destination(call, options.out, { layout, length, host: source.host });
  const kernel = foldKernel(items, traced);

  return function* (runner) {
    const inputs = source.broadcast.includes(true) ? yield* spreadColumns(runner, source, geometry) : source.columns;
    const outputs = yield* asValue ? runner.scratch(kernel.outputs, 1, true) : destination.open(runner);
    const output = outputs[0]!;
    if (!exact || !source.length) {
      yield* launch(runner, { kind: 'reduce', kernel, inputs, outputs, geometry, activeLength });
    } else if (roundsOnDevice && !output.host) {
      const limbs = (yield* runner.scratch(['i64'], limbCount(from)))[0]!;
      yield* launch(runner, exactTask(inputs, items, limbs, activeLength));
      const columns = Array.from({ length: limbs.length }, (_, at) => slice(limbs, at, 1));
      yield* launch(runner, mapTask(roundLimbsKernel(), columns, [retype(output, 'u32')]));
    } else {
      const sum = roundExact(yield* sumExactly(runner, inputs, items, activeLength), from, to);
      yield* runner.store(output, (to === 'f32' ? Float32Array : Float64Array).of(sum));
    }
    return asValue
      ? toValue(
          layout,
          outputs.map((output) => hostItems(output)[0]!),
        )
      : destination.close(runner, outputs);
  };
}

export function reduce(call: Call, x: unknown, op: unknown, given: unknown): Job {
  const options = call.options(given, OPTIONS);
  const source = readSource(call, x, options);
  const operator = checkOperatorArgument(op, call.name);
  const items = readItems(call.params, source, options, operator.inputDType);
  const traced = operator.trace(items.layout, { reduces: true, out: wantedDType(options) }, call.params);
  return reduction(call, source, items, traced, options, !!operator.recipe.exact && !!exactType(items));
}
