// What one thread does with a run of items: total it, or scan it.
// The lanes lie either along the run, as four neighbours, or across four runs that are walked side by side.
import { type Column, loadPack } from '../simd/columns';
import { EVENS, firstLanes, LANES, ODDS, ramp, splat, toPacks } from '../simd/pack';
import { SHAPES } from '../tuning';
import { call, define, type Expr, forRange, type Func, local, loopWhile, Variable, when } from '../wasm/code';
import { threadScratch } from './layout';
import { assign, copyOf, onlyWhere, type Operator, push, shuffleStates, stackBytes, type State } from './operator';

/** Packs that a long fold combines as a tree before they join the running total, so that their combines overlap. */
const UNROLL = 4;

/** Where a run starts. */
export interface Cursor {
  readonly position: Expr;
  readonly index: Expr;
}

export interface ScanOptions {
  readonly count: Expr;
  readonly carry: State;
  /** Goes from the end; what was met earlier is still the left argument of `combine`. */
  readonly backward: boolean;
  readonly exclusive: boolean;
  /** Whether `count` may be more than one chain. */
  readonly long: boolean;
  /** The states at `offset`. Going backward, lanes past `count` must hold the identity. */
  load(offset: Expr): State;
  store(offset: Expr, state: State): void;
}

/** The start of a thread's scratch that walks use. */
export function walkBytes(packBytes: number, longestRun: number): number {
  return stackBytes(packBytes, Math.ceil(longestRun / SHAPES.chain));
}

export class Walk {
  /** How many items of a run are in a pack. */
  readonly width: number;
  #longTotal: Func | undefined;

  /** `across` says how the cursor moves from one item to the next; without it the lanes lie along the run. */
  constructor(
    readonly operator: Operator,
    readonly inputs: readonly Column[],
    readonly across?: Cursor,
  ) {
    this.width = across ? 1 : LANES;
  }

  advance({ position, index }: Cursor, items: Expr): Cursor {
    const { across } = this;
    return {
      position: position.add(items.mul(across?.position ?? 1)),
      index: index.add(items.mul(across?.index ?? 1)),
    };
  }

  /** The states of the pack that lies `packs` after the cursor. */
  lift(cursor: Cursor, packs = 0): State {
    const { across } = this;
    const ahead = across ? 0 : packs * LANES;
    const position = across && packs ? cursor.position.add(across.position.mul(packs)) : cursor.position;
    const index = across ? splat(cursor.index.add(across.index.mul(packs))) : ramp(cursor.index.add(ahead));
    const values = this.inputs.map((column) => loadPack(column, position, ahead));
    return this.operator.lift(values, { index, position: ramp(position.add(ahead)) });
  }

  /** The total of `count` items. Where the lanes lie along the run, each of them holds it. */
  total(cursor: Cursor, count: Expr): State {
    const total = copyOf(this.operator.identity);
    when(
      count.gt(SHAPES.shortFoldPacks * this.width),
      () => {
        this.#longTotal ??= this.#defineLongTotal();
        const vectors = call(this.#longTotal, [cursor.position, cursor.index, count, threadScratch]);
        assign(total, toPacks(this.operator.fields, vectors));
      },
      () => this.#finishTotal(total, cursor, count),
    );
    return total;
  }

  scan(options: ScanOptions): void {
    const { operator, width } = this;
    const { count, carry, backward } = options;
    const nested = options.long && operator.rounds;
    const offset = local(backward ? count.sub(1).and(-width) : 0);
    const packsLeft = local(count.add(width - 1).div(width));
    const base = copyOf(carry);
    const chains = local(0);

    loopWhile(packsLeft, () => {
      const running = copyOf(nested ? operator.identity : carry);
      const packs = local(nested ? packsLeft.min(2 * SHAPES.chain) : packsLeft);
      packsLeft.set(packsLeft.sub(packs));
      loopWhile(packs, () => {
        const [result, next] = this.#scanPack(running, options.load(offset), options);
        options.store(offset, nested ? operator.combine(base, result) : result);
        assign(running, next);
        offset.advance(backward ? -width : width);
        packs.advance(-1);
      });
      if (!nested) return;
      when(packsLeft, () => {
        assign(base, operator.combine(carry, push(operator, threadScratch, chains, running)));
        chains.advance(1);
      });
    });
  }

  /** The results for a pack, and the running total after it. */
  #scanPack(running: State, pack: State, { backward, exclusive }: ScanOptions): [result: State, next: State] {
    const { combine, identity } = this.operator;
    if (this.across) {
      const next = combine(running, pack);
      return [exclusive ? running : next, next];
    }
    const move = (a: State, b: State, lanes: number[]): State =>
      shuffleStates(a, b, backward ? lanes.map((lane) => lane ^ 3).reverse() : lanes);
    const pairs = combine(move(identity, pack, [3, 4, 5, 6]), pack);
    const inclusive = combine(running, combine(move(identity, pairs, [2, 3, 4, 5]), pairs));
    return [exclusive ? move(running, inclusive, [3, 4, 5, 6]) : inclusive, move(inclusive, inclusive, [3, 3, 3, 3])];
  }

  /** Combines neighbouring lanes, which halves two packs into one and keeps their order. */
  #pairUp(a: State, b: State): State {
    return this.operator.combine(shuffleStates(a, b, EVENS), shuffleStates(a, b, ODDS));
  }

  /** One pack that has the total of two. */
  #merge(a: State, b: State): State {
    return this.across || this.operator.commutative ? this.operator.combine(a, b) : this.#pairUp(a, b);
  }

  /** Merges `count` more items into `total` a pack at a time, and then its lanes with each other. */
  #finishTotal(total: State, cursor: Cursor, count: Expr): void {
    forRange(0, count, this.width, (offset) => {
      const pack = this.lift(this.advance(cursor, offset));
      const present = this.across ? pack : onlyWhere(this.operator, firstLanes(count.sub(offset)), pack);
      assign(total, this.#merge(total, present));
    });
    if (this.across) return;
    const halves = this.#pairUp(total, total);
    assign(total, this.#pairUp(halves, halves));
  }

  #defineLongTotal(): Func {
    const { operator } = this;
    const [position, index, count] = [new Variable('position'), new Variable('index'), new Variable('count')];
    const tree = (first: number, packs: number): State =>
      packs === 1
        ? this.lift({ position, index }, first)
        : this.#merge(tree(first, packs / 2), tree(first + packs / 2, packs / 2));
    const step = UNROLL * this.width;

    return define('total', [position, index, count, threadScratch], () => {
      const total = copyOf(operator.identity);
      const chains = local(0);
      loopWhile(count, () => {
        const left = local(count.min(SHAPES.chain * step));
        count.set(count.sub(left));
        const chain = copyOf(operator.identity);
        loopWhile(left.ge(step), () => {
          assign(chain, this.#merge(chain, tree(0, UNROLL)));
          position.advance(this.across?.position.mul(step) ?? step);
          index.advance(this.across?.index.mul(step) ?? step);
          left.advance(-step);
        });
        this.#finishTotal(chain, { position, index }, left);
        assign(total, push(operator, threadScratch, chains, chain));
        chains.advance(1);
      });
      return total.flat();
    });
  }
}
