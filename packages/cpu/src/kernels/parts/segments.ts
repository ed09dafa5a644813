// Finds the segments that a tile of items touches. Equal rows are segments whose offsets are computed.
import type { Geometry } from '@upsweep/core/backend';
import { type Column, loadItem } from '../../codegen/simd/columns';
import type { Sizes, Tile } from '../../codegen/tasks';
import { type Expr, forRange, local, loopWhile, type Variable, when } from '../../codegen/wasm/code';

export type SegmentSizes = {
  readonly length: number;
  readonly segments: number;
  /** Unused where there are offsets. */
  readonly rowLength: number;
};

/** Where `inner` is not 1, the segments are the rows of `inner` items. */
export function segmentSizes(geometry: Geometry<unknown>, length: number): SegmentSizes {
  if (geometry.kind === 'segments') return { length, segments: geometry.offsets.length - 1, rowLength: 0 };
  const { outer, inner } = geometry;
  const [segments, rowLength] = inner > 1 ? [outer * length, inner] : [outer, length];
  return { length: segments * rowLength, segments, rowLength };
}

/** What a segment has in one tile. */
export interface Part {
  readonly segment: Expr;
  /** The position that has index 0. */
  readonly origin: Expr;
  readonly begin: Expr;
  readonly end: Expr;
}

export function clamp(value: Expr, low: Expr, high: Expr): Expr {
  return local(local(value.max(low)).min(high));
}

export class Segments {
  constructor(
    readonly sizes: Sizes<SegmentSizes>,
    readonly offsets?: Column,
  ) {}

  offsetOf(segment: Expr): Expr {
    return local(this.offsets ? loadItem(this.offsets, segment) : segment.mul(this.sizes.rowLength));
  }

  /**
   * The segment that holds an item. A binary search never gives less for a later item, whatever the offsets are, so
   * bad ones cannot make the tiles share more than their edge segments.
   */
  at(position: Expr): Expr {
    if (!this.offsets) return local(position.div(this.sizes.rowLength));
    const low = local(0);
    const high = local(this.sizes.segments.sub(1));
    loopWhile(low.lt(high), () => {
      const middle = local(low.add(high.sub(low).add(1).shr(1)));
      const isLater = local(this.offsetOf(middle).gt(position));
      high.set(isLater.select(middle.sub(1), high));
      low.set(isLater.select(low, middle));
    });
    return low;
  }

  /** The segment that the tile starts in, and the one that the next tile starts in, or else the number of segments. */
  around({ begin, end }: Tile): [first: Expr, next: Expr] {
    const [first, next] = [local(0), local(this.sizes.segments)];
    when(begin, () => first.set(this.at(begin)));
    when(end.lt(this.sizes.length), () => next.set(this.at(end)));
    return [first, next];
  }

  /**
   * Visits the present items of the segments from `first` up to `next`. The parts never overlap or leave the tile.
   * Before each, `skip` may see to some itself. It then advances `segment`, to below `next`, and says that it has `moved`.
   */
  forEachPresent(
    tile: Tile,
    first: Expr,
    next: Expr,
    visit: (part: Part) => void,
    skip?: (segment: Variable, moved: () => void) => void,
  ): void {
    const origin = local(this.offsetOf(first));
    const begin = local(clamp(origin, tile.begin, tile.end));
    forRange(first, next, 1, (segment) => {
      skip?.(segment, () => {
        origin.set(this.offsetOf(segment));
        begin.set(clamp(origin, begin, tile.end));
      });
      const nextOrigin = this.offsetOf(segment.add(1));
      const end = clamp(nextOrigin, begin, tile.end);
      visit({ segment, origin, begin, end });
      origin.set(nextOrigin);
      begin.set(end);
    });
  }

  /**
   * Visits all of a tile's items: those outside the offsets as members of the first or the last segment. After each part,
   * `skip` may see to the next segments itself, short of `last`. It advances `segment` and `begin` past them.
   */
  forEachMember(
    tile: Tile,
    first: Expr,
    next: Expr,
    visit: (part: Part) => void,
    skip?: (segment: Variable, begin: Variable, last: Expr) => void,
  ): void {
    const last = local(next.min(this.sizes.segments.sub(1)));
    const begin = local(tile.begin);
    forRange(first, last.add(1), 1, (segment) => {
      const end = local(segment.eq(last).select(tile.end, clamp(this.offsetOf(segment.add(1)), begin, tile.end)));
      visit({ segment, origin: this.offsetOf(segment), begin, end });
      begin.set(end);
      skip?.(segment, begin, last);
    });
  }

  /** The present items of one segment in a tile. */
  partOf(segment: Expr, tile: Tile): Part {
    const origin = this.offsetOf(segment);
    const begin = clamp(origin, tile.begin, tile.end);
    return { segment, origin, begin, end: clamp(this.offsetOf(segment.add(1)), begin, tile.end) };
  }
}
