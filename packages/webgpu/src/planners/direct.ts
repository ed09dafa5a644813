// Windows of a few items, by a plain loop.
import { wholeLine } from '@upsweep/core/backend';
import type { Operator } from '../codegen/operator';
import directShader from '../kernels/direct.wgsl?raw';
import { launchFold, type Sink, type Source } from './flow';
import type { Windows } from './fold';
import { piecesOf, type Planner } from './planner';

/** With `vertical` ones, each `outer` of the source is a plane of `height` lines. */
export function direct(
  planner: Planner,
  operator: Operator,
  { outer, length, inner, reads }: Source,
  horizontal: Windows,
  sink: Sink,
  vertical?: Windows & { readonly height: number },
): void {
  const { tuning } = planner.target;
  const threads = planner.threads(tuning.map.threads);
  const rows = vertical ?? { ...wholeLine(1), height: 1 };
  const unrolls = !tuning.rolled && !operator.heavy;
  const taps = { TAPS_X: horizontal.size, TAPS_Y: rows.size };
  const items = unrolls ? Math.ceil(tuning.direct.loads / (horizontal.size * rows.size * operator.words)) : 1;
  const results = outer * rows.results * horizontal.results * inner;
  const axis = (name: string, windows: Windows, extent: number): Record<string, number> => ({
    [`length_${name}`]: extent,
    ...Object.fromEntries(
      (['stride', 'dilation', 'before', 'results'] as const).map((key) => [`${key}_${name}`, windows[key]]),
    ),
  });
  launchFold(planner, operator, {
    shaders: [directShader],
    threads,
    groups: Math.ceil(results / (threads * items)),
    follows: piecesOf(sink.demand, threads * items),
    times: inner,
    subgroups: false,
    constants: {
      ITEMS: items,
      ...(unrolls && taps),
      FLAT: !vertical && outer * inner === 1,
      STRIDED: inner > 1,
      PLANAR: vertical !== undefined,
    },
    args: {
      ...(!unrolls && taps),
      inner,
      results,
      ...axis('x', horizontal, length),
      ...axis('y', rows, rows.height),
    },
    reads,
    sink,
  });
}
