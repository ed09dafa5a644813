// Arranges groups by a counting sort on the host, for items that the device cannot hold whole.
import type { TypedArray } from '../../base/dtypes';
import type { Work } from '../../base/work';
import { NO_INDEX } from '../../contract/plan';
import { type Column, hostColumn, newHostArray, wholeItems } from '../column';
import { type Bits, hostBits, readBits } from '../lower/on-host';
import { asBits, bitsFor } from '../moves';
import type { Runner } from '../runner';
import type { Arrangement } from './arrangement';
import type { Groups } from './groups';
import { strayError } from './numbers';

const newWords = (length: number): Uint32Array => newHostArray('u32', length) as Uint32Array;

function countingSort(
  groups: Groups,
  numbers: ArrayLike<number>,
  count: number,
): [order: Uint32Array, offsets: Uint32Array] {
  const offsets = newWords(count + 2);
  for (let i = 0; i < numbers.length; i++) {
    const group = numbers[i]! >>> 0;
    if (group < count) offsets[group + 1]!++;
    else if (group !== NO_INDEX) throw strayError(groups, i);
  }
  for (let group = 1; group < offsets.length; group++) offsets[group]! += offsets[group - 1]!;
  const [order, next] = [newWords(numbers.length), offsets.slice()];
  for (let i = 0; i < numbers.length; i++) order[next[Math.min(numbers[i]! >>> 0, count)]!++] = i;
  return [order, offsets];
}

function gather(column: Column, from: Bits, order: Uint32Array, to: Bits): void {
  if (column.storage !== 'bit') for (let i = 0; i < order.length; i++) to[i] = from[order[i]!]!;
  else {
    for (let i = 0; i < order.length; i++) {
      const bit = order[i]! + (column.offset % 32);
      to[i] = ((from[Math.floor(bit / 32)] as number) >>> (bit % 32)) & 1;
    }
  }
}

export function* arrangeOnHost(runner: Runner, groups: Groups, count: number): Work<Arrangement> {
  const [order, offsets] = countingSort(groups, (yield* runner.read(groups.column)) as Int32Array, count);
  const { length } = order;
  return {
    order: hostColumn(order, 'u32'),
    segments: { kind: 'segments', length, offsets: hostColumn(offsets, 'u32') },
    *arrange(columns) {
      const storages = columns.map(({ storage }) => (storage === 'bit' ? 'u8' : storage));
      const moved = yield* runner.scratch(storages, length, true);
      for (const [field, column] of columns.entries()) {
        yield* runner.checkpoint(0);
        gather(column, yield* readBits(runner, wholeItems(column)), order, hostBits(moved[field]!));
      }
      return moved;
    },
    *restore(results, outputs, blanks, steps = 0) {
      for (const [field, output] of outputs.map(asBits).entries()) {
        yield* runner.checkpoint(0);
        const from = yield* readBits(runner, results[field]!);
        const to: Bits = output.host ? hostBits(output) : newHostArray(output.storage, length);
        const bits = blanks.bits[field];
        const blank = bits === undefined ? bits : bitsFor(output, bits);
        for (let group = 0, i = 0; i < length; i++) {
          while (group <= count && i >= offsets[group + 1]!) group++;
          const exists = group < count && i - steps >= offsets[group]! && i - steps < offsets[group + 1]!;
          const value = exists ? from[i - steps] : blank;
          if (value === undefined) throw blanks.error();
          to[order[i]!] = value;
        }
        if (!output.host) yield* runner.store(output, to as TypedArray);
      }
    },
  };
}
