// Reads the arguments of a `pool` whose windows differ in length: over time, or within segments or groups.
import { checkChoice, checkInteger, type Options } from '../base/checks';
import { type DType, isFloat, isHalf, MAX_LENGTH } from '../base/dtypes';
import { invalid, show } from '../base/errors';
import type { Column } from '../execute/column';
import { poolWindows } from '../execute/windows';
import type { CountWindows, TimeWindows } from '../execute/windows/series';
import { foldKernel } from '../fusion/fold';
import { mayBeAbsent } from '../fusion/items';
import { withMinCount } from '../fusion/min-count';
import type { OperatorRecipe } from '../operators/operator';
import type { Call, Job } from '../session/call';
import { Destination, wantedDType } from './arguments/destination';
import { readActiveLength, readGeometry } from './arguments/geometry';
import { readGroups, readResultBlanks } from './arguments/groups';
import { readFold } from './arguments/operator';
import { readShortfall } from './arguments/shortfall';
import { checkBroadcast, type Source } from './arguments/source';
import { spreadColumns } from './arguments/spread';
import { readMinCount, readSlidings } from './arguments/window';

const CLOSURES = ['right', 'left', 'both', 'neither'] as const;

function refuse(options: Options, names: readonly string[], why: string): void {
  const name = names.find((option) => options[option] !== undefined);
  if (name) throw invalid(`The option ${name} ${why}.`);
}

/** As in a record, the option `dtype` marks every `Uint16Array`. */
function readTimes(call: Call, options: Options, what: 'by' | 'at'): { column: Column; dtype: DType } {
  const { column, dtype } = call.borrow(options[what], what);
  const isMarked = dtype === 'u16' && column.host && isHalf(options.dtype as DType);
  return { column, dtype: isMarked ? (options.dtype as DType) : dtype };
}

function readDuration(window: unknown, dtype: DType): number | bigint {
  const isValid = typeof window === 'bigint' || (isFloat(dtype) ? Number.isFinite(window) : Number.isInteger(window));
  if (isValid && (window as number) > 0 && (!isFloat(dtype) || Number(window) < Infinity))
    return window as number | bigint;
  throw invalid(
    `With by, window is a length of time: a ${isFloat(dtype) ? 'finite' : 'whole'} number or a bigint above 0, ` +
      `in the unit of by, which is ${dtype}. It is ${show(window)}.`,
  );
}

function readTimeWindows(call: Call, options: Options, length: number): TimeWindows {
  refuse(
    options,
    ['stride', 'dilation', 'padding', 'ceil', 'shape', 'axis'],
    'cannot go with by, whose windows end at each time',
  );
  const { column: by, dtype } = readTimes(call, options, 'by');
  if (by.length !== length) throw invalid(`by has ${by.length} items, but x has ${length}. Give each item a time.`);
  const at = options.at === undefined ? undefined : readTimes(call, options, 'at');
  if (at) refuse(options, ['offsets', 'groups'], 'cannot go with at, which resamples flat data');
  if (at && at.dtype !== dtype) throw invalid(`at is ${at.dtype}, but by is ${dtype}. Give both one dtype.`);
  const closed = checkChoice(options.closed ?? 'right', 'The option closed', CLOSURES);
  return { by, at: at?.column, dtype, duration: readDuration(options.window, dtype), closed };
}

function readCountWindows(options: Options): CountWindows & { minCount: number } {
  const slidings = Array.isArray(options.window) ? [] : readSlidings(options);
  const [sliding] = slidings;
  if (!sliding || sliding.stride > 1 || sliding.before + sliding.after !== sliding.span - 1) {
    throw invalid(
      `With ${options.groups === undefined ? 'offsets' : 'groups'}, pool gives one result per item. It needs a 1-D window, ` +
        "a stride of 1, and a padding of 'causal' or 'centered'.",
    );
  }
  return { ...sliding, minCount: readMinCount(options, slidings) };
}

export function poolRagged(call: Call, source: Source, operator: OperatorRecipe, options: Options): Job {
  const { length, host } = source;
  const groups = readGroups(call, options, length);
  const isParted = options.offsets !== undefined || !!groups;
  if (options.by === undefined) refuse(options, ['closed', 'at'], "goes with by, which gives each item's time");
  const windows = options.by === undefined ? readCountWindows(options) : undefined;
  const timed = windows ? undefined : readTimeWindows(call, options, length);
  const geometry = readGeometry(call, options, length);
  checkBroadcast(call, source, groups ? undefined : geometry);
  const activeLength = readActiveLength(call, options);

  const { keepsSubnormals } = call.session.backend;
  const use = { reduces: false, out: wantedDType(options), window: windows?.size ?? MAX_LENGTH, keepsSubnormals };
  const { items, traced } = readFold(call.params, source, operator, options, use);
  const minCount = windows?.minCount ?? checkInteger(options.minCount ?? 1, 'minCount', 0, Number.MAX_SAFE_INTEGER);
  // A count cannot tell more than the longest array holds.
  const shortfall = readShortfall(traced, Math.min(minCount, MAX_LENGTH), options);
  const holdsOwnItem = !!timed && !timed.at && !isParted && (timed.closed === 'right' || timed.closed === 'both');
  const isNeverShort = minCount <= Number(holdsOwnItem && !mayBeAbsent(items));
  const kernel = foldKernel(items, isNeverShort ? traced : withMinCount(traced, shortfall, call.params));
  const blanks = readResultBlanks(options.fill, traced, `An item in no ${groups ? 'group' : 'segment'} has no result`);
  const results = timed?.at?.length ?? length;
  const destination = new Destination(call, options.out, {
    layout: traced.result,
    length: results,
    host,
    partial: !!activeLength,
  });
  const offsets = geometry.kind === 'segments' ? geometry.offsets : undefined;

  return function* (runner) {
    const inputs = source.broadcast.includes(true) ? yield* spreadColumns(runner, source, geometry) : source.columns;
    const outputs = yield* destination.open(runner);
    const pooling = {
      kernel,
      inputs,
      outputs,
      length,
      windows: windows ?? timed!,
      offsets,
      groups,
      activeLength,
      blanks,
    };
    yield* poolWindows(runner, pooling);
    return destination.close(runner, outputs);
  };
}
