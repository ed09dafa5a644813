// Reads the arguments of `histogram`.
import { checkInteger, type Options } from '../base/checks';
import { type DType, isBigInteger, isHalf } from '../base/dtypes';
import { invalid, show } from '../base/errors';
import { describeLayout, single } from '../base/fields';
import { MAX_GROUPS } from '../execute/groups/groups';
import * as work from '../execute/histogram';
import { evenEdges, firstFall, roundedDown, roundedUp } from '../execute/histogram/edges';
import { foldKernel } from '../fusion/fold';
import { sum } from '../operators/built-in/sums';
import { checkOperatorArgument } from '../operators/operator';
import type { Call, Job } from '../session/call';
import { dtypeOfTypedArray } from '../session/host';
import { Destination, wantedDType } from './arguments/destination';
import { readActiveLength } from './arguments/geometry';
import { KNOWN_OPTIONS } from './arguments/known-options';
import { type Folding, readFold } from './arguments/operator';
import { checkBroadcast, readItems, readSource, type Source } from './arguments/source';

function readOwnEdges(value: unknown): Float64Array {
  const dtype = dtypeOfTypedArray(value);
  const isNumbers = dtype
    ? !isBigInteger(dtype)
    : Array.isArray(value) && value.every((edge) => typeof edge === 'number');
  const { length = 0 } = isNumbers ? (value as ArrayLike<number>) : {};
  if (length < 2 || length > MAX_GROUPS + 1) {
    throw invalid(`edges must be a host array of 2 to ${MAX_GROUPS + 1} numbers, but is ${show(value)}.`);
  }
  const edges = Float64Array.from(value as ArrayLike<number>);
  const fall = firstFall(edges);
  if (!fall) return edges;
  throw invalid(`edges[${fall}] is ${edges[fall]} and the edge before it is ${edges[fall - 1]}, but edges must rise.`);
}

function readRange(range: unknown, bins: number): Float64Array {
  const isEnd = (end: unknown): boolean => typeof end === 'bigint' || Number.isFinite(end);
  if (!Array.isArray(range) || range.length !== 2 || !range.every(isEnd) || !(range[0] < range[1])) {
    throw invalid(`range must be [low, high], both finite and with low below high, but is ${show(range)}.`);
  }
  const edges = evenEdges(roundedDown(range[0], 'f64'), roundedUp(range[1], 'f64'), bins);
  if (!firstFall(edges)) return edges;
  throw invalid(`The range ${show(range)} is too narrow for ${bins} bins: their edges would not rise. Use fewer bins.`);
}

function readBins(call: Call, { bins, range, edges }: Options): { bins: number; edges: Float64Array | undefined } {
  if (edges !== undefined) {
    if (bins !== undefined || range !== undefined)
      throw invalid('edges cannot go with bins or range. Give one or the other.');
    const own = readOwnEdges(edges);
    return { bins: own.length - 1, edges: own };
  }
  if (bins === undefined) throw invalid('histogram needs the option bins, or else edges.');
  if (Array.isArray(bins)) throw invalid(`bins is how many there are, but is ${show(bins)}. Pass that as edges.`);
  const count = checkInteger(bins, 'The option bins', 1, MAX_GROUPS);
  if (range === undefined && call.prepared)
    throw invalid('A prepared histogram needs the option range, or else edges.');
  return { bins: count, edges: range === undefined ? undefined : readRange(range, count) };
}

function readWeights(call: Call, options: Options, length: number): Folding & Pick<Source, 'columns'> {
  // As in a record, the option `dtype` marks every `Uint16Array`.
  const isMarked = dtypeOfTypedArray(options.weights) === 'u16' && isHalf(options.dtype as DType);
  const weights = readSource(call, options.weights, isMarked ? { dtype: options.dtype } : {}, 'weights');
  checkBroadcast(call, weights);
  if (weights.length !== length) {
    throw invalid(`weights has ${weights.length} items, but x has ${length}. Give each item a weight.`);
  }
  const use = { reduces: true, out: wantedDType(options) };
  const operator = checkOperatorArgument(sum(), call.name);
  return { ...readFold(call.params, weights, operator, { skipNaN: options.skipNaN }, use), columns: weights.columns };
}

export function histogram(call: Call, x: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.histogram);
  const source = readSource(call, x, options);
  checkBroadcast(call, source);
  const items = readItems(call.params, source, options);
  if (items.layout.names) {
    throw invalid(
      `histogram counts numbers, but the items are ${describeLayout(items.layout)}. Make one of each with the option map.`,
    );
  }
  const { bins, edges } = readBins(call, options);
  const weighing = options.weights === undefined ? undefined : readWeights(call, options, source.length);
  const weights = weighing && { kernel: foldKernel(weighing.items, weighing.traced), inputs: weighing.columns };
  const activeLength = readActiveLength(call, options);
  const layout = weighing?.traced.result ?? single('u32');
  const destination = new Destination(call, options.out, { layout, length: bins, host: source.host });
  const job = { items, inputs: source.columns, callWords: call.params.size, activeLength, edges, weights };

  return function* (runner) {
    const outputs = yield* destination.open(runner);
    const used = yield* work.histogram(runner, { ...job, output: outputs[0]! });
    return { counts: destination.close(runner, outputs), edges: used };
  };
}
