// The kernels of `groupScan` plans. Each output's blank is a parameter of two words, from an even word on.
import { loadedType, type Storage } from '../base/dtypes';
import { type FoldKernel, NO_INDEX } from '../contract/plan';
import { buildFn, inline } from '../ir/build';
import { ORIGIN_WORDS } from '../ir/params';
import { bitcast, constant, eq, parameter, select, sub, type Term, xor } from '../ir/term';
import { CALL_INDEX } from './items';
import { cachedFold } from './kernel';
import { withLastInput } from './rearranged';

/** The code of a place with no value. An operator's own codes are lower, and those of groups out of range higher. */
export const UNFILLED = 1 << 16;

export function firstBlankWord({ paramWords }: Pick<FoldKernel, 'paramWords'>): number {
  return 2 * Math.ceil(Math.max(paramWords, Object.keys(ORIGIN_WORDS).length) / 2);
}

function blankOf(storage: Storage, word: number): Term {
  return parameter(loadedType(storage), word);
}

/** `first` is the word of the first blank. Unless it `isFilled`, an item of no group is a fault. */
export function groupScanKernel(scan: FoldKernel, groups: Storage, first: number, isFilled: boolean): FoldKernel {
  return cachedFold(`group scan ${groups} ${first} ${isFilled} ${scan.key}`, () => {
    const { inputs, outputs, operator } = withLastInput(scan, groups);
    const withCode = (state: Term[]): Term[] => [...inline(operator.finish, state), constant('u32', 0)];
    return {
      inputs,
      outputs,
      operator: scan.raises ? operator : { ...operator, finish: buildFn(operator.state, withCode) },
      outside: buildFn([loadedType(groups)], ([group]) => [
        ...outputs.map((storage, field) => blankOf(storage, first + 2 * field)),
        select(
          eq(bitcast(group!, 'u32'), NO_INDEX),
          isFilled ? 0 : UNFILLED,
          sub(constant('u32', NO_INDEX), CALL_INDEX),
        ),
      ]),
    };
  });
}

/** Its exclusive scan is a shift of unsigned items. The state is how the last one differs from the blank at `word`. */
export function lastItemKernel(storage: Storage, word: number): FoldKernel {
  return cachedFold(`last item ${storage} ${word}`, () => {
    const type = loadedType(storage);
    const toggle = buildFn([type], ([bits]) => [xor(bits!, blankOf(storage, word))]);
    return {
      inputs: [storage],
      outputs: [storage],
      operator: {
        state: [type],
        identity: [type === 'u64' ? 0n : 0],
        lift: toggle,
        combine: buildFn([type, type], ([, right]) => [right!]),
        finish: toggle,
        commutative: false,
      },
    };
  });
}
