// Folds windows by reading each of their items: for reductions, and for pools whose windows are tiny or hardly overlap.
import { mostItems, wholeLine, type Window } from '@upsweep/core/backend';
import { batchCode, type Operator } from '../codegen/operator';
import { type Column, piecesOf, powerOfTwo, type Planner, roundUp } from './planner';
import columnsShader from '../kernels/columns.wgsl?raw';
import foldShader from '../kernels/fold.wgsl?raw';
import { FOLD } from '../tuning';
import { launchFold, type Sink, type Source, stage } from './flow';
import { chooseWidth, columnsOf, fitThreads, isStrided } from './tiles';

/**
 * Windows along an axis. `before` may be negative. Each has `phases - 1` more beside it, which start one item later
 * each, and whose results lie as if the data had that many times its inner size.
 */
export interface Windows extends Omit<Window, 'slack'> {
  readonly phases?: number;
}

/** `period` is the number of results in a line, for `finish` to know its index. */
export function fold(
  planner: Planner,
  operator: Operator,
  source: Source,
  windows: Windows,
  sink: Sink,
  seeds?: Column,
  period = windows.results,
): void {
  const tuning = planner.target.tuning.fold;
  const { outer, length, inner } = source;
  const { size, stride, dilation, before, results, phases = 1 } = windows;
  const columns = phases * inner;
  const count = Math.max(mostItems(windows, length), 1);
  const threads = fitThreads(planner, tuning.threads, (count) => count * operator.bytes);
  const longest = operator.heavy || operator.words > FOLD.batchedWords ? 1 : tuning.batch;

  // A thread's chain of combines has one link a batch, and stays short for the sake of accuracy.
  const most = Math.min(tuning.items, FOLD.chain * longest, operator.words === 1 ? FOLD.wordItems : Infinity);
  const spread = powerOfTwo((outer * results * columns * count) / tuning.busyThreads);
  const wanted = Math.min(Math.max(spread, tuning.batch), most);
  const width = chooseWidth(threads, planner.target.tuning.width, columns, (outer * results * count) / wanted);
  // In a short window, coalescing is weighed against the items left to pay for each thread's start.
  const leastTeam = Math.min(FOLD.sectorThreads / width, Math.sqrt(count) / 2);
  const team = Math.min(powerOfTwo(Math.max(count / wanted, leastTeam)), threads / width);
  const items = count <= team * most ? Math.ceil(count / team) : wanted;
  const full = items >= FOLD.longShare && operator.words <= FOLD.doubledWords ? 2 * longest : longest;
  const batch = items >= longest ? full : Math.min(longest, FOLD.shortBatch);
  const chunks = Math.ceil(count / (team * items));

  // Under an active length, a lone window needs fewer chunks. Of several windows, fewer are needed.
  const activeChunks = outer * results === 1 ? piecesOf(source.reads.active_length, team * items) : undefined;
  const shape = { outer: outer * results, length: chunks, inner: columns };
  const parts = chunks > 1 ? stage(planner, operator, shape, activeChunks) : null;
  const jobs = outer * results * chunks;
  const teams = threads / width / team;
  const columnArgs = columnsOf(width, columns);
  launchFold(planner, operator, {
    shaders: [columnsShader, foldShader],
    code: [batchCode(batch, !!operator.ir.append && !source.reads.states)],
    threads,
    groups: Math.ceil(jobs / teams) * columnArgs.blocks,
    follows: piecesOf(activeChunks ?? sink.demand, teams),
    times: (activeChunks ? 1 : chunks) * columnArgs.blocks,
    totalPerThread: true,
    constants: {
      STRIDED: isStrided(operator, columns),
      COMMUTES: operator.commutes,
      SEEDED: !parts && seeds !== undefined,
    },
    args: {
      ...columnArgs,
      ...{ length, inner, size, stride, dilation, results, period, jobs, chunks },
      before: Math.max(before, 0),
      skip: Math.max(-before, 0),
      team_bits: Math.log2(team),
      items: items > batch ? roundUp(items, batch) : items,
    },
    reads: source.reads,
    sink: parts?.sink ?? sink,
    seeds: parts ? undefined : seeds,
  });
  if (parts) fold(planner, operator, parts.source, wholeLine(chunks), sink, seeds, period);
}
