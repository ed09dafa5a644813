// The plainest passes: filling, copying, gathering and counting up. They move items as unsigned integers, which keeps
// every bit and lets dtypes of one size share a kernel.
import { itemBytes, type Storage } from '../base/dtypes';
import { unsupported, UpsweepError } from '../base/errors';
import type { Work } from '../base/work';
import { NO_INDEX } from '../contract/plan';
import { eq, select } from '../ir/term';
import { type Column, retype } from './column';
import { mapPass } from './pass';
import type { Runner } from './runner';

/** The same column as unsigned integers. */
export function asBits(column: Column): Column {
  return column.storage === 'bit' ? column : retype(column, `u${8 * itemBytes(column.storage)}` as Storage);
}

/** The bits of an item, as a number of a pass that works on `column`. */
export function bitsFor(column: Column, bits: bigint): number | bigint {
  return itemBytes(column.storage) === 8 ? bits : Number(bits);
}

export function* newColumn(runner: Runner, storage: Storage, length: number): Work<Column> {
  return (yield* runner.scratch([storage], length))[0]!;
}

/** Refuses work that needs `length` items of `bytes` in one view, if the device has none so long. */
export function checkFits(runner: Runner, what: string, length: number, bytes: number): void {
  const { maxViewBytes } = runner.backend.limits;
  if (length * bytes <= maxViewBytes) return;
  throw unsupported(
    `${what} needs ${length} items of ${bytes} bytes in one piece, but this device binds at most ${maxViewBytes} bytes. ` +
      'Work on subarrays, or use a device with higher limits or another backend.',
  );
}

/** Says how large the work was, and how to go round it, if the device runs out of memory for it. */
export function* needingRoom(what: string, length: number, work: Work): Work {
  try {
    yield* work;
  } catch (error) {
    if (!(error instanceof UpsweepError) || error.code !== 'out-of-memory') throw error;
    throw new UpsweepError(
      'out-of-memory',
      `${what} needs all its ${length} items on the device at once, host arrays too, and as much again or more to work ` +
        'in. There is no room for that. Dispose of other arrays, work on subarrays, or use another backend.',
      { cause: error },
    );
  }
}

export function* resident(runner: Runner, column: Column): Work<Column> {
  return (yield* runner.resident([column]))[0]!;
}

export function fillColumn(runner: Runner, column: Column, bits: bigint, activeLength?: Column): Work {
  const pass = { name: 'fill', outputs: [asBits(column)], numbers: { value: bitsFor(column, bits) }, activeLength };
  return mapPass(runner, pass, ({ numbers }) => [numbers.value]);
}

/** Writes each item's own position. */
export function fillPositions(runner: Runner, column: Column): Work {
  return mapPass(runner, { name: 'positions', outputs: [column] }, ({ at }) => [at]);
}

/** Between columns of up to 32 bits, it pads with zeros or keeps the low bits. */
export function copyColumn(runner: Runner, from: Column, to: Column, activeLength?: Column): Work {
  const [input, output] = [asBits(from), asBits(to)];
  if (!from.host !== !to.host && input.storage === output.storage && !activeLength) return runner.copy(input, output);
  return mapPass(runner, { name: 'copy', inputs: [input], outputs: [output], activeLength }, ({ items }) => [...items]);
}

/** Reads each column at `places`. With `fills`, the place `NO_INDEX` gives those bits. */
export function* gatherColumns(
  runner: Runner,
  columns: readonly Column[],
  places: Column,
  outputs: readonly Column[],
  { fills, activeLength }: { fills?: readonly bigint[]; activeLength?: Column | undefined } = {},
): Work {
  for (const [field, column] of columns.entries()) {
    const output = asBits(outputs[field]!);
    const numbers = { fill: bitsFor(output, fills?.[field] ?? 0n) };
    yield* mapPass(
      runner,
      { name: 'gather', inputs: [places], tables: [asBits(column)], outputs: [output], numbers, activeLength },
      ({ items: [place], tables: [items], numbers: { fill } }) => [select(eq(place!, NO_INDEX), fill, items!(place!))],
    );
  }
}
