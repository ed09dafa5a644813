// One launch as plain data, and its packing into the `Arguments` struct of `arguments.cu`.
import { itemBytes, unsupported, type View } from '@upsweep/core/backend';
import type { Variant } from '../codegen/unit';

/** A buffer, or scratch memory that has its address by the time a launch is packed. */
export interface Memory {
  readonly address: number;
}

export type Column = View<Memory>;

/**
 * A C++ struct, with its fields in order. A number is a `u32`, a bigint an `i64`, a column a pointer to its first item,
 * and `undefined` a null pointer.
 */
export interface Struct {
  readonly [field: string]: number | bigint | Column | Struct | undefined;
}

export interface Columns {
  readonly inputs: readonly Column[];
  readonly outputs: readonly Column[];
  readonly tables?: readonly Column[] | undefined;
  readonly activeLength?: Column | undefined;
  readonly status?: Column | undefined;
}

export interface Launch {
  readonly variant: Variant;
  /** Which of the unit's kernels to launch, if not its main one. */
  readonly helper?: number;
  /** A count, or a way to get one from the number of blocks that the device holds at once. */
  readonly blocks: number | ((resident: number) => number);
  readonly sharedBytes?: number;
  /** How many bytes of values its blocks post on the board. */
  readonly postedBytes?: number;
  /** Scratch words, from the start of their buffer, that are set to zeros before each launch. */
  readonly clears?: Column | undefined;
  readonly job: Struct;
  readonly columns: Columns;
}

/** The words that change from run to run. */
const EPOCH_WORD = 0;
const PARAMS_WORD = 4;

const MAX_WORDS = 1024;

class Packer {
  readonly words: number[] = [];

  align(): void {
    if (this.words.length % 2) this.words.push(0);
  }

  wide(value: number): void {
    this.align();
    this.words.push(value >>> 0, Math.floor(value / 2 ** 32));
  }

  pointer(column: Column | undefined): void {
    this.wide(column ? column.buffer.address + column.offset * itemBytes(column.storage) : 0);
  }

  struct(fields: Struct): void {
    this.align();
    for (const name in fields) {
      const value = fields[name];
      if (typeof value === 'number') this.words.push(value);
      else if (typeof value === 'bigint') this.wide(Number(value));
      else if (value === undefined || 'buffer' in value) this.pointer(value as Column | undefined);
      else this.struct(value);
    }
    this.align();
  }

  columns(columns: readonly Column[]): void {
    // An empty struct still takes up room.
    if (columns.length === 0) this.wide(0);
    for (const column of columns) {
      if (column.storage !== 'bit') this.pointer(column);
      else this.maskColumn(column);
      if (column.stride) this.wide(column.stride);
    }
  }

  private maskColumn({ buffer, offset }: Column): void {
    this.wide(buffer.address + 4 * Math.floor(offset / 32));
    this.wide(offset % 32);
  }
}

export function pack({ variant, job, columns }: Launch, board: Memory, counters: Memory): number[] {
  const packer = new Packer();
  packer.wide(0);
  packer.wide(board.address);
  for (let word = 0; word < variant.code.paramWords; word += 2) packer.wide(0);
  for (const table of columns.tables ?? []) packer.pointer(table);
  packer.wide(counters.address);
  packer.pointer(columns.activeLength);
  packer.pointer(columns.status);
  packer.struct(job);
  packer.columns(columns.inputs);
  packer.columns(columns.outputs);
  if (packer.words.length > MAX_WORDS) {
    const count = columns.inputs.length + columns.outputs.length;
    throw unsupported(`${count} input and result columns are more than one CUDA launch takes. Use fewer in a call.`);
  }
  return packer.words;
}

/** By length. A launch copies its arguments at once, and typed arrays are slow to make. */
const reused: Uint32Array[] = [];

/** The arguments of one run. They hold until the next call. */
export function fill(words: readonly number[], epoch: number, params: Uint32Array, paramWords: number): Uint32Array {
  const packed = (reused[words.length] ??= new Uint32Array(words.length));
  for (let word = 0; word < words.length; word++) packed[word] = words[word]!;
  for (let word = 0; word < paramWords; word++) packed[PARAMS_WORD + word] = params[word] ?? 0;
  packed[EPOCH_WORD] = epoch;
  return packed;
}
