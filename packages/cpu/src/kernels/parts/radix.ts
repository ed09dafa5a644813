// The passes of a sort over a range of keys. Keys move whole, and each pass works out their ranks anew.
import { itemBytes, NO_INDEX, type Storage } from '@upsweep/core/backend';
import { addressOf, type Column, loadPack, storeLane, storePacks } from '../../codegen/simd/columns';
import type { VectorFn } from '../../codegen/simd/functions';
import { operate } from '../../codegen/simd/operations';
import {
  choose,
  constant,
  firstLanes,
  forPacks,
  LANES,
  lanesOf,
  type Pack,
  ramp,
  resizeMask,
  shapeOf,
  shuffle,
  splat,
  vector,
  words,
} from '../../codegen/simd/pack';
import { threadProcedure, threadScratch } from '../../codegen/tasks';
import {
  type Expr,
  forRange,
  instr,
  load,
  local,
  procedure,
  store,
  toExpr,
  type Variable,
  when,
} from '../../codegen/wasm/code';
import { SORT } from '../../tuning';

/** Where item 0 of the keys and of the values would lie. */
export interface Side {
  readonly keys: Expr;
  readonly values: Expr;
}

/** Keys that have not moved yet may have no values: they then count from `origin`, which is otherwise `NO_INDEX`. */
export interface Run extends Side {
  readonly origin: Expr;
  readonly begin: Expr;
  readonly end: Expr;
}

/** The bits of a rank that a pass goes by, and its counters. */
export interface Digit {
  readonly shift: Expr;
  readonly mask: Expr;
  readonly counters: Expr;
}

/** The ranks, keys and values of a few items. */
export const FEW_BYTES = 3 * 8 * SORT.fewItems;

export const RUN_FIELDS = ['keys', 'values', 'origin', 'begin', 'end'] as const;
const DIGIT_FIELDS = ['shift', 'mask', 'counters'] as const;

/** What is sorted, and where to. */
export interface Sorting {
  readonly type: 'u32' | 'u64';
  readonly rank: VectorFn;
  readonly hasValues: boolean;
  /** Whether the values are the places that the keys had. */
  readonly isNumbered: boolean;
  /** It may lie in the thread's scratch. */
  readonly output: Side;
}

export class Radix implements Sorting {
  readonly type;
  readonly rank;
  readonly hasValues;
  readonly isNumbered;
  readonly output;
  readonly keyBytes: number;

  constructor({ type, rank, hasValues, isNumbered, output }: Sorting) {
    this.type = type;
    this.rank = rank;
    this.hasValues = hasValues;
    this.isNumbered = isNumbered;
    this.output = output;
    this.keyBytes = itemBytes(type);
  }

  ranksAt(keys: Expr, position: Expr, ahead = 0): Pack {
    return this.rank([loadPack({ storage: this.type, address: keys }, position, ahead)])[0]!;
  }

  /** The bits of each rank from bit `shift` up. */
  bitsFrom(ranks: Pack, shift: Expr): Pack {
    return ranks.map((half) => vector(`${shapeOf(this.type)}.shr_u`, half, shift));
  }

  /** Whether writing the output would overwrite a run. */
  isInOutput({ keys, values }: Side): Expr {
    const { output } = this;
    return keys.eq(output.keys).or(this.hasValues ? values.eq(output.values) : 0);
  }

  readonly #survey = procedure('survey', ['keys', 'begin', 'end', 'first'], ({ keys, begin, end, first }) => {
    const model = this.ranksAt(keys, first);
    const reference = shuffle(model, model, [0, 0, 0, 0]);
    const differing = local(splat(0), 'v128');
    forPacks(begin, end, (position, count) => {
      const ranks = this.ranksAt(keys, position);
      const present = count === LANES ? ranks : choose(firstLanes(count), ranks, reference);
      present.forEach((half) => differing.set(instr('v128.or', differing, instr('v128.xor', half, reference[0]!))));
    });
    return [differing];
  });

  /** The bits in which any rank differs from that at `first`, as a low and a high word. */
  differingBits(run: Run, first: Expr): [low: Expr, high: Expr] {
    const [a, b, c, d] = lanesOf(this.#survey({ ...run, first })) as [Expr, Expr, Expr, Expr];
    return this.type === 'u64' ? [local(a.or(c)), local(b.or(d))] : [local(a.or(b).or(c).or(d)), toExpr(0)];
  }

  /** Sets the counters to how many keys have each digit. */
  readonly count = procedure('count', ['keys', 'begin', 'end', ...DIGIT_FIELDS], (run) => {
    forRange(0, run.mask.add(1).mul(4), 16, (offset) => store('v128.store', run.counters.add(offset), splat(0)));
    this.#forCounters(run, (counter) => store('i32.store', counter, load('i32.load', counter).add(1)));
  });

  /** Moves each item to the place that its digit's counter holds, and advances that. */
  readonly move = procedure('move', [...RUN_FIELDS, ...DIGIT_FIELDS, 'toKeys', 'toValues'], (run) => {
    const { keyBytes } = this;
    const word = `i${keyBytes * 8}`;
    const moveAll = (valueAt: (position: Expr, lane: number) => Expr): void =>
      this.#forCounters(run, (counter, position, lane) => {
        const place = local(load('i32.load', counter));
        store('i32.store', counter, place.add(1));
        const key = load(`${word}.load`, run.keys.add(position.mul(keyBytes)), lane * keyBytes);
        store(`${word}.store`, run.toKeys.add(place.mul(keyBytes)), key);
        if (this.hasValues) store('i32.store', run.toValues.add(place.mul(4)), valueAt(position, lane));
      });
    const moveValues = (): void => moveAll((at, lane) => load('i32.load', run.values.add(at.mul(4)), lane * 4));
    if (!this.isNumbered) return moveValues();
    when(run.origin.eq(NO_INDEX), moveValues, () => moveAll((at, lane) => at.sub(run.origin).add(lane)));
  });

  /** Copies to the output. The bits of `blank` are set in each index that it makes. */
  readonly copy = threadProcedure('copy', [...RUN_FIELDS, 'blank'], (run) => {
    const { output, type } = this;
    const columns: Column[] = [{ storage: type, address: output.keys }];
    if (this.hasValues) columns.push({ storage: 'u32', address: output.values });
    const isElsewhere = run.keys.ne(output.keys).or(this.hasValues ? run.values.ne(output.values) : 0);
    when(isElsewhere, () =>
      forPacks(run.begin, run.end, (position, count) => {
        const keys = loadPack({ storage: type, address: run.keys }, position);
        const values = vector('v128.or', this.#valuesAt(run, position), splat(this.isNumbered ? run.blank : 0));
        storePacks(columns, position, [keys, [values]], count);
      }),
    );
  });

  /** Sorts a few items into the output: each goes as far from its place as it has others to pass. */
  readonly sortFew = threadProcedure('sortFew', RUN_FIELDS, (run) => {
    const { type, keyBytes, output } = this;
    const signed = type === 'u64' ? 'i64' : 'i32';
    const [lowest, highest] = type === 'u64' ? [-(2n ** 63n), 2n ** 63n - 1n] : [-(2 ** 31), 2 ** 31 - 1];
    const kept = (storage: Storage, part: number): Column => ({
      storage,
      address: local(threadScratch.add((part * FEW_BYTES) / 3)),
    });
    const [ranks, keys, values] = [kept(signed, 0), kept(type, 1), kept('u32', 2)];
    const count = local(run.end.sub(run.begin));
    forRange(0, count, LANES, (offset) => {
      const position = local(run.begin.add(offset));
      // Only signed numbers compare in one instruction.
      const biased = operate(
        'xor',
        signed,
        signed,
        [this.ranksAt(run.keys, position), constant(signed, lowest)],
        false,
      );
      const packs = [
        choose(firstLanes(count.sub(offset)), biased, constant(signed, highest)),
        loadPack({ storage: type, address: run.keys }, position),
        [this.#valuesAt(run, position)],
      ];
      storePacks(this.hasValues ? [ranks, keys, values] : [ranks, keys], offset, packs, LANES);
    });

    const below = (a: Pack, b: Pack): Expr => resizeMask(operate('lt', 'bool', signed, [a, b], false), 1)[0]!;
    const forOthers = (first: Expr, visit: (other: Pack, lane: number) => void): void => {
      const address = local(addressOf(ranks, first));
      for (let lane = 0; lane < LANES; lane++) {
        const other = local(load(`v128.load${keyBytes * 8}_splat`, address, lane * keyBytes), 'v128');
        visit(Array<Expr>(keyBytes / 4).fill(other), lane);
      }
    };
    forRange(0, count, LANES, (offset) => {
      const own = loadPack(ranks, offset);
      const places = local(ramp(run.begin.add(offset)), 'v128');
      // A comparison that holds is -1.
      const goBack = (passes: Expr): void => places.set(instr('i32x4.add', places, passes));
      const goOn = (passes: Expr): void => places.set(instr('i32x4.sub', places, passes));
      forRange(0, offset, LANES, (first) => forOthers(first, (other) => goBack(below(own, other))));
      forOthers(offset, (other, lane) => {
        const lanesOn = (side: number): Expr => words(...[0, 1, 2, 3].map((at) => -(Math.sign(at - lane) === side)));
        goBack(instr('v128.and', below(own, other), lanesOn(1)));
        goOn(instr('v128.and', below(other, own), lanesOn(-1)));
      });
      forRange(offset.add(LANES), count, LANES, (first) => forOthers(first, (other) => goOn(below(other, own))));
      const [ownKeys, ownValues] = [loadPack(keys, offset), loadPack(values, offset)];
      lanesOf([places]).forEach((place, lane) =>
        when(offset.add(lane).lt(count), () => {
          storeLane(keyBytes, output.keys.add(place.mul(keyBytes)), ownKeys, lane);
          if (this.hasValues) storeLane(4, output.values.add(place.mul(4)), ownValues, lane);
        }),
      );
    });
  });

  #valuesAt({ values, origin }: Run, position: Expr): Expr {
    if (!this.hasValues) return splat(0);
    const [loaded] = loadPack({ storage: 'u32', address: values }, position) as [Variable];
    if (this.isNumbered) when(origin.ne(NO_INDEX), () => loaded.set(ramp(position.sub(origin))));
    return loaded;
  }

  /** Visits the address of each item's counter, in order. */
  #forCounters(
    { keys, begin, end, shift, mask, counters }: Pick<Run, 'keys' | 'begin' | 'end'> & Digit,
    visit: (counter: Expr, position: Expr, lane: number) => void,
  ): void {
    const [masks, bases] = [local(splat(mask), 'v128'), local(splat(counters), 'v128')];
    forPacks(begin, end, (position, count) => {
      const [low] = resizeMask(this.bitsFrom(this.ranksAt(keys, position), shift), 1);
      const digits = instr('v128.and', low!, masks);
      lanesOf([vector('i32x4.add', bases, instr('i32x4.shl', digits, 2))]).forEach((counter, lane) => {
        if (count === LANES) visit(counter, position, lane);
        else if (lane < LANES - 1) when(count.gt(lane), () => visit(counter, position, lane));
      });
    });
  }
}
