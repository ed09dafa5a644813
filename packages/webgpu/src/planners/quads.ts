// Decides whether the columns of a launch can move 16 bytes at a time, which takes a quarter of the instructions.
import { itemBytes } from '@upsweep/core/backend';
import { rangeOf } from '../codegen/bindings';
import { type Column, type Columns, roundUp } from './planner';

const isData = ([name]: [string, Column]): boolean => /^(in|out)\d/.test(name);
const isNarrow = ({ storage }: Column): boolean => itemBytes(storage) < 4;

const isAligned = ({ storage, offset, stride }: Column): boolean =>
  itemBytes(storage) === 4 && stride === undefined && offset % 4 === 0;

/** A binding of quads cannot reach the bytes after its buffer's last whole one. */
const isReachable = (column: Column): boolean =>
  typeof column.buffer !== 'number' && roundUp(rangeOf(column, 16).end, 16) <= column.buffer.size;

/** The same columns with their words as `quads`, if all the inputs and outputs are fit. Narrow inputs stay as they are. */
export function inQuads(reads: Columns, writes: Columns): { reads: Columns; writes: Columns } | undefined {
  const all = [...Object.values(reads), ...Object.values(writes)];
  const wide = Object.entries(reads).filter((entry) => isData(entry) && !isNarrow(entry[1]));
  const moved = [...wide.map(([, column]) => column), ...Object.values(writes)];
  const neighbours = all.filter(({ buffer }) => moved.some((column) => column.buffer === buffer));
  if (reads.states || writes.sink || !moved.every(isAligned) || !neighbours.every(isReachable)) return undefined;
  const marked = (columns: [string, Column][]): Columns =>
    Object.fromEntries(columns.map(([name, column]) => [name, { ...column, quads: true }]));
  return { reads: { ...reads, ...marked(wide) }, writes: marked(Object.entries(writes)) };
}
