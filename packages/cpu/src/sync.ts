/**
 * Synchronous calls on host arrays, with the CPU backend's kernels.
 * @module
 */
import { type SyncContext, syncContextOn } from '@upsweep/core/sync';
import { lineReduce } from './kernels/line-reduce';
import { lineScan } from './kernels/line-scan';
import { LINES, others } from './planners';
import * as exactSum from './planners/exact-sum';
import * as groups from './planners/groups';
import * as items from './planners/items';
import { alongLines } from './planners/lines';
import * as otherPlanners from './planners/others';
import * as pool from './planners/pool';
import * as quantile from './planners/quantile';
import * as scatter from './planners/scatter';
import * as shortRows from './planners/short-rows';
import * as sort from './planners/sort';
import * as strips from './planners/strips';
import * as timePool from './planners/time-pool';
import { CpuBackend, hostJobs } from './runtime/backend';
import { checkEngine } from './runtime/engine';
import * as host from './runtime/host';

export type { SyncContext };

const PLANNERS = { ...LINES, ...otherPlanners.PLANNERS };
const MODULES = {
  ...{ reduce: alongLines(lineReduce), scan: alongLines(lineScan), shortRows, strips },
  ...{ exactSum, groups, items, pool, quantile, scatter, sort, timePool },
} satisfies Record<keyof typeof PLANNERS, unknown>;

/**
 * A context whose calls return values and throw errors, on the calling thread. It takes host arrays, gives the same bits
 * as `cpu()`, starts no worker and needs no disposal.
 *
 * @example
 * ```ts
 * const ctx = createSyncContext();
 * const mean = ctx.reduce([1, 2, 6], ops.mean()); // 3
 * ```
 */
export function createSyncContext(): SyncContext {
  checkEngine();
  for (const name of Object.keys(MODULES) as (keyof typeof MODULES)[]) PLANNERS[name].provide(MODULES[name] as never);
  others.provide(otherPlanners);
  hostJobs.provide(host);
  return syncContextOn('cpu', new CpuBackend('WebAssembly SIMD, 1 thread', undefined, () => undefined));
}
