// The two scans that fold any window from a few lookups, with no subtraction.
import { loadedType } from '../base/dtypes';
import type { FoldKernel } from '../contract/plan';
import { buildFn, inline } from '../ir/build';
import { add, INDEX, ne, select, type Term } from '../ir/term';
import { cachedFold } from './kernel';

/**
 * A scan that starts anew at each item whose last input, a byte, is not 0. It gives states, and after them one more
 * than the index where it last started. `backward` is for a reverse scan, and keeps the operands in their input order.
 */
export function cellScanKernel({ key, inputs: columns, operator }: FoldKernel, backward: boolean): FoldKernel {
  return cachedFold(`cells ${backward} ${key}`, () => {
    const [inputs, state] = [
      [...columns, 'u8' as const],
      [...operator.state, 'u32' as const],
    ];
    const lift = (loaded: Term[]): Term[] => [
      ...inline(operator.lift, loaded),
      select(ne(loaded.at(-1)!, 0), add(INDEX, 1), 0),
    ];
    const combine = (both: Term[]): Term[] => {
      const [older, newer] = [both.slice(0, state.length), both.slice(state.length)];
      const [left, right] = backward ? [newer, older] : [older, newer];
      const joined = [...inline(operator.combine, [...left.slice(0, -1), ...right.slice(0, -1)]), older.at(-1)!];
      return joined.map((field, at) => select(ne(newer.at(-1)!, 0), newer[at]!, field));
    };
    return {
      inputs,
      outputs: state,
      operator: {
        state,
        identity: [...operator.identity, 0],
        lift: buildFn(inputs.map(loadedType), lift),
        combine: buildFn([...state, ...state], combine),
        finish: buildFn(state, (fields) => fields),
        commutative: false,
      },
    };
  });
}
