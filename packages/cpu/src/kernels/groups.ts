// Reduce by groups. The items are cut into a few chunks, by their number alone. Each chunk folds its items in order into
// a table of its own, and the tables are then merged in order.
// One group may take a whole chunk, so a table keeps a float sum in more digits: that of `f32` in `f64`, and that of
// `f64` with what rounding took off. No other field may round.
import {
  type FoldKernel,
  type GroupsPlan,
  itemBytes,
  NO_INDEX,
  type NumberType,
  roundingGroups,
} from '@upsweep/core/backend';
import { asRest, roundingErrorOf } from '../codegen/carries';
import { assign, copyOf, type Operator, operatorOf, type State } from '../codegen/operator';
import { type Column, loadPack, loadSplat, storeLane, storePacks } from '../codegen/simd/columns';
import { operate } from '../codegen/simd/operations';
import {
  choose,
  constant,
  firstLanes,
  forPacks,
  LANES,
  lanesOf,
  type Pack,
  ramp,
  splat,
  vector,
} from '../codegen/simd/pack';
import { columnsOf, phase, readSizes, sharedScratch, tileOf } from '../codegen/tasks';
import { type Expr, forRange, type Func, instr, load, local, store, toExpr, when } from '../codegen/wasm/code';
import { Walk } from './parts/walk';

/** The first size is how many items of each chunk the earlier rounds took. A chunk has a table for each of its `copies`. */
export type GroupSizes = Record<
  'done' | 'roundItems' | 'length' | 'groups' | 'chunks' | 'chunkItems' | 'copies' | 'tableBytes',
  number
>;

/** A table starts with the word for its strays. It ends in a spare entry, for the items that are left out. */
export const TABLE_HEADER_BYTES = 64;

const add = (a: Pack, b: Pack): Pack => operate('add', 'f64', 'f64', [a, b], false);

/** The states in a table: the operator's fields, then the rest of each `f64` sum. */
class Entries {
  readonly bytes: number;
  readonly #columns: { readonly type: NumberType; readonly offset: number }[];
  readonly #withRest: number[];

  constructor(private readonly operator: Operator) {
    const { fields, sums } = operator;
    this.#withRest = [...fields.keys()].filter((field) => sums[field] && fields[field] === 'f64');
    const types = [...fields, ...this.#withRest.map((field) => fields[field]!)];
    let bytes = 0;
    this.#columns = types.map((own, field) => {
      const type = sums[field] ? 'f64' : own;
      return { type, offset: (bytes += itemBytes(type)) - itemBytes(type) };
    });
    this.bytes = bytes;
  }

  widen(state: State): State {
    const { fields, sums } = this.operator;
    const wide = state.map((pack, field) =>
      sums[field] ? operate('convert', 'f64', fields[field]!, [pack], false) : pack,
    );
    return [...wide, ...this.#withRest.map(() => constant('f64', 0))];
  }

  narrow(entry: State): State {
    return this.operator.fields.map((type, field) => {
      if (!this.operator.sums[field]) return entry[field]!;
      if (type === 'f32') return operate('convert', type, 'f64', [entry[field]!], false);
      return add(entry[field]!, asRest(type, entry[this.#restOf(field)]!));
    });
  }

  /** The rests of `right` count only if it `hasRests`. */
  combine(left: State, right: State, hasRests: boolean): State {
    const { fields, sums, identity, combine } = this.operator;
    const withoutSums = (entry: State): State => fields.map((_, field) => (sums[field] ? identity : entry)[field]!);
    const others = sums.every(Boolean) ? identity : combine(withoutSums(left), withoutSums(right));
    const both = others.map((pack, field) => (sums[field] ? add(left[field]!, right[field]!) : pack));
    const rests = this.#withRest.map((field) => {
      const rest = add(left[this.#restOf(field)]!, roundingErrorOf('f64', left[field]!, right[field]!, both[field]!));
      return hasRests ? add(rest, right[this.#restOf(field)]!) : rest;
    });
    return [...both, ...rests];
  }

  /** One entry in all lanes. */
  load(address: Expr): State {
    return this.#columns.map(({ type, offset }) =>
      loadSplat({ storage: type, address: address.add(offset) }, toExpr(0)),
    );
  }

  store(address: Expr, entry: State, lane: number): void {
    this.#columns.forEach(({ type, offset }, field) =>
      storeLane(itemBytes(type), address, entry[field]!, lane, offset),
    );
  }

  /** The fields of a table as strided columns. */
  columns(table: Expr): Column[] {
    return this.#columns.map(({ type, offset }) => ({
      storage: type,
      address: table.add(TABLE_HEADER_BYTES + offset),
      step: this.#columns.length > 1 ? toExpr(this.bytes) : undefined,
    }));
  }

  #restOf(field: number): number {
    return this.operator.fields.length + this.#withRest.indexOf(field);
  }
}

export function entryBytes({ operator }: FoldKernel): number {
  const sums = roundingGroups(operator).map(({ fields }) => fields[0]!);
  return operator.state.reduce((bytes, type, field) => bytes + itemBytes(type) * (sums.includes(field) ? 2 : 1), 0);
}

export function writeGroups(plan: GroupsPlan<unknown>, values: GroupSizes): Func[] {
  const { done, roundItems, length, groups, chunks, chunkItems, copies, tableBytes } = readSizes(values);
  const { inputs, outputs, extra: strays } = columnsOf(plan);
  const operator = operatorOf(plan.kernel, outputs);
  const entries = new Entries(operator);
  const walk = new Walk(operator, inputs);
  const tableOf = (number: Expr): Expr => local(sharedScratch.add(number.mul(tableBytes)));
  const raiseWord = (address: Expr, value: Expr): void =>
    store('i32.store', address, value.max(local(load('i32.load', address))));

  const clear = (table: Expr): void => {
    const identity = entries.widen(operator.identity);
    store('i32.store', table, 0);
    forRange(0, groups, LANES, (group) => storePacks(entries.columns(table), group, identity, LANES));
  };

  const fold = phase('fold', (chunk) => {
    const table = tableOf(chunk.mul(copies));
    when(done.eq(0), () => forRange(0, copies, 1, (copy) => clear(local(table.add(copy.mul(tableBytes))))));
    const start = local(chunk.mul(chunkItems));
    const count = local(local(length.excessOver(start).min(chunkItems)).excessOver(done).min(roundItems));
    const begin = local(start.add(done));
    const starts = local(ramp(table.add(TABLE_HEADER_BYTES), copies.gt(1).mul(tableBytes)), 'v128');
    const spare = local(splat(groups), 'v128');
    forPacks(begin, local(begin.add(count)), (position, lanes) => {
      const loaded = loadPack(inputs.at(-1)!, position);
      const [given] = lanes === LANES ? loaded : choose(firstLanes(lanes), loaded, [splat(NO_INDEX)]);
      const group = vector('i32x4.min_u', given!, spare);
      const isOutside = vector('i32x4.eq', group, spare);
      when(instr('v128.any_true', isOutside), () => {
        const isStray = instr('v128.andnot', isOutside, instr('i32x4.eq', given!, splat(NO_INDEX)));
        const codes = vector('v128.andnot', isStray, ramp(position));
        for (const code of lanesOf([codes])) raiseWord(table, code);
      });
      const items = entries.widen(walk.lift({ position, index: position }));
      const shift = Math.log2(entries.bytes);
      const offsets = shift % 1 ? instr('i32x4.mul', group, splat(entries.bytes)) : instr('i32x4.shl', group, shift);
      lanesOf([vector('i32x4.add', starts, offsets)]).forEach((address, lane) =>
        entries.store(address, entries.combine(entries.load(address), items, false), lane),
      );
    });
  });

  const merge = phase('merge', (task) => {
    const tile = tileOf(task, groups);
    const tables = local(chunks.mul(copies));
    when(task.eq(0), () =>
      forRange(0, tables, 1, (number) => raiseWord(strays.address, local(load('i32.load', tableOf(number))))),
    );
    forRange(tile.begin, tile.end, LANES, (group) => {
      const entriesOf = (number: Expr): State =>
        entries.columns(tableOf(number)).map((column) => loadPack(column, group));
      const total = copyOf(entriesOf(toExpr(0)));
      forRange(1, tables, 1, (number) => assign(total, entries.combine(total, entriesOf(number), true)));
      operator.output(group, entries.narrow(total), tile.end.sub(group));
    });
  });
  return [fold, merge];
}
