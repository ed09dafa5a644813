// Kernels that look for faults in the data. A code is `NO_INDEX - index`, so the greatest names the first fault.
import { loadedType } from '../base/dtypes';
import { type FoldKernel, type Kernel, NO_INDEX } from '../contract/plan';
import { buildFn } from '../ir/build';
import { constant, max, select, sub, type Term } from '../ir/term';
import { CALL_INDEX } from './items';
import { cachedFold } from './kernel';

/** The code of a fault at `index`, or 0 if there is none. */
export function faultAt(faulty: Term, index = CALL_INDEX): Term {
  return select(faulty, sub(constant('u32', NO_INDEX), index), 0);
}

export function indexOfFault(code: number): number {
  return NO_INDEX - code;
}

/** A fold that raises the greatest `code` of its items. `key` must determine all that `build` gives. */
export function checkKernel(
  key: string,
  build: () => Pick<Kernel, 'inputs' | 'raises'> & { code(loaded: Term[]): Term },
): FoldKernel {
  return cachedFold(`check ${key}`, () => {
    const { inputs, raises, code } = build();
    const operator = {
      state: ['u32' as const],
      identity: [0],
      lift: buildFn(inputs.map(loadedType), (loaded) => [code(loaded)]),
      combine: buildFn(['u32', 'u32'], ([left, right]) => [max(left!, right!)]),
      finish: buildFn(['u32'], ([greatest]) => (raises ? [greatest!, greatest!] : [greatest!])),
      commutative: true,
    };
    return { inputs, outputs: ['u32'], raises, operator };
  });
}

export function greatestCodeKernel(): FoldKernel {
  return checkKernel('codes', () => ({ inputs: ['u32'], code: ([code]) => code! }));
}
