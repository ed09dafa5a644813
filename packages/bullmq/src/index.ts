/**
 * Reduce, scan and pool over shards that lie on many machines, on BullMQ with Redis or Valkey.
 * @module
 */
export {
  type Cluster,
  connect,
  type ConnectOptions,
  type PoolOptions,
  type RunOptions,
  type ScanOptions,
} from './cluster';
export { defineJob, type JobDefinition, type Piece, type ShardJob } from './job';
export type { Connection, ServerOptions } from './queue/server';
export { type ShardWorker, startWorker, type WorkerOptions } from './worker';
