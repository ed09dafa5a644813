// 2-D windows. At a stride of 1 they slide, where their states fit in registers: see `slide-planes.cu`.
import { itemBytes, type Pool2dPlan } from '@upsweep/core/backend';
import type { Code } from '../codegen/code';
import type { Tuning } from '../tuning';
import { planSmallWindows } from './fold';
import type { Launch, Memory } from './launch';
import type { Planner } from './planner';
import { ceilDiv, clamp, floorPowerOfTwo } from './sizes';

/** The longest run whose states a thread can hold, or less than 1. */
function longestRun({ planes }: Tuning, code: Code, { vertical, horizontal }: Pool2dPlan<unknown>): number {
  const unrolled = code.long ? planes.longItems : planes.items;
  return Math.min(planes.threadBytes / (vertical.size * code.stateBytes), unrolled / (vertical.size * horizontal.size));
}

export function planesSlide(tuning: Tuning, code: Code, plan: Pool2dPlan<unknown>): boolean {
  const dense = [plan.vertical, plan.horizontal].every(({ stride, dilation }) => stride === 1 && dilation === 1);
  const { maxInner, maxWidth } = tuning.planes;
  return dense && plan.inner <= maxInner && plan.horizontal.size <= maxWidth && longestRun(tuning, code, plan) >= 1;
}

export function planPlanes(planner: Planner, code: Code, plan: Pool2dPlan<Memory>): Launch {
  const { tuning, device } = planner;
  if (!planesSlide(tuning, code, plan)) return planSmallWindows(planner, code, plan, plan);
  const { threads, registers, maxBandRows } = tuning.planes;
  const { outer, height, inner, vertical, horizontal } = plan;
  const [pitch, resultPitch, padding] = [plan.width * inner, horizontal.results * inner, horizontal.before * inner];
  const columns = [...plan.inputs, ...plan.outputs];
  const widest = Math.max(1, ...columns.map(({ storage }) => itemBytes(storage)));
  const starts = [pitch, resultPitch, ...columns.map(({ offset }) => offset)];
  let RUN = floorPowerOfTwo(Math.min(16 / widest, longestRun(tuning, code, plan)));
  while (starts.some((start) => start % RUN !== 0)) RUN /= 2;
  const left = RUN * ceilDiv(padding, RUN);

  // Bands are as long as leaves the device full, and end with a block of rows.
  const wanted =
    (outer * vertical.results * resultPitch) / RUN / device.multiprocessors / device.threadsPerMultiprocessor;
  const bandRows = vertical.size * ceilDiv(clamp(wanted, 1, maxBandRows), vertical.size) + 1;
  const bands = ceilDiv(vertical.results, bandRows);
  const count = (outer * bands * resultPitch) / RUN;
  return {
    variant: {
      code,
      skeleton: 'slidePlanes',
      bounds: planner.bounds(code, threads, registers),
      constants: { HEIGHT: vertical.size, WIDTH: horizontal.size, INNER: inner, RUN, SKEW: left - padding },
      access: columns.map(() => 'ALIGNED'),
    },
    blocks: ceilDiv(count, threads),
    job: {
      height,
      pitch,
      resultHeight: vertical.results,
      resultPitch,
      top: vertical.before,
      left,
      bandRows,
      bands,
      count,
    },
    columns: plan,
  };
}
