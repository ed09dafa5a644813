// The scan that tells each item the key of the last present one, for `runs` over data with gaps.
import type { FoldKernel } from '../contract/plan';
import { isBigInteger, loadedType, storageOf } from '../base/dtypes';
import { buildFn } from '../ir/build';
import { bitcast, constant, flag, ne, select, type Term } from '../ir/term';
import { inputStorages, type Items, itemsKey, readItems } from './items';
import { cachedFold } from './kernel';
import { bitStorage } from './per-item';

export function lastPresentKernel(items: Items): FoldKernel {
  return cachedFold(`last present ${itemsKey(items)}`, () => {
    const inputs = inputStorages(items).map(bitStorage);
    const outputs = [...items.layout.dtypes.map((dtype) => bitStorage(storageOf(dtype))), 'u32' as const];
    const state = outputs.map(loadedType);
    const lift = (loaded: Term[]): Term[] => {
      const { stored, present } = readItems(items, loaded);
      return [...stored.map((key, at) => bitcast(key, state[at]!)), present ? flag(present) : constant('u32', 1)];
    };
    const combine = (both: Term[]): Term[] =>
      state.map((_, field) => select(ne(both.at(-1)!, 0), both[state.length + field]!, both[field]!));
    const operator = {
      state,
      identity: state.map((type) => (isBigInteger(type) ? 0n : 0)),
      lift: buildFn(inputs.map(loadedType), lift),
      combine: buildFn([...state, ...state], combine),
      finish: buildFn(state, (fields) => fields),
      commutative: false,
    };
    return { inputs, outputs, operator };
  });
}
