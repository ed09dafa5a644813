// A `reduce` with `sum({ exact: true })`, which is no fold.
import { type Options } from '../base/checks';
import { unsupported } from '../base/errors';
import { type Work } from '../base/work';
import { EXACT_ZERO, type ExactTotal, fromLimbs, limbCount, roundExact } from '../contract/exact-sum';
import { type Column, hostColumn, retype, slice, type Task } from '../execute/column';
import { launch } from '../execute/launch';
import { type Origin, START } from '../execute/origin';
import { flat, mapTask } from '../execute/piece';
import type { AnyBackend, Runner } from '../execute/runner';
import { foldKernel } from '../fusion/fold';
import { type Items, mayBeAbsent } from '../fusion/items';
import { exactSumKernel } from '../fusion/per-item';
import { roundLimbsKernel } from '../fusion/round-limbs';
import { ParamTable } from '../ir/params';
import { count } from '../operators/built-in/counts-and-bits';
import { checkOperatorArgument } from '../operators/operator';
import type { Call, Job } from '../session/call';
import { lineCount } from './arguments/geometry';
import { type Folding } from './arguments/operator';
import { type Source } from './arguments/source';
import { filling } from './filling';
import { exactType, readLines, readSink } from './reduce';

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

/** The backends that have been told of the rounding. A warm call need not plan it twice. */
const forewarned = /* @__PURE__ */ new WeakSet<AnyBackend>();

/** A first call then waits for the slower of its two kernels, and not for both. */
function compileAhead(runner: Runner, rounding: Task): void {
  const { backend, label, records } = runner;
  if (forewarned.has(backend) || runner.lacks(rounding)) return;
  forewarned.add(backend);
  // Its launch will meet the same failure.
  backend.compileAhead?.({ ...rounding, label }, records).catch(() => {});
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

/** `traced` is the plain sum, which gives the result of too few items. */
export function exactReduction(
  call: Call,
  source: Source,
  { items, traced }: Folding,
  options: Options,
  minCount: number,
): Job {
  const { geometry, activeLength } = readLines(call, source, options);
  const [from, to] = [exactType(items)!, traced.result.dtypes[0] as 'f32' | 'f64'];
  const roundsOnDevice = from === 'f32' && to === from;
  if ((call.prepared && (!roundsOnDevice || minCount)) || lineCount(geometry) !== 1 || geometry.kind === 'segments') {
    throw unsupported(
      'sum({ exact: true }) works on a whole array, not along an axis or by offsets, and in a prepared step only in f32 ' +
        'and without minCount.',
    );
  }
  const kernel = foldKernel(items, traced);

  return filling(
    source,
    geometry,
    readSink(call, source, traced.result, 1, options),
    function* (runner, inputs, outputs) {
      const output = outputs[0]!;
      if (!source.length || (minCount && (yield* countPresent(runner, inputs, items, activeLength)) < minCount)) {
        yield* launch(runner, { kind: 'reduce', kernel, inputs, outputs, geometry, activeLength });
      } else if (roundsOnDevice && !output.host) {
        const limbs = (yield* runner.scratch(['i64'], limbCount(from)))[0]!;
        const columns = Array.from({ length: limbs.length }, (_, at) => slice(limbs, at, 1));
        const rounding = mapTask(roundLimbsKernel(), columns, [retype(output, 'u32')]);
        compileAhead(runner, rounding);
        yield* launch(runner, exactTask(inputs, items, limbs, activeLength));
        yield* launch(runner, rounding);
      } else {
        const sum = roundExact(yield* sumExactly(runner, inputs, items, activeLength), from, to);
        yield* runner.store(output, (to === 'f32' ? Float32Array : Float64Array).of(sum));
      }
    },
  );
}
