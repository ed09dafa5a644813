// Windows of a few items along an axis, by a plain loop.
import type { Operator } from '../codegen/operator';
import directShader from '../kernels/direct.wgsl?raw';
import { launchFold, type Sink, type Source } from './flow';
import type { Windows } from './fold';
import { piecesOf, type Planner } from './planner';

export function direct(planner: Planner, operator: Operator, source: Source, windows: Windows, sink: Sink): void {
  const { outer, length, inner, reads } = source;
  const { size, stride, dilation, before } = windows;
  const { tuning } = planner.target;
  const threads = planner.threads(tuning.map.threads);
  const unrolls = !tuning.rolled && !operator.heavy;
  const items = unrolls ? Math.ceil(tuning.direct.loads / (size * operator.words)) : 1;
  const results = outer * windows.results * inner;
  launchFold(planner, operator, {
    shaders: [directShader],
    threads,
    groups: Math.ceil(results / (threads * items)),
    follows: piecesOf(sink.demand, threads * items),
    times: inner,
    subgroups: false,
    constants: { ITEMS: items, ...(unrolls && { TAPS: size }), FLAT: outer * inner === 1, STRIDED: inner > 1 },
    args: {
      ...(!unrolls && { TAPS: size }),
      length,
      inner,
      stride,
      dilation,
      before,
      results,
      windows: windows.results,
    },
    reads,
    sink,
  });
}
