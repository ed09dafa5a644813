// Random sorts. The rank is the key under a mask, which gives ties and constant digits.
import { type Geometry, type ItemKernel, NO_INDEX, type View } from '@upsweep/core/backend';
import type { TestColumn, Trial } from './trial';

type KeyType = 'u32' | 'u64';
type Carried = 'nothing' | 'values' | 'indices';

function maskedRank(type: KeyType, carried: Carried): ItemKernel {
  return {
    key: `masked ${type}`,
    inputs: carried === 'values' ? [type, 'u32'] : [type],
    outputs: carried === 'nothing' ? [type] : [type, 'u32'],
    paramWords: 2,
    item: {
      inputs: [type],
      nodes: [
        { op: 'input', type, slot: 0 },
        { op: 'param', type, word: 0 },
        { op: 'and', type, args: [0, 1] },
      ],
      outputs: [2],
    },
  };
}

/** A geometry, the bounds of its lines or segments, and an active length. */
async function drawSpans(trial: Trial, items: number) {
  if (trial.chance(0.6)) {
    const length = trial.chance(0.5) ? items : trial.size(items);
    const outer = Math.floor(items / length);
    const geometry: Geometry<unknown> = { kind: 'axis', outer, length, inner: 1 };
    const bounds = Array.from({ length: outer + 1 }, (_, line) => line * length);
    if (outer > 1 || trial.chance(0.5)) return { geometry, bounds, length: outer * length };
    const active = trial.chance(0.15) ? 0 : trial.below(1.2 * length);
    const activeLength = await trial.column('u32', 1, 1, [active]);
    return { geometry, bounds: [0, Math.min(active, length)], length, activeLength };
  }
  const longest = trial.chance(0.5) ? items : trial.size(items);
  const bounds = [trial.chance(0.5) ? 0 : trial.below(items / 4)];
  const end = trial.chance(0.5) ? items : items - trial.below(items / 4);
  do bounds.push(Math.min(end, bounds.at(-1)! + trial.size(longest + 1) - 1));
  while (bounds.at(-1)! < end || trial.chance(0.5));
  const offsets = await trial.column('u32', bounds.length, trial.below(4), bounds);
  return { geometry: { kind: 'segments', length: items, offsets } as Geometry<unknown>, bounds, length: items };
}

function drawMask(trial: Trial, bits: number): bigint {
  let mask = 0n;
  for (let byte = 0; byte < 8; byte++) mask = (mask << 8n) | BigInt([0, 3, 255, 255][trial.below(4)]!);
  return BigInt.asUintN(bits, mask);
}

export const sort = (type: KeyType, choices: Carried[]) => async (trial: Trial, items: number, notes: object) => {
  const width = type === 'u64' ? 2 : 1;
  const carried = choices[trial.below(choices.length)]!;
  const bits = trial.chance(0.5) ? 32 * width : trial.size(32 * width);
  const mask = drawMask(trial, bits);
  const { geometry, bounds, length, activeLength } = await drawSpans(trial, items);
  const draw = (words: number) => trial.column('u32', words * length, words * trial.below(9));
  const [keys, values] = [await draw(width), await draw(1)];
  const [keysOut, valuesOut] = [
    trial.chance(0.4) ? keys : await draw(width),
    trial.chance(0.4) ? values : await draw(1),
  ];
  Object.assign(notes, { carried, bits, mask: mask.toString(16), geometry, active: activeLength?.get(0) });

  const kernel = maskedRank(type, carried);
  const asKeys = ({ buffer, offset }: TestColumn): View<unknown> => ({
    buffer,
    storage: type,
    offset: offset / width,
    length,
  });
  const inputs = [asKeys(keys), values].slice(0, kernel.inputs.length);
  const outputs = [asKeys(keysOut), valuesOut].slice(0, kernel.outputs.length);
  const [low, high] = [Number(BigInt.asUintN(32, mask)), Number(mask >> 32n)];
  await trial.run({ kind: 'sort', kernel, geometry, bits, inputs, outputs, activeLength }, [low, high]);

  // A trial runs twice, which shows where a column is sorted in place.
  for (let run = 0; run < 2; run++) {
    const rows = Array.from({ length: activeLength ? bounds[1]! : length }, (_, at) => {
      const words = [keys.get(width * at), keys.get(width * at + width - 1)] as const;
      return {
        words,
        low: (words[0] & low) >>> 0,
        high: (words[1] & high) >>> 0,
        value: values.get(at),
        index: NO_INDEX,
      };
    });
    for (let span = 0; span + 1 < bounds.length; span++) {
      const own = rows.slice(bounds[span], bounds[span + 1]);
      own.forEach((row, index) => (row.index = index));
      own.sort((a, b) => a.high - b.high || a.low - b.low).forEach((row, i) => (rows[bounds[span]! + i] = row));
    }
    rows.forEach(({ words, value, index }, at) => {
      for (let word = 0; word < width; word++) keysOut.set(width * at + word, words[word]!);
      if (carried !== 'nothing') valuesOut.set(at, carried === 'values' ? value : index);
    });
  }
};

/** Any values may come out, but only in the outputs, and the run must end. */
export async function sortWithBadOffsets(trial: Trial, length: number, notes: object): Promise<void> {
  const reach = trial.chance(0.5) ? 1.5 * length : trial.size(2 ** 32 - 1);
  const bounds = Array.from({ length: 1 + trial.size(length) }, () => trial.below(reach));
  if (trial.chance(0.3)) bounds.sort((a, b) => a - b);
  Object.assign(notes, { length, reach, segments: bounds.length - 1 });
  const geometry = { kind: 'segments', length, offsets: await trial.column('u32', bounds.length, 0, bounds) } as const;
  const inputs = [await trial.column('u32', length, 0)];
  const outputs = [await trial.column('u32', length, 1), await trial.column('u32', length, 2)];
  await trial.run({ kind: 'sort', kernel: maskedRank('u32', 'indices'), geometry, bits: 32, inputs, outputs }, [~0, 0]);
  for (const column of outputs) await trial.adopt(column);
}
