// Small 2-D windows, in one pass.
import { itemBytes, type Pool2dPlan } from '@upsweep/core/backend';
import { operatorOf } from '../codegen/operator';
import planesShader from '../kernels/planes.wgsl?raw';
import { inputsOf, launchFold, outputsOf } from './flow';
import { type Backing, type Column, type Planner, powerOfTwo } from './planner';

/** How many items of each column lie in a word, if all are dense, alike, and start on a word as each pixel does. */
function packOf(columns: readonly Column[], inner: number): number {
  const storage = columns[0]?.storage ?? 'u32';
  const pack = 4 / itemBytes(storage);
  const fits = (column: Column): boolean =>
    column.storage === storage && column.stride === undefined && column.offset % pack === 0;
  return storage !== 'bit' && pack > 1 && inner % pack === 0 && columns.every(fits) ? pack : 1;
}

function asWords(columns: readonly Column[], pack: number): readonly Column[] {
  if (pack === 1) return columns;
  return columns.map(({ buffer, offset, length }) => ({
    buffer,
    storage: 'u32',
    offset: offset / pack,
    length: length / pack,
  }));
}

export function poolPlanes(planner: Planner, plan: Pool2dPlan<Backing>): void {
  const { outer, height, width, horizontal, vertical } = plan;
  const { tuning } = planner.target;
  const operator = operatorOf(plan.kernel);
  const unrolls = !tuning.rolled && !operator.heavy;
  const pack = packOf(plan.inputs, plan.inner);
  const packsResults = pack > 1 && packOf(plan.outputs, plan.inner) === pack;
  const words = {
    ...plan,
    inputs: asWords(plan.inputs, pack),
    outputs: asWords(plan.outputs, packsResults ? pack : 1),
  };

  const overlaps = vertical.dilation === 1 && vertical.stride < vertical.size;
  const step = overlaps ? vertical.stride : vertical.size;
  const wanted = tuning.planes[overlaps ? 'sharedLoads' : 'loads'] / (step * horizontal.size * operator.words);
  const most = Math.min(powerOfTwo(vertical.results), tuning.planes.registers / (pack * operator.words));
  const rows = unrolls ? Math.max(Math.floor(Math.min(powerOfTwo(wanted), most)), 1) : 1;
  const taps = { TAPS_X: horizontal.size, LINES: (rows - 1) * step + vertical.size };

  const threads = planner.threads(tuning.map.threads);
  const [inner, strips] = [plan.inner / pack, Math.ceil(vertical.results / rows)];
  const jobs = outer * strips * horizontal.results * inner;
  const axis = (name: string, window: typeof vertical, length: number): Record<string, number> =>
    Object.fromEntries(
      (['stride', 'dilation', 'before', 'results', 'length'] as const).map((key) => [
        `${key}_${name}`,
        { ...window, length }[key],
      ]),
    );
  launchFold(planner, operator, {
    shaders: [planesShader],
    threads,
    groups: Math.ceil(jobs / threads),
    subgroups: false,
    constants: {
      // A rolled thread has one window, so any height that is large enough will do, and all sizes share a shader.
      ...(unrolls
        ? { ...taps, TAPS_Y: vertical.size, STEP: step }
        : { TAPS_Y: tuning.planes.taps, STEP: tuning.planes.taps }),
      ROWS: rows,
      PACK: pack,
      SIGNED: plan.inputs[0]?.storage.startsWith('i') ?? false,
      PACKS_RESULTS: packsResults,
      STRIDED: inner > 1,
    },
    args: {
      ...(!unrolls && taps),
      inner,
      jobs,
      strips,
      ...axis('x', horizontal, width),
      ...axis('y', vertical, height),
    },
    reads: inputsOf(words),
    sink: outputsOf(words),
  });
}
