// The plain loops as a peer.
import { sampleTimes } from '../run/timing';
import { hostArray } from '../work/dtypes';
import { hostInput } from '../work/inputs';
import type { Work } from '../work/work';
import * as loops from './loops';
import type { Reply, Request } from './protocol';

export async function answerWithLoop(request: Request, work: Work): Promise<Reply> {
  const { window, threshold, alpha } = request;
  const x = hostInput(work.columns[0]!) as loops.Items;
  const out = hostArray(work.dtype, work.length) as loops.Items;
  const offsets = work.segments?.toHost();
  const spellings: Record<string, () => unknown> = {
    'reduce sum': () => (out[0] = loops.sum(x)),
    'sum-to-host': () => (out[0] = loops.sum(x)),
    'reduce max': () => (out[0] = loops.max(x)),
    'scan sum': () => loops.scan(x, out),
    'scan ema': () => loops.ema(x, alpha, out),
    compact: () => loops.compact(x, threshold, out),
    'pool max': () => loops.rollingMax(x, window, out),
    'pool sum': () => loops.rollingSum(x, window, out),
    'pool std skipNaN': () => loops.rollingStd(x, window, out),
    'segments sum': () => loops.segmentSums(x, offsets!, out),
  };
  const run = spellings[request.work];
  if (!run) return {};
  run();
  // The loops give a result for each item, so the first whole window ends at `window - 1`.
  const values = request.probes.map((index) => out[index + window - 1]!);
  return { values, times: await sampleTimes(run, undefined, request) };
}
