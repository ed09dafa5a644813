// Passes: how a lowering states a plan. It names columns and numbers, and gives one function over their terms.
import { loadedType, type Storage } from '../base/dtypes';
import type { Work } from '../base/work';
import type { Geometry, ItemKernel, ScatterPlan } from '../contract/plan';
import { CALL_INDEX } from '../fusion/items';
import { cachedFold, cachedItem } from '../fusion/kernel';
import { wordCount, wordsOf } from '../ir/bits';
import { buildFn } from '../ir/build';
import { ORIGIN_WORDS } from '../ir/params';
import { add, and, load, parameter, shr, type Term } from '../ir/term';
import { type Column, type Task, wholeItems } from './column';
import { launch } from './launch';
import { type Origin, START } from './origin';
import { flat } from './piece';
import type { Runner } from './runner';

/** Reads a column at any place. One past its end gives its last item, and an empty column gives anything. */
export type Table = (place: Term) => Term;

export interface Pass<Name extends string = never> {
  /** Kernels are cached by it. With the columns' storages and the numbers' names, it must determine the body. */
  readonly name: string;
  readonly inputs?: readonly Column[];
  readonly tables?: readonly Column[];
  readonly outputs: readonly Column[];
  /** Read at run time, so that other values compile nothing: a `number` as `u32`, and a `bigint` as `u64`. */
  readonly numbers?: Readonly<Record<Name, number | bigint>>;
  /** How many words of the call's own parameters the body reads. */
  readonly callWords?: number;
  readonly activeLength?: Column | undefined;
  /** If set, the body gives a fault's code last. */
  readonly raises?: ((code: number) => Error) | undefined;
}

export interface Scope<Name extends string = never> {
  /** One for each input. */
  readonly items: readonly Term[];
  /** The item's number in flat data, or else along its axis or in its segment. */
  readonly at: Term;
  readonly tables: readonly Table[];
  readonly numbers: Readonly<Record<Name, Term>>;
}

export type Body<Name extends string = never> = (scope: Scope<Name>) => Term[];

interface Compiled {
  readonly kernel: ItemKernel;
  readonly inputs: readonly Column[];
  readonly outputs: readonly Column[];
  readonly tables: readonly Column[] | undefined;
  readonly activeLength: Column | undefined;
}

const FIRST_FREE_WORD = Object.keys(ORIGIN_WORDS).length;

const storagesOf = (columns: readonly Column[]): Storage[] => columns.map(({ storage }) => storage);

function tableAt(slot: number, storage: Storage, last: Term): Table {
  if (storage !== 'bit') return (place) => load(loadedType(storage), slot, place, last);
  return (place) => and(shr(load('u32', slot, shr(place, 5), last), place), 1);
}

function* compile<Name extends string>(runner: Runner, pass: Pass<Name>, body: Body<Name>): Work<[Compiled, Origin]> {
  const { inputs = [], outputs, activeLength, raises } = pass;
  const first = Math.max(pass.callWords ?? 0, FIRST_FREE_WORD);
  const words: number[] = [];
  const place = (value: number | bigint): Term => {
    const type = typeof value === 'bigint' ? 'u64' : 'u32';
    if ((first + words.length) % wordCount(type)) words.push(0);
    return parameter(type, first + words.push(...wordsOf(type, value)) - wordCount(type));
  };

  const numbers = {} as Record<Name, Term>;
  let key = `${pass.name} ${first} ${!!raises} (${storagesOf(inputs)}) (${storagesOf(outputs)})`;
  for (const name in pass.numbers) {
    numbers[name] = place(pass.numbers[name]);
    key += ` ${name}:${numbers[name].type}`;
  }
  const views: Column[] = [];
  const tables: Table[] = [];
  for (const column of pass.tables ?? []) {
    const whole = wholeItems(column);
    const view = whole.length ? whole : (yield* runner.scratch([whole.storage], 1))[0]!;
    tables.push(tableAt(views.push(view) - 1, column.storage, place(view.length - 1)));
    key += ` [${column.storage}]`;
  }

  const kernel = cachedItem(key, () => ({
    inputs: storagesOf(inputs),
    outputs: storagesOf(outputs),
    tables: views.length ? storagesOf(views) : undefined,
    item: (items) => body({ items, at: CALL_INDEX, tables, numbers }),
  }));
  return [
    { kernel: raises ? { ...kernel, raises } : kernel, inputs, outputs, tables: kernel.tables && views, activeLength },
    { ...START, numbers: { first, words: Uint32Array.from(words) } },
  ];
}

interface MapPass<Name extends string> extends Pass<Name> {
  /** Default: flat. A pass with another takes no tables. */
  readonly geometry?: Geometry<unknown>;
  /** How many of the first inputs hold one value a line or a segment. */
  readonly broadcast?: number;
}

/** `body` gives a value for each output. */
export function* mapPass<Name extends string = never>(runner: Runner, pass: MapPass<Name>, body: Body<Name>): Work {
  const { length } = pass.outputs[0]!;
  if (!length) return;
  const [plan, origin] = yield* compile(runner, pass, body);
  const broadcast = plan.inputs.map((_, slot) => slot < (pass.broadcast ?? 0));
  yield* launch(runner, { kind: 'map', geometry: pass.geometry ?? flat(length), broadcast, ...plan }, origin);
}

interface FoldPass<Name extends string> extends Omit<Pass<Name>, 'tables' | 'raises'> {
  readonly kind: 'reduce' | 'scan';
  readonly exclusive?: boolean;
  /** Default: flat. */
  readonly geometry?: Geometry<unknown>;
  /** It starts from 0, and order must not matter. Default: a wrapping sum. */
  readonly combine?: (left: Term, right: Term) => Term;
}

/** For each item of the inputs, `body` gives a `u32` for each output. Each output folds its own. */
export function* foldPass<Name extends string = never>(runner: Runner, pass: FoldPass<Name>, body: Body<Name>): Work {
  const { kind, exclusive = false, combine = add, geometry = flat(pass.inputs![0]!.length) } = pass;
  const [{ kernel: lifting, ...plan }, origin] = yield* compile(runner, pass, body);
  const kernel = cachedFold(`fold by ${lifting.key}`, () => {
    const state = plan.outputs.map(() => 'u32' as const);
    const operator = {
      state,
      identity: state.map(() => 0),
      lift: lifting.item,
      combine: buildFn([...state, ...state], (both) =>
        state.map((_, at) => combine(both[at]!, both[at + state.length]!)),
      ),
      finish: buildFn(state, (fields) => fields),
      commutative: true,
    };
    return { inputs: lifting.inputs, outputs: state, operator };
  });
  yield* launch(runner, { kind, kernel, geometry, exclusive, reverse: false, ...plan } as Task, origin);
}

/** For each item of the inputs, `body` gives a place and then a value for each output. */
export function* scatterPass<Name extends string = never>(
  runner: Runner,
  pass: Pass<Name> & Pick<ScatterPlan<unknown>, 'combine' | 'inOrder'>,
  body: Body<Name>,
): Work {
  const { length } = pass.inputs![0]!;
  if (!length) return;
  const [plan, origin] = yield* compile(runner, pass, body);
  yield* launch(runner, { kind: 'scatter', combine: pass.combine, inOrder: pass.inOrder, length, ...plan }, origin);
}

/** For each item of the inputs, `body` says whether it is kept, and then gives a value for each output. */
export function* selectPass<Name extends string = never>(
  runner: Runner,
  pass: Pass<Name> & { readonly count: Column; readonly start?: Column | undefined },
  body: Body<Name>,
): Work {
  const [plan, origin] = yield* compile(runner, pass, body);
  const { count, start } = pass;
  yield* launch(runner, { kind: 'select', length: plan.inputs[0]!.length, count, start, ...plan }, origin);
}
