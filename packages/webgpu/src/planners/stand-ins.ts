// Runs the launches of one plan on the views of another, however those lie: through scratch that is laid out as the
// first plan's buffers are.
import { type AnyPlan, itemBytes, type View, viewsOf, viewsRead } from '@upsweep/core/backend';
import { rangeOf } from '../codegen/bindings';
import moveShader from '../kernels/move.wgsl?raw';
import { type Backing, type Column, type Columns, Planner, roundUp, type Target } from './planner';

/** All moves have one shader. */
function move(planner: Planner, source: Column, sink: Column): void {
  const { stride = 1, storage } = source;
  const units = Math.ceil(itemBytes(storage) / 4);
  const bits = (8 * itemBytes(storage)) / units;
  const length = units * (stride ? source.length : 1);
  const firstOf = ({ offset }: Column): number => offset % (32 / bits);
  const wordsOf = (column: Column): Column => {
    const { start, end } = rangeOf(column, 4);
    return { buffer: column.buffer, storage: 'u32', offset: start / 4, length: (end - start) / 4 };
  };
  const threads = planner.threads(planner.target.tuning.map.threads);
  planner.launch({
    shaders: [moveShader],
    threads,
    groups: Math.ceil(length / threads),
    args: { length, stride, units, bits, source_first: firstOf(source), sink_first: firstOf(sink) },
    reads: { source: wordsOf(source) },
    atomics: { sink: wordsOf(sink) },
  });
}

/** A launch that only serves to have the shader of moves compiled. */
export function moverOn(target: Target): Planner {
  const planner = new Planner(target);
  move(planner, planner.scratchApart('u32', 1), planner.scratchApart('u32', 1));
  return planner;
}

export function throughStandIns(
  { target, launches, scratchBytes }: Planner,
  first: AnyPlan<GPUBuffer>,
  moved: AnyPlan<GPUBuffer>,
): Planner {
  const planner = new Planner(target, [...scratchBytes]);
  const [homes, views] = [viewsOf(first), viewsOf(moved)];
  const standIns = new Map<Backing, { buffer: Backing; start: number }>();
  homes.forEach(({ buffer, offset }, n) => {
    if (standIns.has(buffer) || (buffer === views[n]!.buffer && offset === views[n]!.offset)) return;
    const own = homes.filter((home) => home.buffer === buffer);
    const ranges = own.map((home) => rangeOf(home, target.limits.minStorageBufferOffsetAlignment));
    const start = Math.min(...ranges.map((range) => range.start));
    const end = roundUp(Math.max(...ranges.map((range) => range.end)), 16);
    standIns.set(buffer, { ...planner.scratchApart('u8', end - start), start });
  });
  const standIn = (column: Column): Column => {
    const { buffer, start } = standIns.get(column.buffer) ?? { ...column, start: 0 };
    return { ...column, buffer, offset: column.offset - start / itemBytes(column.storage) };
  };
  const all = (columns: Columns = {}): Columns =>
    Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, standIn(column)]));
  const isStaged = ({ buffer, length }: View<GPUBuffer>): boolean => length > 0 && standIns.has(buffer);

  // Outputs go in as well, since a plan may leave some of their items as they are.
  homes.forEach((home, n) => isStaged(home) && move(planner, views[n]!, standIn(home)));
  for (const launch of launches) {
    planner.launches.push({
      ...launch,
      reads: all(launch.reads),
      writes: all(launch.writes),
      atomics: all(launch.atomics),
    });
  }
  const reads = viewsRead(first).length;
  homes.forEach((home, n) => n >= reads && isStaged(home) && move(planner, standIn(home), views[n]!));
  return planner;
}
