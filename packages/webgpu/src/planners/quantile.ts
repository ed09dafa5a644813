// Quantiles of sliding windows that fit in a workgroup's tile with room to spare.
import { type PoolPlan, quantileFunctions, wordsOf } from '@upsweep/core/backend';
import { quantileCode } from '../codegen/keys';
import quantileShader from '../kernels/slide-quantile.wgsl?raw';
import { inputsOf, launchFold, wordOperator } from './flow';
import { type Backing, piecesOf, type Planner } from './planner';
import { poolOutputs } from './pool';
import { quantileTile } from './supports';

export function quantile(planner: Planner, plan: PoolPlan<Backing>): void {
  const { kernel, geometry } = plan;
  const { size, stride, before, results } = plan.window;
  const { bits, hasGaps, spreadsNaN } = quantileFunctions(kernel);
  const { threads, items } = quantileTile(planner.target, kernel, size)!;
  const tileResults = Math.floor((threads * items - size) / stride) + 1;
  const tiles = Math.ceil(results / tileResults);
  const [low, high] = wordsOf('f64', kernel.quantile!.q) as [number, number];
  const sink = poolOutputs(plan);
  launchFold(planner, wordOperator('add', 0), {
    shaders: [quantileShader],
    code: [quantileCode(kernel)],
    threads,
    groups: geometry.outer * tiles,
    follows: piecesOf(sink.demand, tileResults),
    constants: { ITEMS: items, HAS_GAPS: hasGaps, SPREADS_NAN: spreadsNaN },
    args: {
      ...{ length: geometry.length, size, stride, before, results, bits },
      ...{ tiles, tile_results: tileResults, share_low: low, share_high: high },
    },
    reads: inputsOf(plan),
    sink,
  });
}
