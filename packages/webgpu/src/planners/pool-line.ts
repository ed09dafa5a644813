// Pools one long, dense line of aligned words, for which no item needs a check or a trip through workgroup memory.
import { MAX_APPENDS } from '@upsweep/core/backend';
import { coverColumns } from '../codegen/bindings';
import type { Operator } from '../codegen/operator';
import { movesWords, runCode } from '../codegen/runs';
import blocksShader from '../kernels/line/blocks.wgsl?raw';
import directShader from '../kernels/line/direct.wgsl?raw';
import rowsShader from '../kernels/line/rows.wgsl?raw';
import { SLIDE_COST } from '../tuning';
import { launchFold, type Sink, type Source } from './flow';
import type { Windows } from './fold';
import { type Columns, type Launch, piecesOf, type Planner, roundUp } from './planner';
import { inQuads } from './quads';

/** A thread holds the items where its windows start, those where they end, and those that it loads ahead. */
const HELD_RUNS = 3;

/** A thread takes `items` windows at a time, for which it loads `reach` items. A workgroup takes `share` windows. */
interface Method extends Pick<Launch, 'shaders' | 'threads' | 'subgroups' | 'constants' | 'args'> {
  readonly items: number;
  readonly reach: number;
  readonly share: number;
}

function byTaps(planner: Planner, size: number): Method {
  const [items, threads] = [4, planner.threads(planner.target.tuning.map.threads)];
  const launch = { shaders: [directShader], threads, subgroups: false, constants: { TAPS: size }, args: {} };
  return { ...launch, items, reach: items + size - 1, share: threads * items };
}

function byBlocks(planner: Planner, operator: Operator, { size, results }: Windows): Method | undefined {
  const { line } = planner.target.tuning;
  const { registers, groupRegisters, leastThreads } = line;
  const { append } = operator.ir;
  const methods = line.items.flatMap((items) => {
    const [runs, rest] = [Math.floor(size / items), size % items];
    const threads = roundUp(runs, planner.target.lanes.max);
    const words = items * operator.words;
    const fits =
      words <= registers && threads * (words + HELD_RUNS * items) <= groupRegisters && threads <= planner.mostThreads;
    const reach = items + Math.max(rest - 1, 0);
    const isAccurate = !append || reach <= MAX_APPENDS;
    if (!fits || !isAccurate || runs < leastThreads) return [];
    const blocks = Math.min(Math.ceil(results / size / line.busyGroups), line.blocks);
    const launch = {
      shaders: [blocksShader],
      threads,
      subgroups: true,
      constants: { REST: rest, OCTETS: items / 8, APPENDS: !!append },
      args: { runs, blocks },
    };
    return { ...launch, items, reach, share: blocks * runs * items };
  });
  const cost = ({ threads, items, reach }: Method): number => threads * (items + reach + SLIDE_COST.thread);
  return methods.sort((a, b) => cost(a) - cost(b))[0];
}

/** A compiler moves a load of read-only memory to where it is used. It leaves a load of writable memory in its place. */
function loadingEarly({ target }: Planner, columns: Columns): { reads: Columns; writes?: Columns } {
  if (!coverColumns(Object.values(columns), () => true, target.limits)) return { reads: columns };
  const where = (inQuads: boolean): Columns =>
    Object.fromEntries(Object.entries(columns).filter(([, { quads = false }]) => quads === inQuads));
  return { reads: where(false), writes: where(true) };
}

/** Says whether it took the work. */
export function poolLine(planner: Planner, operator: Operator, source: Source, windows: Windows, sink: Sink): boolean {
  const { tuning, lanes } = planner.target;
  const { size, stride, dilation, before, results } = windows;
  const { length } = source;
  const isLine = source.outer * source.inner * stride * dilation === 1 && before >= 0;
  const pays = Math.min(length, results) >= tuning.line.leastItems && !operator.heavy && !operator.emulates;
  const quads = isLine && pays && movesWords(operator) && inQuads(source.reads, sink.writes!);
  if (!quads) return false;
  const walks = operator.commutes && lanes.max > 1;
  const method = size <= tuning.direct.taps ? byTaps(planner, size) : walks && byBlocks(planner, operator, windows);
  if (!method) return false;

  const { items, reach, share, ...launch } = method;
  const skew = -before & 3;
  const sizes = { ITEMS: items, REACH: reach, SKEW: skew, LOADS: Math.ceil((skew + reach) / 4) };
  launchFold(planner, operator, {
    ...launch,
    shaders: [rowsShader, ...launch.shaders],
    code: [runCode(operator, 4)],
    groups: Math.ceil(results / share),
    follows: piecesOf(sink.demand, share),
    constants: { ...launch.constants, ...sizes },
    args: { ...launch.args, length, before, results },
    ...(method.subgroups ? loadingEarly(planner, quads.reads) : { reads: quads.reads }),
    sink: { ...sink, writes: quads.writes },
  });
  return true;
}
