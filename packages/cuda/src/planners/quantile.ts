// Quantiles of sliding windows that fit in a block's tile with room to spare. Core lowers all others.
import { type AnyPlan, itemBytes, type PoolPlan, quantileFunctions, wordsOf } from '@upsweep/core/backend';
import type { Tuning } from '../tuning';
import { windowStruct } from './fold';
import type { Launch, Memory } from './launch';
import type { Planner } from './planner';
import { ceilDiv } from './sizes';

function threadsFor({ items, blocks }: Tuning['quantile'], size: number): number | undefined {
  return blocks.find(({ threads, windowShare }) => size <= threads * items * windowShare)?.threads;
}

export function quantileSlides({ quantile }: Tuning, plan: AnyPlan<unknown>): boolean {
  if (plan.kind !== 'pool') return false;
  const { size, stride, dilation } = plan.window;
  const { outer, length, inner } = plan.geometry;
  const fillsTiles = outer === 1 || length >= quantile.shortestLine;
  const fits = size >= quantile.shortestWindow && threadsFor(quantile, size) !== undefined;
  return inner === 1 && dilation === 1 && stride <= size && fillsTiles && fits;
}

export function planQuantile(planner: Planner, plan: PoolPlan<Memory>): Launch {
  const { kernel, geometry, window } = plan;
  const { items: ITEMS, registers } = planner.tuning.quantile;
  const { word, bits, hasGaps, spreadsNaN } = quantileFunctions(kernel);
  const code = planner.codes.of(kernel);
  const threads = threadsFor(planner.tuning.quantile, window.size)!;
  const resultsPerTile = Math.floor((threads * ITEMS - window.size) / window.stride) + 1;
  const tilesPerLine = ceilDiv(window.results, resultsPerTile);
  const [low, high] = wordsOf('f64', kernel.quantile!.q);
  return {
    variant: {
      code,
      skeleton: 'slideQuantile',
      bounds: planner.bounds(code, threads, registers, word === 'u32'),
      constants: { ITEMS, BITS: bits, HAS_GAPS: hasGaps, SPREADS_NAN: spreadsNaN },
    },
    blocks: geometry.outer * tilesPerLine,
    sharedBytes: threads * ITEMS * (itemBytes(word) + 2) + 8,
    job: { window: windowStruct(window), share: { low, high }, length: geometry.length, tilesPerLine, resultsPerTile },
    columns: plan,
  };
}
