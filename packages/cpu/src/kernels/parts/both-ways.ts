// The two scans of a group of windows, a group in each lane: the suffixes go into slots, and each prefix then meets one.
//
// Long scans of an operator that rounds go in chains, cut at the same offsets both ways. A slot then holds only its own
// chain's part of the suffix. The rest of it, the middle, and the earlier chains of the prefix are the chain's core.
import { isIdentity } from '../../codegen/carries';
import {
  assign,
  copyOf,
  flipped,
  loadState,
  type Operator,
  push,
  type State,
  storeState,
  totalOfItems,
} from '../../codegen/operator';
import { choose, isAny } from '../../codegen/simd/pack';
import { apart, threadScratch } from '../../codegen/tasks';
import { type Expr, forRange, local, toExpr, when } from '../../codegen/wasm/code';
import { scanEachLane } from './scans';

/** Offsets count from the start of each lane's first window. */
export interface BothWays {
  readonly size: Expr;
  /** The suffixes end at this offset, and the windows start below `span`. */
  readonly reach: Expr;
  readonly span: Expr;
  readonly middle: State;
  /** How many consecutive states `lift` gives. */
  readonly step: number;
  readonly isLong: boolean;
  /** There is a slot for each offset, and then one for each chain. */
  slot(this: void, offset: Expr): Expr;
  lift(this: void, offset: Expr): State[];
  output(this: void, offset: Expr, totals: State[]): void;
}

export function keepStates({ bytes }: Operator, slot: Expr, states: readonly State[]): void {
  states.forEach((state, k) => storeState(slot, state, k * bytes));
}

export function scanBothWays(operator: Operator, scan: BothWays): void {
  const { size, reach, span, middle, step, isLong, slot, lift } = scan;
  const { combine, identity, chain, bytes } = operator;
  const [backward, forward] = [
    { step, backward: true, exclusive: false },
    { step, backward: false, exclusive: true },
  ];

  const scanSuffixes = (from: Expr, count: Expr): State =>
    scanEachLane(flipped(operator), {
      ...{ ...backward, from, count, carry: identity, load: lift },
      store: (offset, states) => keepStates(operator, slot(offset), states),
    });
  const output = (offset: Expr, prefixes: State[]): void => {
    const suffixOf = (k: number): State => loadState(operator, slot(offset), k * bytes);
    const { extend } = operator;
    if (!extend || operator.anchorItems !== 1) {
      const combined = prefixes.map((prefix, k) => combine(suffixOf(k), prefix));
      return scan.output(offset, combined);
    }
    const totals = prefixes.map((prefix, k) => copyOf(extend(prefix, suffixOf(k))));
    // A prefix with no item has no anchor.
    const areEmpty = prefixes.map((prefix) => isIdentity(operator, prefix, [0]));
    const mend = (total: State, k: number): void => {
      const mended = suffixOf(k).map((pack, field) => choose(areEmpty[k]!, pack, total[field]!));
      assign(total, mended);
    };
    when(isAny(areEmpty.flat()), () => totals.forEach(mend));
    scan.output(offset, totals);
  };
  const liftAhead = (offset: Expr): State[] => lift(offset.add(size));

  const suffixes = (): void => {
    if (!isLong) return void scanSuffixes(toExpr(0), reach);
    const [later, chains] = [copyOf(identity), local(reach.ceilDiv(chain))];
    forRange(0, chains, 1, (done) => {
      const number = local(chains.sub(done).sub(1));
      const from = local(number.mul(chain));
      storeState(slot(reach.add(number)), later);
      const total = scanSuffixes(from, local(reach.sub(from).min(chain)));
      when(number, () => assign(later, push(flipped(operator), threadScratch, done, total)));
    });
  };

  /** Gives the total of the chain's own items. Appending them to the core as well costs less than combining. */
  const scanOntoCore = (from: Expr, count: Expr, core: State): State => {
    const own = { ...forward, from, count, carry: identity, load: liftAhead };
    if (!operator.append) {
      const store = (offset: Expr, runs: State[]): void =>
        output(
          offset,
          runs.map((run) => combine(core, run)),
        );
      return scanEachLane(operator, { ...own, store });
    }
    const total = copyOf(identity);
    const load = (offset: Expr): State[] => {
      const items = liftAhead(offset);
      assign(total, totalOfItems(operator, [total, ...items]));
      return items;
    };
    scanEachLane(operator, { ...own, carry: core, load, store: output });
    return total;
  };

  const prefixes = (): void => {
    if (!isLong)
      return void scanEachLane(operator, { ...forward, count: span, carry: middle, load: liftAhead, store: output });
    const earlier = copyOf(middle);
    forRange(0, span.ceilDiv(chain), 1, (number) => {
      const from = local(number.mul(chain));
      const core = combine(loadState(operator, slot(reach.add(number))), earlier);
      const total = scanOntoCore(from, local(span.sub(from).min(chain)), core);
      when(span.sub(from).gt(chain), () =>
        assign(earlier, combine(middle, push(operator, threadScratch, number, total))),
      );
    });
  };

  for (const [name, write] of Object.entries({ suffixes, prefixes })) {
    if (operator.isCheap) write();
    else apart(name, write);
  }
}
