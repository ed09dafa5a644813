import type { Storage } from '../../contract/plan';
import { type Column, hostColumn, hostItems, newHostArray, slice } from '../../execute/column';

/** The later part of a growing sequence of rows, on the host. Adding and dropping take constant time a row. */
export class Backlog {
  #columns: Column[];
  /** The numbers of the first row in `#columns`, of the first that is still wanted, and of the next to come. */
  #first = 0;
  #begin = 0;
  #end = 0;

  constructor(private storages: readonly Storage[]) {
    this.#columns = this.#room(0);
  }

  get end(): number {
    return this.#end;
  }

  rows(begin: number, end: number): Column[] {
    return this.#columns.map((column) => slice(column, begin - this.#first, end - begin));
  }

  /** Room for `count` more rows. */
  extend(count: number): Column[] {
    if (this.#end + count - this.#first > this.#columns[0]!.length) {
      const kept = this.rows(this.#begin, this.#end);
      const needed = this.#end - this.#begin + count;
      const { length } = this.#columns[0]!;
      if (length < needed + kept[0]!.length || length > 4 * needed)
        this.#columns = this.#room(needed + Math.max(kept[0]!.length, needed >>> 2));
      this.#first = this.#begin;
      copyRows(kept, this.#columns);
    }
    return this.rows(this.#end, (this.#end += count));
  }

  /** Adds columns of `u8` until there are `count` in all. They are 1 in the rows so far. */
  widen(count: number): void {
    while (this.storages.length < count) {
      this.storages = [...this.storages, 'u8'];
      this.#columns.push(hostColumn(new Uint8Array(this.#columns[0]!.length).fill(1), 'u8'));
    }
  }

  /** Rows that have not come yet may be dropped too. The next to come is then number `row`. */
  dropBefore(row: number): void {
    this.#begin = Math.max(this.#begin, row);
    if (this.#begin > this.#end) this.#first = this.#end = this.#begin;
  }

  #room(length: number): Column[] {
    return this.storages.map((storage) => hostColumn(newHostArray(storage, length), storage));
  }
}

/** Between host columns. */
export function copyRows(from: readonly Column[], to: readonly Column[]): void {
  from.forEach((column, at) => hostItems(to[at]!).set(hostItems(column) as never));
}
