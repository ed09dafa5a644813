import { checkInteger, type Options } from '../base/checks';
import { isFloat, isHalf, MAX_LENGTH, storageOf, widened } from '../base/dtypes';
import { assemble, type Layout } from '../base/fields';
import { type Work } from '../base/work';
import type { Geometry } from '../contract/plan';
import { type Column, hostItems } from '../execute/column';
import { launch } from '../execute/launch';
import type { Runner } from '../execute/runner';
import { foldKernel } from '../fusion/fold';
import { type Items } from '../fusion/items';
import type { Scalar } from '../ir/types';
import { checkOperatorArgument } from '../operators/operator';
import type { Call, Job } from '../session/call';
import { Destination, wantedDType } from './arguments/destination';
import { extras } from './arguments/extras';
import { lineCount, namesGroups, readActiveLength, readGeometry } from './arguments/geometry';
import { KNOWN_OPTIONS } from './arguments/known-options';
import { type Folding, readFold } from './arguments/operator';
import { checkBroadcast, readSource, type Source } from './arguments/source';
import { filling, type Sink } from './filling';

/** Takes one result on the host, and gives it as a JS value. */
class ValueSink implements Sink {
  readonly #decode: ((layout: Layout, stored: readonly Scalar[]) => unknown) | undefined;

  constructor(private readonly layout: Layout) {
    if (layout.dtypes.some(isHalf)) this.#decode = extras.now().toValue;
  }

  open(runner: Runner): Work<Column[]> {
    return runner.scratch(this.layout.dtypes.map(storageOf), 1, true);
  }

  close(_: Runner, outputs: readonly Column[]): unknown {
    const stored = outputs.map((output) => hostItems(output)[0]!);
    return this.#decode ? this.#decode(this.layout, stored) : assemble(this.layout.names, stored);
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

/** What is reduced to one result each. */
export function readLines(
  call: Call,
  source: Source,
  options: Options,
): { geometry: Geometry<unknown>; activeLength: Column | undefined } {
  const geometry = readGeometry(call, options, source.length);
  checkBroadcast(call, source, geometry);
  return { geometry, activeLength: readActiveLength(call, options) };
}

export function readSink(call: Call, { host }: Source, layout: Layout, length: number, options: Options): Sink {
  if (givesValue(call, options)) return new ValueSink(layout);
  return new Destination(call, options.out, { layout, length, host });
}

/** The part that `reduce` and the votes share. */
export function reduction(call: Call, source: Source, { items, traced }: Folding, options: Options): Job {
  const { geometry, activeLength } = readLines(call, source, options);
  const sink = readSink(call, source, traced.result, lineCount(geometry), options);
  const kernel = foldKernel(items, traced);
  return filling(source, geometry, sink, (runner, inputs, outputs) =>
    launch(runner, { kind: 'reduce', kernel, inputs, outputs, geometry, activeLength }),
  );
}

export function reduce(call: Call, x: unknown, op: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.reduce);
  const source = readSource(call, x, options);
  const operator = checkOperatorArgument(op, call.name);
  let folding = readFold(call.params, source, operator, options, { reduces: true, out: wantedDType(options) });
  const { items, traced } = folding;
  const minCount = options.minCount === undefined ? 0 : checkInteger(options.minCount, 'minCount', 0, MAX_LENGTH);
  if (minCount || options.fill !== undefined) {
    const { readShortfall, withMinCount } = extras.now();
    const shortfall = readShortfall(traced, minCount, options);
    if (minCount) folding = { items, traced: withMinCount(traced, shortfall, call.params) };
  }
  const exact = !!operator.recipe.exact && !!exactType(items);
  if (namesGroups(options)) return extras.now().groupReduction(call, source, folding, options, exact);
  if (exact) return extras.now().exactReduction(call, source, folding, options, minCount);
  return reduction(call, source, folding, options);
}
