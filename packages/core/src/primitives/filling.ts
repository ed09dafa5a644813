// The job of most primitives: some work from the columns of their source into those of their destination.
import { wait, type Work } from '../base/work';
import type { Geometry } from '../contract/plan';
import type { Column } from '../execute/column';
import type { Runner } from '../execute/runner';
import type { Job } from '../session/call';
import type { Destination } from './arguments/destination';
import { extras } from './arguments/extras';
import type { Source } from './arguments/source';

export type Sink = Pick<Destination, 'open' | 'close'>;
type Fill = (runner: Runner, inputs: readonly Column[], outputs: Column[]) => Work;

function* fillAndClose(
  runner: Runner,
  source: Source,
  geometry: Geometry<unknown>,
  sink: Sink,
  fill: Fill,
): Work<unknown> {
  let inputs = source.columns;
  if (source.broadcast.includes(true)) inputs = yield* (yield* wait(extras())).spreadColumns(runner, source, geometry);
  const outputs = yield* sink.open(runner);
  yield* fill(runner, inputs, outputs);
  return sink.close(runner, outputs);
}

/**
 * Broadcast columns are spread over `geometry` first. On a short call's path, `fill` is no generator function of its own:
 * V8 takes a microsecond to start one that is newly made.
 */
export function filling(source: Source, geometry: Geometry<unknown>, sink: Sink, fill: Fill): Job {
  return (runner) => fillAndClose(runner, source, geometry, sink, fill);
}
