// Ragged segments: a pattern of lengths, repeated until the items run out.
import type { OnDevice } from '../../base/calls';
import type { Column } from './column';
import { random } from './series';

/** One length for all; lengths from 1 to 3, or from 0 to 32; or lengths of which one in `k` reaches `k`. */
export type SegmentLengths = number | 'tiny' | 'ragged' | 'power-law';

/** The column of the offsets. */
export class Segments implements Column {
  readonly dtype = 'u32';
  readonly name: string;
  /** Equal for segments that repeat the same pattern. */
  readonly patternName: string;
  /** The offsets of one repetition, from 0 to its total. */
  readonly pattern: Uint32Array;
  readonly count: number;

  constructor(
    lengths: SegmentLengths,
    private readonly items: number,
  ) {
    const size = typeof lengths === 'number' ? 1 : Math.min(2 ** 20, items);
    this.patternName = `segments-${lengths}-${size}`;
    this.name = `${this.patternName} ${items}`;
    this.pattern = new Uint32Array(size + 1);
    for (let k = 0; k < size; k++) this.pattern[k + 1] = this.pattern[k]! + lengthOf(lengths, k);
    const total = this.pattern[size]!;
    this.count = Math.floor(items / total) * size + this.pattern.findIndex((offset) => offset >= items % total);
  }

  get length(): number {
    return this.count + 1;
  }

  writeTo(array: OnDevice): Promise<void> {
    return array.write(this.toHost());
  }

  at(segment: number): number {
    const size = this.pattern.length - 1;
    return Math.min(this.items, Math.floor(segment / size) * this.pattern[size]! + this.pattern[segment % size]!);
  }

  toHost(): Uint32Array<ArrayBuffer> {
    const { pattern, count } = this;
    const size = pattern.length - 1;
    const offsets = new Uint32Array(count + 1);
    for (let segment = 0, k = 0, base = 0; segment < count; segment++) {
      offsets[segment] = base + pattern[k]!;
      if (++k < size) continue;
      base += pattern[size]!;
      k = 0;
    }
    offsets[count] = this.items;
    return offsets;
  }
}

function lengthOf(lengths: SegmentLengths, k: number): number {
  if (typeof lengths === 'number') return lengths;
  if (lengths === 'tiny') return 1 + Math.floor(random(k, 7) * 3);
  if (lengths === 'ragged') return k === 0 ? 16 : Math.floor(random(k, 7) * 33);
  return Math.floor(1 / (1 - random(k, 7)));
}
