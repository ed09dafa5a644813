// Awkward cases beside the easy one of their kind, to find those that fall off the fast path.
import { bandwidth } from '../results/derive';
import { formatShare } from '../results/format';
import type { Suite } from './suite';
import { describe } from '../work/describe';
import type { Task } from '../work/task';
import { workFor } from '../work/work';
import { PRIMITIVES, sizeFor, warmTimes } from './common';

/** A case below this share of its easy case's bandwidth is marked. */
const CLIFF = 0.5;

type Case = Partial<Task> & { readonly shorterBy?: number };

const UNALIGNED: Record<string, Case> = { unaligned: { offsets: [1, 3] } };
const ODD: Record<string, Case> = { 'odd-length': { shorterBy: 4093 } };
const OWN: Record<string, Case> = { 'own-operator': { op: 'sumOfSquares' }, 'own-record': { op: 'spread' } };
const SHAPES: Record<string, Case> = {
  'wide-rows': { matrix: { rows: 3 }, axis: 1 },
  'wide-columns': { matrix: { rows: 3 }, axis: 0 },
  'tall-rows': { matrix: { columns: 3 }, axis: 1 },
  'tall-columns': { matrix: { columns: 3 }, axis: 0 },
  'short-rows': { matrix: { columns: 33 }, axis: 1 },
};
const WINDOWS = Object.fromEntries(
  [2, 5, 17, 33, 100, 1000, 4097, 10_000, 100_001].map((window) => [`window-${window}`, { window }]),
);

/** Each group is an easy case, and the changes that make the others from it. */
const GROUPS: Record<string, [Task, Record<string, Case>]> = {
  sum: [PRIMITIVES.sum, { ...OWN, ...SHAPES, ...UNALIGNED, ...ODD }],
  scan: [PRIMITIVES.scan, { ...OWN, ...SHAPES, ...UNALIGNED, ...ODD }],
  pool: [PRIMITIVES['pool-max-64'], { ...WINDOWS, 'stride-64': { stride: 64 }, ...OWN, ...UNALIGNED, ...ODD }],
  compact: [PRIMITIVES.compact, { ...UNALIGNED, ...ODD }],
};

/** A small matrix is held against a flat array of its own size. */
const SMALL: [Task, Record<string, Case>] = [
  PRIMITIVES.sum,
  { rows: { matrix: { rows: 2 }, axis: 1 }, columns: { matrix: { rows: 2 }, axis: 0 } },
];

export const cliffs: Suite = {
  name: 'cliffs',
  summary: "Odd lengths, unaligned views, many windows, users' operators and awkward shapes",
  async run({ options, rigs, row }) {
    const dtype = options.dtype ?? 'f32';
    for (const rig of rigs) {
      const size = sizeFor(options, rig, { gpu: 2 ** 26, cpu: 2 ** 24 });
      for (const [group, [base, cases]] of Object.entries({ ...GROUPS, 'sum-2x70000': SMALL })) {
        let easy: number | undefined;
        for (const [variant, { shorterBy = 0, ...change }] of Object.entries<Case>({ '': {}, ...cases })) {
          const length = cases === SMALL[1] ? 140_000 : size > shorterBy ? size - shorterBy : size;
          const name = variant ? `${group}-${variant}` : group;
          const task = { ...base, ...change };
          await row({ name, about: describe(task), group, backend: rig.name, dtype, length }, async () => {
            const work = workFor(task, dtype, length);
            const figures = await warmTimes(rig.ctx, work, ['resident']);
            const speed = bandwidth(work.bytes, figures.resident!.median);
            if (!variant) easy = speed;
            if (!easy) return figures;
            const notes = { 'of easy case': formatShare(speed / easy), ...(speed < CLIFF * easy && { cliff: 'yes' }) };
            return { ...figures, notes };
          });
        }
      }
    }
  },
};
