// How one thread loads a run of items, and totals it.
// The lanes lie either along the run, as four neighbours, or across four runs that are walked side by side.
import {
  assign,
  combineTree,
  copyOf,
  onlyWhere,
  type Operator,
  push,
  shuffleStates,
  stackBytes,
  type State,
  totalOfItems,
  transposeStates,
} from '../../codegen/operator';
import { type Column, loadPack } from '../../codegen/simd/columns';
import { operate } from '../../codegen/simd/operations';
import { constant, EVENS, firstLanes, isAny, LANES, ODDS, ramp, splat, toPacks } from '../../codegen/simd/pack';
import { threadScratch } from '../../codegen/tasks';
import {
  call,
  define,
  type Expr,
  forRange,
  type Func,
  local,
  loopWhile,
  type Operand,
  Variable,
  when,
} from '../../codegen/wasm/code';
import { SHAPES } from '../../tuning';

/** Where a run starts. */
export interface Cursor {
  readonly position: Expr;
  readonly index: Expr;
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
    private readonly hasEvenRuns = false,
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

  /** Four steps through four runs of neighbours that start `distance` apart, with a run in each lane. */
  liftRuns({ position, index }: Cursor, distance: Expr | typeof LANES, indexDistance = distance): State[] {
    const runs = [0, 1, 2, 3].map((run) =>
      this.inputs.map((column) =>
        distance === LANES
          ? loadPack(column, position, run * LANES)
          : loadPack(column, position.add(distance.mul(run))),
      ),
    );
    return transposeStates(runs).map((values, step) =>
      this.operator.lift(values, {
        index: ramp(index.add(step), indexDistance),
        position: ramp(position.add(step), distance),
      }),
    );
  }

  /** The total of `count` items. Where the lanes lie along the run, each of them holds it. */
  total(cursor: Cursor, count: Expr): State {
    const total = copyOf(this.operator.identity);
    when(
      count.gt(Math.min(SHAPES.shortFoldPacks, this.operator.chain) * this.width),
      () => {
        this.#longTotal ??= this.#defineLongTotal();
        const vectors = call(this.#longTotal, [cursor.position, cursor.index, count, threadScratch]);
        assign(total, toPacks(this.operator.fields, vectors));
      },
      () => this.#finishTotal(total, cursor, count),
    );
    return total;
  }

  /** The same for at most `SHAPES.shortFoldPacks` packs, with no call. */
  shortTotal(cursor: Cursor, count: Expr): State {
    const total = copyOf(this.operator.identity);
    this.#finishTotal(total, cursor, count);
    return total;
  }

  /** Combines neighbouring lanes, which halves two packs into one and keeps their order. */
  #pairUp(a: State, b: State): State {
    return this.operator.combine(shuffleStates(a, b, EVENS), shuffleStates(a, b, ODDS));
  }

  /** One pack that has the total of two. */
  #merge(a: State, b: State): State {
    return this.across || this.operator.commutative ? this.operator.combine(a, b) : this.#pairUp(a, b);
  }

  /** Merges `count` more items into `total`, and then its lanes with each other. */
  #finishTotal(total: State, cursor: Cursor, count: Expr): void {
    const { operator, across } = this;
    const packs = !across && operator.isCheap && operator.commutative ? [0, 1, 2, 3] : [0];
    const step = this.width * packs.length;
    const append = packs.length === 1 && (across || operator.commutative) && operator.append;
    const mergeItems = (from: Operand, to: Expr, areWhole: boolean): void =>
      forRange(from, to, step, (offset) => {
        const states = packs.map((pack) => {
          const lifted = this.lift(this.advance(cursor, offset), pack);
          return areWhole ? lifted : onlyWhere(operator, firstLanes(count.sub(offset), pack * LANES), lifted);
        });
        assign(total, append ? append(total, states[0]!) : this.#merge(total, combineTree(operator, states)));
      });
    // A second loop costs ragged runs a mispredicted branch.
    const whole = this.hasEvenRuns && packs.length > 1 ? local(count.and(-step)) : 0;
    if (whole) mergeItems(0, whole, true);
    mergeItems(whole, count, !!across);
    if (this.across) return;
    const halves = this.#pairUp(total, total);
    assign(total, this.#pairUp(halves, halves));
  }

  /** Adds a run of `packs` to `total`. `next` moves the cursor on by one. */
  #addRun(total: State, cursor: Cursor, packs: Expr, next: () => void): void {
    const { operator } = this;
    const [append, extend] = [operator.append!, operator.extend];
    const run = copyOf(operator.identity);
    const addRest = (join: typeof append): void =>
      forRange(1, packs, 1, () => {
        assign(run, join(run, this.lift(cursor)));
        next();
      });
    // This item may bring a better anchor.
    assign(total, append(total, this.lift(cursor)));
    next();
    // The gaps of one column must not decide how another is rounded.
    if (extend && (operator.isGapless || !this.across)) {
      const anchored = (): void => {
        assign(run, operator.anchorOf(total));
        addRest(extend);
      };
      const type = operator.fields[0]!;
      const hasTooFew = operate('lt', 'bool', type, [total[0]!, constant(type, operator.anchorItems!)], false);
      when(isAny(hasTooFew), () => addRest(append), anchored);
    } else addRest(append);
    assign(total, operator.combine(total, run));
  }

  #defineLongTotal(): Func {
    const { operator } = this;
    const [position, index, count] = [new Variable('position'), new Variable('index'), new Variable('count')];
    const keepsLanes = this.across || operator.commutative;
    const liftFour = (): State[] =>
      keepsLanes
        ? [0, 1, 2, 3].map((packs) => this.lift({ position, index }, packs))
        : this.liftRuns({ position, index }, LANES);
    const step = 4 * this.width;

    return define('total', [position, index, count, threadScratch], () => {
      const total = copyOf(operator.identity);
      const chains = local(0);
      loopWhile(count, () => {
        const left = local(
          count.min(SHAPES.chain * (operator.totalsByAppends && keepsLanes ? operator.chain * this.width : step)),
        );
        count.set(count.sub(left));
        const chain = copyOf(operator.identity);
        const advance = (items: number): void => {
          position.advance(this.across?.position.mul(items) ?? items);
          index.advance(this.across?.index.mul(items) ?? items);
          left.advance(-items);
        };
        loopWhile(left.ge(step), () => {
          if (operator.totalsByAppends && keepsLanes) {
            const items = local(left.div(this.width).min(operator.chain));
            this.#addRun(chain, { position, index }, items, () => advance(this.width));
            return;
          }
          // Four packs join each other before the chain, so that their combines overlap.
          assign(
            chain,
            this.#merge(chain, (operator.totalsByAppends ? totalOfItems : combineTree)(operator, liftFour())),
          );
          advance(step);
        });
        this.#finishTotal(chain, { position, index }, left);
        assign(total, push(operator, threadScratch, chains, chain));
        chains.advance(1);
      });
      return total.flat();
    });
  }
}
