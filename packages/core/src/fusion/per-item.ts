// The kernels that treat each item alone: maps, tests and selections.
import { type ItemKernel, NO_INDEX, type Storage } from '../contract/plan';
import { type DType, isFloat, loadedType, storageOf } from '../base/dtypes';
import { ORIGIN_WORDS } from '../ir/params';
import { decode } from '../ir/storage';
import * as t from '../ir/term';
import type { NumberType } from '../ir/types';
import { filled, type Filling, nullFault, nullFaults } from './filling';
import { CALL_INDEX, inputStorages, type Items, itemsKey, type ItemTerms, readItems } from './items';
import { cachedItem } from './kernel';

const TRUE = t.constant('bool', true);

/** Selections move floats as integers, so that no hardware can touch their bits. */
export function bitStorage(storage: Storage): Storage {
  return storage === 'f32' ? 'u32' : storage === 'f64' ? 'u64' : storage;
}

function bitStorages(dtypes: readonly DType[]): Storage[] {
  return dtypes.map((dtype) => bitStorage(storageOf(dtype)));
}

function asStored(terms: readonly t.Term[], storages: readonly Storage[]): t.Term[] {
  return terms.map((term, at) => t.bitcast(term, loadedType(storages[at]!)));
}

function verdict({ present, passed }: ItemTerms, wanted: boolean): t.Term {
  return t.allOf([present, wanted || !passed ? passed : t.not(passed)]) ?? TRUE;
}

/** Absent items give `fill`, or else NaN, or 0 for integers. With no `filling`, so do nulls. */
export function mapKernel(items: Items, filling?: Filling): ItemKernel {
  const { dtypes } = items.layout;
  const raises = filling && nullFaults(items, filling);
  return cachedItem(`map ${filling?.key ?? ''} ${!!raises} ${itemsKey(items)}`, () => ({
    inputs: inputStorages(items),
    outputs: dtypes.map(storageOf),
    raises,
    item: (loaded) => {
      const item = readItems(items, loaded);
      const values = filled(items, item, filling, item.member);
      return raises ? [...values, nullFault(items, item, filling, item.member)] : values;
    },
  }));
}

export function copyKernel(storage: Storage): ItemKernel {
  return cachedItem(`copy ${storage}`, () => ({ inputs: [storage], outputs: [storage], item: (loaded) => loaded }));
}

/** Writes the `u32` that the plan's origin has as its index. With `selects`, it is a selection of that one value. */
export function numberKernel(selects: boolean, inputs: readonly Storage[] = []): ItemKernel {
  const value = t.parameter('u32', ORIGIN_WORDS.index);
  return cachedItem(`number ${selects} ${inputs}`, () => ({
    inputs,
    outputs: ['u32'],
    item: () => (selects ? [TRUE, value] : [value]),
  }));
}

export function ballotKernel(items: Items): ItemKernel {
  return cachedItem(`ballot ${itemsKey(items)}`, () => ({
    inputs: inputStorages(items),
    outputs: ['bit'],
    item: (loaded) => [t.flag(verdict(readItems(items, loaded), true))],
  }));
}

/** Looks for a present item whose test gives `wanted`. */
export function findKernel(items: Items, wanted: boolean): ItemKernel {
  return cachedItem(`find ${wanted} ${itemsKey(items)}`, () => ({
    inputs: inputStorages(items),
    outputs: ['u32'],
    item: (loaded) => [verdict(readItems(items, loaded), wanted)],
  }));
}

/** Turns the position that a search gave into whether it `found` one, or whether it found `none`. */
export function answerKernel(answer: 'found' | 'none', output: Storage): ItemKernel {
  return cachedItem(`answer ${answer} ${output}`, () => ({
    inputs: ['u32'],
    outputs: [output],
    item: ([position]) => asStored([t.flag((answer === 'found' ? t.ne : t.eq)(position!, NO_INDEX))], [output]),
  }));
}

/** Keeps the values or the indices of the present items whose test gives `wanted`. */
export function selectKernel(
  items: Items,
  keeps: 'values' | 'indices',
  wanted: boolean,
  filling?: Filling,
): ItemKernel {
  // Without a test, an item with a null is absent.
  const fills = items.nullable && items.test && keeps === 'values' ? filling : undefined;
  const raises = fills && nullFaults(items, fills);
  return cachedItem(`select ${keeps} ${wanted} ${fills?.key ?? ''} ${!!raises} ${itemsKey(items)}`, () => {
    const outputs: Storage[] = keeps === 'values' ? bitStorages(items.layout.dtypes) : ['u32'];
    return {
      inputs: inputStorages(items).map(bitStorage),
      outputs,
      raises,
      item: (loaded) => {
        const item = readItems(items, loaded);
        const kept = verdict(item, wanted);
        const values =
          keeps === 'values' ? filled(items, { ...item, stored: asStored(item.stored, outputs) }, fills) : [CALL_INDEX];
        return raises ? [kept, ...values, nullFault(items, item, fills, kept)] : [kept, ...values];
      },
    };
  });
}

function differs(left: t.Term, right: t.Term): t.Term {
  return isFloat(left.type) ? t.and(t.ne(left, right), t.not(t.and(t.isNaN(left), t.isNaN(right)))) : t.ne(left, right);
}

/**
 * Selects the key and the index of each item that starts a run. After the items' own columns come those of the key
 * `before` each: `none`; the stored `neighbour`; or the last `present` one, and whether there was any.
 */
export function runHeadKernel(items: Items, before: 'none' | 'neighbour' | 'present'): ItemKernel {
  return cachedItem(`heads ${before} ${itemsKey(items)}`, () => {
    const own = inputStorages(items).map(bitStorage);
    const keys = bitStorages(items.layout.dtypes);
    const previous = { none: [], neighbour: keys, present: [...keys, 'u32' as const] }[before];
    return {
      inputs: [...own, ...previous],
      outputs: [...keys, 'u32'],
      item: (loaded) => {
        const { values, stored, present } = readItems(items, loaded);
        const changes = (before === 'none' ? [] : values).map((value, at) =>
          differs(value, decode(items.layout.dtypes[at]!, loaded[own.length + at]!)),
        );
        if (before === 'present') changes.push(t.eq(loaded.at(-1)!, 0));
        const starts = t.allOf([present, changes.length ? changes.reduce((any, next) => t.or(any, next)) : TRUE])!;
        return [starts, ...asStored(stored, keys), CALL_INDEX];
      },
    };
  });
}

/** Absent items add 0. */
export function exactSumKernel(items: Items, type: NumberType): ItemKernel {
  return cachedItem(`exact ${type} ${itemsKey(items)}`, () => ({
    inputs: inputStorages(items),
    outputs: ['i64'],
    item: (loaded) => {
      const { values, present } = readItems(items, loaded);
      return present ? [t.select(present, values[0]!, 0)] : values;
    },
  }));
}
