// A set of ranks as bits, in which the next member either way is found in a few steps however far off it lies.
// Each level has a bit for every word of the level below that may hold a member. Searches clear those that prove stale.
import { splat } from '../../codegen/simd/pack';
import {
  Expr,
  forRange,
  instr,
  load,
  local,
  loopWhile,
  store,
  toExpr,
  type Variable,
  when,
} from '../../codegen/wasm/code';
import { QUANTILE } from '../../tuning';

const WORD = { bits: 64, shift: 6 };

export function levelsFor(ranks: number): number {
  return ranks <= WORD.bits * QUANTILE.scannedWords ? 1 : 1 + levelsFor(ranks / WORD.bits);
}

/** The bytes of each level: a multiple of 16. */
export function levelBytesFor(ranks: number): number {
  return 16 * Math.ceil(ranks / 128 + 1);
}

const shifted = (op: 'shl' | 'shr_u', word: Expr, count: Expr): Expr =>
  instr(`i64.${op}`, word, instr('i64.extend_i32_u', count));

export class RankSet {
  readonly #levels: Expr[];

  /** Starts out empty. */
  constructor(address: Expr, levels: number, levelBytes: Expr) {
    this.#levels = Array.from({ length: levels }, (_, level) => local(address.add(levelBytes.mul(level))));
    forRange(0, levelBytes.mul(levels), 16, (offset) => store('v128.store', address.add(offset), splat(0)));
  }

  add(rank: Expr): void {
    this.#levels.forEach((_, level) => this.#change('or', level, rank.shr(level * WORD.shift)));
  }

  /** The rank must be a member. */
  remove(rank: Expr): void {
    this.#change('xor', 0, rank);
  }

  /** Moves `place` up or down to the nearest member, which must exist and may be the place itself. */
  seek(place: Variable, isUp: boolean, level = 0): void {
    const distance = (): Expr => {
      const word = load('i64.load', this.#wordAt(level, place));
      const rest = isUp ? shifted('shr_u', word, place) : shifted('shl', word, toExpr(WORD.bits - 1).sub(place));
      return instr('i32.wrap_i64', instr(isUp ? 'i64.ctz' : 'i64.clz', rest));
    };
    const gap = local(distance());
    loopWhile(gap.eq(WORD.bits), () => {
      const word = local(place.shr(WORD.shift).add(isUp ? 1 : -1));
      const hasSummary = level + 1 < this.#levels.length;
      if (hasSummary) this.seek(word, isUp, level + 1);
      place.set(word.shl(WORD.shift).add(isUp ? 0 : WORD.bits - 1));
      gap.set(distance());
      if (hasSummary) when(gap.eq(WORD.bits), () => this.#change('xor', level + 1, word));
    });
    place.set(isUp ? place.add(gap) : place.sub(gap));
  }

  #wordAt(level: number, place: Expr): Expr {
    return this.#levels[level]!.add(place.shr(WORD.shift).shl(3));
  }

  #change(op: 'or' | 'xor', level: number, place: Expr): void {
    const address = local(this.#wordAt(level, place));
    const bit = shifted('shl', new Expr('i64.const', [], [1]), place);
    store('i64.store', address, instr(`i64.${op}`, load('i64.load', address), bit));
  }
}
