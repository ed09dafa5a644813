// Pools. Windows that overlap little are folded one by one; the others slide: see `slide.cu`.
import {
  type FoldKernel,
  fromStates,
  itemBytes,
  MAX_APPENDS,
  mostItems,
  startsOf,
  toStates,
} from '@upsweep/core/backend';
import type { Code } from '../codegen/code';
import type { Variant } from '../codegen/unit';
import type { Column, Launch } from './launch';
import type { Tuning } from '../tuning';
import { planFold, type Windows, windowStruct } from './fold';
import { blocksOf, seatThreads } from './seating';
import { MOST_REGISTERS, type Planner } from './planner';
import { ceilDiv, floorOdd, slotBytes } from './sizes';

type Shape = Tuning['slide']['direct'];

/** One launch of a sliding kernel, over `chunks` chunks of each slab. */
interface Slide {
  readonly skeleton: 'slideShort' | 'slideHalo' | 'slideRuns' | 'slideLong' | 'chunkTotals';
  readonly threads: number;
  readonly registers: number;
  readonly chunkRows: number;
  readonly chunks: number;
  readonly firstChunk?: number;
  readonly middles?: readonly Column[];
  /** So many threads give no results, even if the halo needs fewer. */
  readonly haloThreads?: number;
  readonly constants?: Variant['constants'];
}

const hasHalo = (skeleton: Slide['skeleton']): boolean => skeleton === 'slideHalo' || skeleton === 'slideRuns';

/** The items of a staged band, where in shared memory they start, and where they end. */
function bandOf(
  code: Code,
  pitch: number,
  { skeleton, threads, chunkRows, haloThreads = 0 }: Omit<Slide, 'registers' | 'chunks'>,
): Record<'capacity' | 'offset' | 'end', number> {
  // Besides its threads' chunks, a band reads up to one more chunk's rows.
  const capacity = (threads + (hasHalo(skeleton) ? 0 : pitch)) * chunkRows;
  const stateBytes = threads * code.stateBytes;
  const inputBytes = slotBytes(code.inputs, capacity) * (skeleton === 'slideLong' ? 2 : 1);
  const outputBytes = skeleton === 'chunkTotals' ? 0 : slotBytes(code.outputs, capacity - haloThreads * chunkRows);
  // Results take the place of the states in `slide-runs.cu`, and elsewhere that of the items.
  const [offset, bytes] =
    skeleton === 'slideRuns'
      ? [32 * ceilDiv(Math.max(stateBytes, outputBytes), 32), inputBytes]
      : [stateBytes, Math.max(inputBytes, outputBytes)];
  return { capacity, offset, end: offset + bytes };
}

function launchSlide(planner: Planner, { code, axis, window, columns, nested = false }: Windows, slide: Slide): Launch {
  const { skeleton, threads, chunkRows, chunks, firstChunk = 0, haloThreads = 0, middles } = slide;
  const pitch = window.dilation * axis.inner;
  const halo = hasHalo(skeleton) ? Math.max(ceilDiv(window.size - 1, chunkRows), ceilDiv(haloThreads, pitch)) : 0;
  const width = hasHalo(skeleton) ? planner.tuning.slide.haloWidth : planner.tuning.slide.width;

  const { capacity, offset, end } = bandOf(code, pitch, slide);
  const narrow = pitch < planner.tuning.stagedColumns && pitch <= Math.min(width, threads);
  const STAGED = narrow && planner.fits(code, end);

  const maxGroup = STAGED ? capacity / (axis.length * axis.inner) : axis.outer;
  const seating = seatThreads({ slabs: axis.outer, columns: pitch, chunks }, { threads, width, halo, maxGroup });
  return {
    variant: {
      code,
      skeleton,
      bounds: planner.bounds(code, threads, slide.registers, true),
      constants: {
        ITEMS: chunkRows,
        AHEAD: planner.ahead(code),
        APART: nested || skeleton === 'slideLong',
        SIZE: skeleton === 'slideShort' ? window.size : 1,
        STAGED,
        BAND_OFFSET: offset,
        FLAT: pitch === 1,
        ONE_LINE: pitch === 1 && axis.outer === 1,
        STRIDED: window.stride > 1 && skeleton !== 'chunkTotals',
        ...slide.constants,
      },
    },
    blocks: blocksOf(seating),
    sharedBytes: STAGED ? end : offset,
    job: {
      seating,
      window: windowStruct(window),
      middles: middles?.[0],
      planeItems: BigInt(middles?.[0]?.length ?? 0),
      length: axis.length,
      inner: axis.inner,
      firstChunk,
      chunks,
      bandChunks: seating.depth - halo,
      capacity: STAGED ? capacity : 0,
    },
    columns,
  };
}

/** Scratch for `count` states, as one plane a field. */
function reserveStates(planner: Planner, code: Code, count: number): Column[] {
  const length = 4 * ceilDiv(count, 4);
  const buffer = planner.reserve(length * code.stateBytes);
  let bytes = 0;
  return code.state.map((storage) => {
    const offset = bytes / itemBytes(storage);
    bytes += length * itemBytes(storage);
    return { buffer, storage, offset, length };
  });
}

/** Totals the chunks, pools those totals (which may come back here), and slides with the results as middles. */
function planLongWindows(planner: Planner, windows: Windows, slide: Slide): Launch[] {
  const { code, axis, window, columns } = windows;
  const { chunkRows, chunks } = slide;
  const pitch = window.dilation * axis.inner;
  const whole = Math.floor((window.size - 1) / chunkRows) - 1;

  // Only chunks that hold items and lie in the middle of a window.
  const chunkAt = (index: number): number => Math.floor((window.before + index) / (chunkRows * window.dilation));
  const firstChunk = Math.max(1, chunkAt(0));
  const count = Math.max(1, Math.min(chunkAt(axis.length - 1), chunks - 1 + whole) - firstChunk + 1);
  const totalling = toStates(code.kernel as FoldKernel);
  const totals = reserveStates(planner, code, axis.outer * count * pitch);
  const middles = reserveStates(planner, code, axis.outer * chunks * pitch);
  return [
    launchSlide(
      planner,
      { ...windows, code: planner.codes.of(totalling), columns: { ...columns, outputs: totals } },
      { ...slide, skeleton: 'chunkTotals', firstChunk, chunks: count },
    ),
    ...planPool(planner, {
      code: planner.codes.of(fromStates(totalling)),
      axis: { kind: 'axis', outer: axis.outer, length: count, inner: pitch },
      window: { size: whole, stride: 1, dilation: 1, before: firstChunk - 1, results: chunks, slack: 0 },
      columns: { inputs: totals, outputs: middles },
      nested: true,
    }),
    launchSlide(planner, windows, { ...slide, middles }),
  ];
}

/** Whether sliding is less work than folding each window. */
function slides(planner: Planner, windows: Windows): boolean {
  const { axis, window } = windows;
  const { slide, small } = planner.tuning;
  const starts = startsOf(window);
  const present = mostItems(window, axis.length);
  // A column of few windows, or a stretch of starts that is mostly padding, would leave threads nothing to share.
  if (
    present < 2 ||
    starts < slide.minStarts * window.dilation ||
    starts > slide.maxSpareStarts * (axis.length + window.results)
  )
    return false;
  if (window.stride === 1) return true;
  const covered = Math.min(axis.length, starts + (present - 1) * window.dilation);
  return window.size > small.maxWindow && window.results * present > slide.maxOverlap * covered;
}

/** The shapes that a slide may take. The first is the usual one, and the others are for longer halos. */
function shapesFor({ slide, stagedColumns }: Tuning, code: Code, pitch: number): Shape[] {
  if (pitch >= stagedColumns) return [slide.direct];
  return slide.staged.find(({ maxStateBytes }) => code.fieldBytes <= maxStateBytes)!.shapes;
}

/** The first shape of `slide-runs.cu` that fits, with as many runs as leave a chunk shorter than the window. */
function runsFor(planner: Planner, { code, axis, window }: Windows): Slide | undefined {
  const { slide, stagedColumns } = planner.tuning;
  const pitch = window.dilation * axis.inner;
  if (code.fieldBytes < slide.runs.minStateBytes || window.stride > 1) return undefined;
  if (pitch >= stagedColumns || pitch > slide.haloWidth) return undefined;
  const shapes = [...(code.brief ? slide.runs.briefShapes : []), ...slide.runs.shapes];
  const HASTY = !code.brief && !!(code.kernel as FoldKernel).hasty?.raises;
  for (const { threads, registers, run: RUN, runs, haloThreads, mostHalo, maxStateBytes } of shapes) {
    if (code.fieldBytes > maxStateBytes) continue;
    const chunkRows = RUN * floorOdd(Math.min(runs, (window.size - 1) / RUN));
    const chunks = ceilDiv(startsOf(window), chunkRows * window.dilation);
    const found = {
      skeleton: 'slideRuns',
      threads,
      registers,
      chunkRows,
      chunks,
      haloThreads,
      constants: { RUN, HALO_THREADS: haloThreads, HASTY },
    } as const;
    const halo = ceilDiv(window.size - 1, chunkRows);
    const bytes = bandOf(code, pitch, found).end;
    if (window.size > chunkRows && halo * pitch <= mostHalo && planner.fits(code, bytes)) return found;
  }
  return undefined;
}

export function planPool(planner: Planner, windows: Windows): Launch[] {
  if (!slides(planner, windows)) return [planFold(planner, windows)];
  const runs = runsFor(planner, windows);
  if (runs) return [launchSlide(planner, windows, runs)];
  const { code, axis, window } = windows;
  const { minItems, longItems, haloWidth, haloShare } = planner.tuning.slide;
  const pitch = window.dilation * axis.inner;
  const widest = Math.max(code.inputBytes, code.fieldBytes, code.outputBytes);
  const longest = 'combine' in code.body && code.body.append ? MAX_APPENDS : Infinity;
  const mostRows = Math.min(longest, code.brief ? code.unroll : code.long ? longItems : Infinity);
  const slideOf = (skeleton: Slide['skeleton'], { threads: most, threadBytes, registers }: Shape): Slide => {
    const chunkRows = floorOdd(Math.max(minItems, Math.min(mostRows, threadBytes / widest)));
    const stages = (threads: number): boolean =>
      planner.fits(code, bandOf(code, pitch, { skeleton, threads, chunkRows }).end);
    // Half a block that can stage its band beats a whole one that cannot.
    const halves = pitch < planner.tuning.stagedColumns && !stages(most) && stages(most / 2);
    const threads = planner.threadsThatFit(code, halves ? most / 2 : most, (size) => size * code.stateBytes);
    const chunks = ceilDiv(startsOf(window), chunkRows * window.dilation);
    // States that overrun their share of the registers get as many as they need.
    return {
      skeleton,
      threads,
      registers: chunkRows * widest <= threadBytes ? registers : MOST_REGISTERS,
      chunkRows,
      chunks,
    };
  };

  const shapes = shapesFor(planner.tuning, code, pitch);
  const short = slideOf('slideShort', shapes[0]!);
  if (window.size <= short.chunkRows) return [launchSlide(planner, windows, short)];

  for (const shape of shapes) {
    const slide = slideOf('slideHalo', shape);
    const depth = slide.threads / Math.min(pitch, haloWidth);
    // Up to a halo of two, a window may hold no whole chunk, and there would be no totals to pool.
    const fits = ceilDiv(window.size - 1, slide.chunkRows) <= Math.max(2, haloShare * depth);
    if (fits && window.size > slide.chunkRows) return [launchSlide(planner, windows, slide)];
  }
  // Longer chunks may spare the further kernels of long windows.
  if (code.brief) return planPool(planner, { ...windows, code: planner.codes.of(code.kernel) });
  const paired =
    pitch < planner.tuning.stagedColumns && code.fieldBytes === 8 && code.inputBytes + code.outputBytes <= 8;
  return planLongWindows(planner, windows, slideOf('slideLong', paired ? planner.tuning.slide.pairs : shapes[0]!));
}
