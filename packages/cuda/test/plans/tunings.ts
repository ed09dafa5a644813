import { TUNING, type Tuning } from '../../src/tuning';

/** Tiny tiles, which bring pipelines, deep trees, nested pools and boards of their own within reach of small inputs. */
export const TINY: Tuning = {
  ...TUNING,
  sharedBoardBytes: 4096,
  operator: { ...TUNING.operator, briefItems: 200 },
  batch: { threads: 64, runs: 2, items: 8 },
  ballot: { threads: 64, threadBytes: 32 },
  tally: { ...TUNING.tally, threads: 64, runs: 2, items: 8, cachedPlaces: 16, cachedBatches: 3 },
  rows: { ...TUNING.rows, threads: 64, runs: 1, items: 4, maxBatches: 3, blocksPerMultiprocessor: 32, splitItems: 600 },
  columns: { threads: 64, threadBytes: 16, width: 32, maxBatches: 3, blocksPerMultiprocessor: 32 },
  small: { threads: 64, threadBytes: 40, loads: 4, maxWindow: 4 },
  segments: { ...TUNING.segments, threads: 64, threadBytes: 24 },
  chain: { ...TUNING.chain, threads: 32, threadBytes: 13 },
  pipeline: {
    ...TUNING.pipeline,
    shapes: [true, false].map((holds) => ({
      threads: 64,
      threadBytes: 13,
      registers: 84,
      stages: 4 + +holds,
      lag: 2 + +holds,
      holds,
    })),
    scouts: 3,
    minBytes: 40_000,
  },
  times: { ...TUNING.times, threads: 32, maxItems: 5, leaf: 4 },
  scanColumns: { threads: 64, threadBytes: 24, width: 16 },
  slide: {
    ...TUNING.slide,
    staged: [
      {
        maxStateBytes: Infinity,
        shapes: [
          { threads: 128, threadBytes: 20, registers: 64 },
          { threads: 256, threadBytes: 36, registers: 64 },
        ],
      },
    ],
    runs: {
      minStateBytes: 0,
      briefShapes: [],
      shapes: [{ maxStateBytes: 40, threads: 64, haloThreads: 8, mostHalo: 12, registers: 128, run: 3, runs: 3 }],
    },
    pairs: { threads: 128, threadBytes: 40, registers: 64 },
    direct: { threads: 128, threadBytes: 20, registers: 64 },
  },
  groups: { ...TUNING.groups, threadBytes: 16, rows: { least: 2, most: 64 }, busyWarps: 1, chain: 3 },
  sort: {
    ...TUNING.sort,
    network: { threads: 64, shortest: 4, longest: 8 },
    blocks: [32, 64, 512].map((threads) => ({ threads, threadBytes: 24, registers: 64 })),
    sweep: {
      ...TUNING.sort.sweep,
      tiles: [{ threads: 256, threadBytes: 40, registers: 64 }],
    },
  },
  stagedColumns: 16,
};
