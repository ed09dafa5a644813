// How one thread sorts a range that fits its cache: from the lowest digit up, on the bits that differ in it.
import { NO_INDEX } from '@upsweep/core/backend';
import { bitsOf } from '../../codegen/items';
import { operate } from '../../codegen/simd/operations';
import { LANES, resizeMask } from '../../codegen/simd/pack';
import { sharedScratch, threadProcedure, threadScratch } from '../../codegen/tasks';
import {
  type Expr,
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
import { SORT } from '../../tuning';
import { FEW_BYTES, type Radix, type Run, RUN_FIELDS } from './radix';

/** What a thread's scratch holds. */
export const THREAD = { counters: FEW_BYTES, spare: FEW_BYTES + (4 << SORT.digitBits.wide) };

/** The thread has room for `localItems` keys and values. A longer range takes these parts of the shared scratch. */
type Room = Record<'localItems' | 'spareKeys' | 'spareValues', Expr>;

/** Gives a function that sorts a range into the output. */
export function defineSortRange(radix: Radix, sizes: Room): (run: Run) => void {
  const { output, keyBytes, type } = radix;

  /** Sorts each run of keys whose ranks agree from bit `shift` up. */
  const sortTies = (begin: Expr, end: Expr, shift: Expr): void => {
    const position = local(begin);
    const ties = (): Expr => {
      const tops = [0, 1].map((ahead) => radix.bitsFrom(radix.ranksAt(output.keys, position, ahead), shift));
      return local(bitsOf(resizeMask(operate('eq', 'bool', type, tops, false), 1)));
    };
    loopWhile(position.add(1).lt(end), () => {
      const apart = local(instr('i32.ctz', ties().or(1 << LANES)));
      position.advance(apart);
      when(apart.lt(LANES).and(position.add(1).lt(end)), () => {
        const [first, tied] = [local(position), local(LANES)];
        loopWhile(tied.eq(LANES).and(position.lt(end)), () => {
          tied.set(instr('i32.ctz', ties().add(1)));
          position.advance(tied);
        });
        position.set(position.add(1).min(end));
        sortRange({ ...output, origin: toExpr(NO_INDEX), begin: first, end: position });
      });
    });
  };

  const sortByDigits = threadProcedure('sortByDigits', RUN_FIELDS, (run) => {
    const { begin, end } = run;
    const count = local(end.sub(begin));
    const [low, high] = radix.differingBits(run, begin);
    const top = local(high.select(toExpr(64).sub(instr('i32.clz', high)), toExpr(32).sub(instr('i32.clz', low))));
    const bits = local(top.excessOver(low.select(instr('i32.ctz', low), instr('i32.ctz', high).add(32))));
    const widest = local(count.lt(SORT.wideItems).select(SORT.digitBits.narrow, SORT.digitBits.wide));
    const covered = local(bits.gt(widest.mul(SORT.mostPasses)).select(widest.mul(SORT.topPasses), bits));
    const passes = local(covered.ceilDiv(widest));

    const isLocal = sizes.localItems.ge(count);
    const localKeys = threadScratch.add(THREAD.spare);
    const localValues = localKeys.add(sizes.localItems.mul(keyBytes));
    const spareKeys = local(isLocal.select(localKeys.sub(begin.mul(keyBytes)), sharedScratch.add(sizes.spareKeys)));
    const spareValues = local(isLocal.select(localValues.sub(begin.mul(4)), sharedScratch.add(sizes.spareValues)));
    const counters = local(threadScratch.add(THREAD.counters));
    const shift = local(top.sub(covered));
    loopWhile(passes, () => {
      const width = local(top.sub(shift).div(passes));
      const digit = { shift, mask: local(toExpr(1).shl(width).sub(1)), counters };
      radix.count({ ...run, ...digit });
      const place = local(begin);
      forRange(counters, counters.add(digit.mask.add(1).mul(4)), 4, (counter) => takePlaces(counter, place));
      const toOutput = local(radix.isInOutput(run).select(0, passes.and(1).or(run.keys.eq(spareKeys))));
      const toKeys = local(toOutput.select(output.keys, spareKeys));
      const toValues = local(toOutput.select(output.values, spareValues));
      radix.move({ ...run, ...digit, toKeys, toValues });
      run.keys.set(toKeys);
      run.values.set(toValues);
      run.origin.set(NO_INDEX);
      shift.advance(width);
      passes.advance(-1);
    });
    radix.copy({ ...run, blank: 0 });
    when(covered.lt(bits), () => sortTies(begin, end, local(top.sub(covered))));
  });

  const sortRange = (run: Run): void =>
    when(
      run.end.sub(run.begin).gt(SORT.fewItems),
      () => sortByDigits(run),
      () => radix.sortFew(run),
    );
  return sortRange;
}

/** Turns a count into the first of as many places, from `place` on. */
export function takePlaces(counter: Expr, place: Variable): void {
  const count = local(load('i32.load', counter));
  store('i32.store', counter, place);
  place.advance(count);
}
