// Sorts, top-k and the median. Flat keys know their own order; a segment or a row is sorted here.
import { meanDType } from '../../base/dtypes';
import { Skip } from '../../base/errors';
import { counting } from '../columns/column';
import { Keys } from '../columns/keys';
import { Segments } from '../columns/segments';
import { operatorNamed } from '../operators';
import { type Call, exactly, type Layout } from '../task';

/** Remembers its last answer, since results are checked in runs of neighbours. */
function byLine<Answer>(answer: (line: number) => Answer): (line: number) => Answer {
  let last: { line: number; answer: Answer } | undefined;
  return (line) => (last?.line === line ? last : (last = { line, answer: answer(line) })).answer;
}

const itemsOf = (x: Keys, start: number, end: number): Float64Array =>
  new Float64Array(end - start).map((_, k) => x.at(start + k));

export function sorting({ task, dtype, length }: Layout): Call {
  const x = new Keys(dtype, length, task.keys ?? {});
  const options: Call['arguments'] = ({ x, ...arrays }) => [x, arrays];
  if (task.segments) {
    const size = task.segments as number;
    const offsets = new Segments(size, length);
    const sorted = byLine((line) => itemsOf(x, offsets.at(line), offsets.at(line + 1)).sort());
    const outputs = [exactly(dtype, length, (k) => sorted(Math.floor(k / size))[k % size]!)];
    return { inputs: { x, offsets }, arguments: options, cost: 64, outputs };
  }
  const keys = exactly(dtype, length, (rank) => x.atRank(rank), 'keys');
  const placeOf = (rank: number): number => {
    const { first, places } = x.ties(rank);
    return places[rank - first]!;
  };
  const positions = exactly('u32', length, placeOf, 'values');
  if (task.values) {
    return { inputs: { x, values: counting(0, length) }, arguments: options, cost: 1024, outputs: [keys, positions] };
  }
  return { inputs: { x }, arguments: options, cost: 1024, outputs: [task.primitive === 'sort' ? keys : positions] };
}

export function topK({ task, dtype, length, shape }: Layout): Call {
  const x = new Keys(dtype, length, task.keys ?? {});
  const [rows, width] = shape ?? [1, length];
  const k = task.k!;
  if (k > width) throw new Skip('This row needs more items.');

  const flatPlace = (best: number): number => {
    const { first, places } = x.ties(length - 1 - best);
    return places[best - (length - first - places.length)]!;
  };
  const bestOfRow = byLine((row) => {
    const items = itemsOf(x, row * width, (row + 1) * width);
    const least = items.toSorted()[width - k]!;
    return [...items.keys()].filter((place) => items[place]! >= least).sort((a, b) => items[b]! - items[a]!);
  });
  const placeOf = shape ? (at: number) => bestOfRow(Math.floor(at / k))[at % k]! : flatPlace;
  return {
    inputs: { x },
    arguments: (arrays) => [arrays.x, { k, ...(shape && { shape }) }],
    cost: shape ? 4 * width : 1024,
    outputs: [
      exactly('u32', rows * k, placeOf, 'index'),
      exactly(dtype, rows * k, (at) => x.at(Math.floor(at / k) * width + placeOf(at)), 'value'),
    ],
  };
}

export function median({ task, dtype, length }: Layout): Call {
  const x = new Keys(dtype, length, task.keys ?? {});
  const middle = (x.atRank(Math.floor((length - 1) / 2)) + x.atRank(Math.floor(length / 2))) / 2;
  const result = meanDType(dtype);
  const op = operatorNamed('median').make(dtype);
  return {
    inputs: { x },
    arguments: (arrays) => [arrays.x, op, {}],
    cost: 1,
    outputs: [{ ...exactly(result, 1, () => middle), tolerance: result === 'f32' ? 2 ** -23 : 2 ** -52 }],
  };
}
