// What all the ways to a quantile share: items go in as keys, and two selected keys come out as a result.
import { itemBytes, type Storage } from '../../base/dtypes';
import type { Work } from '../../base/work';
import type { FoldKernel, Geometry } from '../../contract/plan';
import { cachedItem } from '../../fusion/kernel';
import { type QuantileFunctions, quantileFunctions, valueOfKey } from '../../fusion/quantile';
import { inline } from '../../ir/build';
import { evaluate } from '../../ir/evaluate';
import { uses } from '../../ir/inspect';
import * as t from '../../ir/term';
import type { Column } from '../column';
import { launch } from '../launch';
import { checkFits } from '../moves';
import type { Origin } from '../origin';
import { mapPass, type Pass, type Scope } from '../pass';
import { mapTask } from '../piece';
import type { Runner } from '../runner';

/** Columns that passes read keys from. */
export interface Keyed {
  /** With the quantile, it determines `read`. */
  readonly name: string;
  readonly columns: readonly Column[];
  /** `present` is 1 or 0. No absent item has a lower key than a present one. */
  read(loaded: readonly t.Term[]): Record<'key' | 'value' | 'present', t.Term>;
}

/** A fold whose kernel has a `quantile`. */
export interface Fold {
  readonly kernel: FoldKernel;
  readonly inputs: readonly Column[];
  readonly outputs: readonly Column[];
  /** What an item's `index` counts along. */
  readonly geometry: Geometry<unknown>;
  readonly activeLength?: Column | undefined;
}

/** What a pass has found out about the items of one result. */
interface Selected {
  readonly count: t.Term;
  /** The keys at the two places. */
  readonly low: t.Term;
  readonly high: t.Term;
  /** Not 0 if any item is NaN. It is not used unless NaN spreads. */
  readonly nans: t.Term;
}

interface Places<Value> {
  readonly low: Value;
  readonly high: Value;
}

interface RankScope<Name extends string> extends Scope<Name | 'q'> {
  placesAmong(count: t.Term): Places<t.Term>;
}

export class Job {
  readonly code: QuantileFunctions;
  readonly q: number;
  readonly length: number;
  readonly greatestKey: t.Term;

  constructor(
    readonly runner: Runner,
    readonly fold: Fold,
    private readonly origin: Origin,
  ) {
    this.code = quantileFunctions(fold.kernel);
    this.q = fold.kernel.quantile!.q;
    this.length = fold.inputs[0]!.length;
    this.greatestKey = t.constant(this.code.word, this.code.greatestKey);
  }

  valueFor(key: t.Term): t.Term {
    return valueOfKey(this.fold.kernel.quantile!.dtype, key);
  }

  /** 1 for the key of a NaN, and else 0. */
  nanFlag(key: t.Term): t.Term {
    return this.code.spreadsNaN ? t.flag(t.gt(key, this.greatestKey)) : t.constant('u32', 0);
  }

  placesAmong(count: number): Places<number> {
    const [low, high] = evaluate(this.code.places, [count, this.q]) as [number, number];
    return { low, high };
  }

  /** Device columns for passes of any geometry: the call's own, unless an item costs over `mostNodes` to work out. */
  *items(mostNodes = Infinity): Work<Keyed> {
    const { lift } = this.code;
    if (uses(lift, 'index') || lift.nodes.length > mostNodes) return yield* this.storedKeys();
    const { inputs, kernel } = this.fold;
    this.#checkFits(Math.max(...inputs.map(({ storage }) => itemBytes(storage))));
    return {
      name: 'items',
      columns: yield* this.runner.resident(inputs),
      read(loaded) {
        const [key, present] = inline(lift, loaded);
        return { key: key!, value: inline(kernel.operator.lift, loaded)[1]!, present: present! };
      },
    };
  }

  /** New columns: the keys and then, if there are gaps, a byte that is 1 for each present item. */
  *storedKeys(): Work<Keyed> {
    const { key, word, lift, hasGaps } = this.code;
    const { kernel, inputs, geometry, activeLength } = this.fold;
    this.#checkFits(itemBytes(word));
    const outputs: Storage[] = hasGaps ? [word, 'u8'] : [word];
    const columns = yield* this.runner.scratch(outputs, this.length);
    const storing = cachedItem(`keys of ${key}`, () => ({
      inputs: kernel.inputs,
      outputs,
      item: (loaded) => inline(lift, loaded).slice(0, outputs.length),
    }));
    yield* launch(this.runner, { ...mapTask(storing, inputs, columns), geometry, activeLength }, this.origin);
    return {
      name: 'keys',
      columns,
      read: ([key, present = t.constant('u32', 1)]) => ({ key: key!, value: this.valueFor(key!), present }),
    };
  }

  /** The part of a pass whose body depends on the quantile, and on how it reads `items`. */
  pass(name: string, items?: Keyed): Pick<Pass, 'name' | 'callWords'> {
    return { name: `${name} ${items?.name} ${this.code.key}`, callWords: this.fold.kernel.paramWords };
  }

  /** A map that can turn a count into places. */
  rankPass<Name extends string = never>(pass: Pass<Name>, body: (scope: RankScope<Name>) => t.Term[]): Work {
    const numbers = { ...pass.numbers!, q: new BigUint64Array(Float64Array.of(this.q).buffer)[0]! };
    return mapPass<Name | 'q'>(this.runner, { ...pass, numbers }, (scope) => {
      const placesAmong = (count: t.Term): Places<t.Term> => {
        const [low, high] = inline(this.code.places, [count, t.bitcast(scope.numbers.q, 'f64')]);
        return { low: low!, high: high! };
      };
      return body({ ...scope, placesAmong });
    });
  }

  /** The map that writes the results. `select` gives one for each output. */
  resultPass<Name extends string = never>(
    pass: Pass<Name>,
    select: (scope: RankScope<Name>) => Selected | Selected[],
  ): Work {
    return this.rankPass({ ...pass, raises: this.fold.kernel.raises }, (scope) => {
      const q = t.bitcast(scope.numbers.q, 'f64');
      const finished = [select(scope)]
        .flat()
        .map(({ count, low, high, nans }) => inline(this.code.finish, [count, low, high, nans, q]));
      const faults = finished.flatMap((outputs) => outputs.slice(1));
      return [
        ...finished.map(([result]) => result!),
        ...(faults.length ? [faults.reduce((all, next) => t.max(all, next))] : []),
      ];
    });
  }

  #checkFits(bytes: number): void {
    checkFits(this.runner, 'A quantile', this.length, bytes);
  }
}
