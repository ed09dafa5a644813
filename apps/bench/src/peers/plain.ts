// The plain loops, and the sort that JS has built in, as a peer.
import { hostArray } from '../base/dtypes';
import { sampleTimes } from '../base/timing';
import { hostInput } from '../work/inputs';
import type { Work } from '../work/task';
import * as loops from './loops';
import type { Reply, Request } from './protocol';

export async function answerWithLoop(request: Request, work: Work): Promise<Reply> {
  const { window, stride, threshold, alpha, rows, columns, task } = request;
  const input = (name: string): Uint32Array => hostInput(work.inputs[name]!) as Uint32Array;
  const x = input('x');
  const result = work.outputs.at(-1)!;
  const out = hostArray(result.dtype, Math.max(work.length, result.length)) as Uint32Array;
  const spellings: Record<string, () => unknown> = {
    'reduce sum': () => (out[0] = loops.sum(x)),
    'sum-to-host': () => (out[0] = loops.sum(x)),
    'reduce max': () => (out[0] = loops.max(x)),
    'reduce-axis norm': () => loops.rowNorms(x, columns, out),
    'scan sum': () => loops.scan(x, out),
    'scan ema': () => loops.ema(x, alpha, out),
    compact: () => loops.compact(x, threshold, out),
    'vote.equal': () => (out[0] = Number(loops.allAgree(x, task.unanimous ? -1 : threshold))),
    'pool max': () => (stride > 1 ? loops.stridedMax(x, window, stride, out) : loops.rollingMax(x, window, out)),
    'pool sum': () => loops.rollingSum(x, window, out),
    'pool std skipNaN': () => loops.rollingStd(x, window, out),
    'pool2d-channels max': () => loops.imageMax(x, [rows, columns, task.channels!], window, stride, out),
    'segments sum': () => loops.segmentSums(x, input('offsets'), out),
    'groups sum': () => loops.groupSums(x, input('groups'), result.length, out),
    'groups scan': () => loops.groupScan(x, input('groups'), request.levels, out),
    'groups shift': () => loops.groupShift(x, input('groups'), request.levels, out),
    histogram: () => loops.histogram(x, request.bins, out),
    gather: () => loops.gather(x, input('indices'), out),
    sort: () => (out.set(x), out.sort()),
  };
  const run = spellings[request.work];
  if (!run) return {};
  const start = performance.now();
  run();
  const first = performance.now() - start;
  // The rolling loops give a result for each item, so the first whole window ends at `window - 1`.
  const lead = stride === 1 && !task.matrix ? window - 1 : 0;
  const values = request.probes.map((index) => out[index + lead]!);
  return { values, times: first > 4 * request.budgetMs ? [first] : await sampleTimes(run, undefined, request) };
}
