import type { Options } from '../base/checks';
import { unsupported } from '../base/errors';
import { lazy } from '../base/lazy';
import type { Work } from '../base/work';
import type { Axis, Pool2dPlan, Window } from '../contract/plan';
import { countWindows } from '../contract/windows';
import type { Column } from '../execute/column';
import { launch } from '../execute/launch';
import { originAfter } from '../execute/origin';
import { capacity, itemsPerSlab } from '../execute/piece';
import type { Runner } from '../execute/runner';
import type { Shortfall } from '../fusion/min-count';
import { type Coverage, poolKernel } from '../fusion/pool';
import { fromStates, toStates } from '../fusion/states';
import { uses } from '../ir/inspect';
import { checkOperatorArgument, type OperatorRecipe } from '../operators/operator';
import type { Call, Job } from '../session/call';
import { checkLength } from '../session/host';
import { Destination, wantedDType } from './arguments/destination';
import { alongAxis, checkAxis, product, readActiveLength, readShape } from './arguments/geometry';
import { KNOWN_OPTIONS, RAGGED_OPTIONS } from './arguments/known-options';
import { type Folding, readFold } from './arguments/operator';
import { readShortfall } from './arguments/shortfall';
import { checkBroadcast, readSource, type Source } from './arguments/source';
import { fewestItems, placeWindow, readMinCount, readSlidings, type Sliding } from './arguments/window';
import { filling } from './filling';

export const raggedPools = lazy(() => import('./pool-ragged'));

const MAX_QUANTILE_PLANE = 49;

export interface Pooling extends Folding, Shortfall {
  readonly source: Source;
}

export function readPooling(
  call: Call,
  source: Source,
  operator: OperatorRecipe,
  slidings: readonly Sliding[],
  options: Options,
): Pooling {
  const { keepsSubnormals } = call.session.backend;
  const window = product(slidings.map(({ size }) => size));
  const use = { reduces: false, out: wantedDType(options), window, keepsSubnormals };
  const { items, traced } = readFold(call.params, source, operator, options, use);
  return { source, items, traced, ...readShortfall(traced, readMinCount(options, slidings), options) };
}

interface AxisWindows {
  readonly geometry: Axis;
  readonly sliding: Sliding;
  /** By default, all that the data has. */
  readonly results?: number;
  /** In a stream, how many items come before these. */
  readonly seen?: number;
}

export function poolAlongAxis(call: Call, pooling: Pooling, windows: AxisWindows, options: Options): Job {
  const { source, items, traced } = pooling;
  const { geometry, sliding, seen = 0, results = countWindows(sliding, geometry.length) } = windows;
  checkBroadcast(call, source, geometry);
  const activeLength = readActiveLength(call, options);
  const length = geometry.outer * results * geometry.inner;
  const destination = new Destination(call, options.out, {
    layout: traced.result,
    length,
    host: source.host,
    partial: !!activeLength,
  });
  const window = placeWindow(sliding, geometry.length, length && results);
  const fewest = fewestItems(sliding, geometry.length, results, !!activeLength);
  const contiguous = window.dilation === 1 && !activeLength ? { window, length: geometry.length } : undefined;
  const kernel = poolKernel(
    items,
    traced,
    pooling,
    { fewest, uniform: fewest === sliding.size, contiguous },
    call.params,
  );
  const origin = originAfter(seen, geometry.length, seen > 0 && uses(kernel.operator.lift, 'index'));

  return filling(source, geometry, destination, (runner, inputs, outputs) =>
    launch(runner, { kind: 'pool', kernel, inputs, outputs, geometry, window, activeLength }, origin),
  );
}

/** Along the rows into states, then down the columns, which keeps row-major order. */
function* poolInTwoPasses(runner: Runner, task: Pool2dPlan<unknown>, host: boolean): Work {
  const { kernel, inputs, outputs, outer, height, width, inner, vertical, horizontal } = task;
  const { state } = kernel.operator;
  const length = outer * height * horizontal.results * inner;
  const states = yield* runner.between(state, length, host);
  const pass = (
    code: typeof kernel,
    from: readonly Column[],
    to: readonly Column[],
    sizes: number[],
    window: Window,
  ): Work =>
    launch(runner, { kind: 'pool', kernel: code, inputs: from, outputs: to, geometry: alongAxis(sizes, 1), window });
  yield* pass(toStates(kernel), inputs, states, [outer * height, width, inner], horizontal);
  yield* pass(fromStates(kernel), states, outputs, [outer, height, horizontal.results * inner], vertical);
}

function poolPlanes(
  call: Call,
  pooling: Pooling,
  shape: number[],
  axis: number,
  slidings: Sliding[],
  options: Options,
): Job {
  const { source, items, traced } = pooling;
  checkBroadcast(call, source);
  readActiveLength(call, options);
  const [outer, inner] = [product(shape.slice(0, axis)), product(shape.slice(axis + 2))];
  const [height, width] = shape.slice(axis) as [number, number];
  const counts = slidings.map((sliding, at) => countWindows(sliding, shape[axis + at]!));
  const length = outer * product(counts) * inner;
  const destination = new Destination(call, options.out, { layout: traced.result, length, host: source.host });
  if (length) checkLength(outer * height * counts[1]! * inner, 'The rows of this 2-D pool');
  const [vertical, horizontal] = slidings.map((sliding, at) =>
    placeWindow(sliding, shape[axis + at]!, length && counts[at]!),
  ) as [Window, Window];
  const size = product(slidings.map(({ size }) => size));
  if (traced.definition.traits?.quantile && size > MAX_QUANTILE_PLANE) {
    throw unsupported(
      `A quantile's 2-D window holds at most ${MAX_QUANTILE_PLANE} items, as 7 by 7, but this one has ${size}. ` +
        'Use a dilation, or pool along one axis and then the other, which comes near it.',
    );
  }
  const fewest = product(slidings.map((sliding, at) => fewestItems(sliding, shape[axis + at]!, counts[at]!)));
  const coverage: Coverage = { fewest, uniform: fewest === size };
  const kernel = poolKernel(items, traced, pooling, coverage, call.params);
  const rowKernel = uses(kernel.operator.lift, 'index')
    ? poolKernel(items, traced, pooling, { ...coverage, plane: { height, width } }, call.params)
    : kernel;

  return function* (runner) {
    const outputs = yield* destination.open(runner);
    const task = {
      kind: 'pool2d',
      kernel,
      inputs: source.columns,
      outputs,
      outer,
      height,
      width,
      inner,
      vertical,
      horizontal,
    } as const;
    const { limits } = runner.backend;
    const onePass =
      vertical.size * horizontal.size <= limits.maxPool2dItems || runner.backend.supports?.('largePool2d', task);
    if (
      !length ||
      !source.length ||
      kernel.quantile ||
      (onePass && itemsPerSlab(task, outer) <= capacity(task, limits))
    )
      yield* launch(runner, task);
    else yield* poolInTwoPasses(runner, { ...task, kernel: rowKernel }, source.host);
    return destination.close(runner, outputs);
  };
}

export function pool(call: Call, x: unknown, op: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.pool);
  const source = readSource(call, x, options);
  const operator = checkOperatorArgument(op, call.name);
  if (RAGGED_OPTIONS.some((name) => options[name] !== undefined))
    return raggedPools.now().poolRagged(call, source, operator, options);
  const slidings = readSlidings(options);
  const pooling = readPooling(call, source, operator, slidings, options);
  const shape = readShape(options, source.length);
  const axis = checkAxis(options.axis, shape.length, slidings.length);
  return slidings.length === 1
    ? poolAlongAxis(call, pooling, { geometry: alongAxis(shape, axis), sliding: slidings[0]! }, options)
    : poolPlanes(call, pooling, shape, axis, slidings, options);
}
