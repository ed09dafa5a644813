// A table with an entry for each group, into which items are folded one at a time.
// One group may take all the items, so no field that rounds is just a running value:
// - a sum of `f32` is kept in `f64`, and a sum of `f64` with a rest: what rounding took off;
// - the other fields are a short chain on top of a base. A full chain goes into the group's stack, as `push` keeps one,
//   which gives the next base. A group gets its stack when it first needs one.
import { itemBytes, type KernelOperator, type NumberType, roundingGroups } from '@upsweep/core/backend';
import { asRest, isIdentity, roundingErrorOf } from '../../codegen/carries';
import { bitsOf } from '../../codegen/items';
import { type Operator, push, stackBytes, type State } from '../../codegen/operator';
import { type Column, loadPack, loadSplat, storeLane, storePacks } from '../../codegen/simd/columns';
import { operate } from '../../codegen/simd/operations';
import { constant, LANES, lanesOf, type Pack, splat, vector, vectorsIn } from '../../codegen/simd/pack';
import { type Expr, forRange, instr, load, local, procedure, store, toExpr, when } from '../../codegen/wasm/code';
import { longestChain } from './chains';

/** A stack starts with the number of chains in it. */
const STACK_HEADER_BYTES = 16;

const add = (a: Pack, b: Pack): Pack => operate('add', 'f64', 'f64', [a, b], false);

/** An entry holds the operator's fields, the rests, and then, if any field is chained: the bases, a count, a stack. */
export class TableLayout {
  readonly withRest: readonly number[];
  readonly chained: readonly number[];
  readonly chain: number;
  readonly columns: readonly { readonly type: NumberType; readonly offset: number }[];
  readonly entryBytes: number;
  readonly #packBytes: number;

  constructor(operator: KernelOperator) {
    const types = operator.state;
    const rounding = roundingGroups(operator);
    const sums = rounding.flatMap(({ fields, isSum }) => (isSum ? fields : []));
    this.withRest = sums.filter((field) => types[field] === 'f64');
    this.chained = rounding.flatMap(({ fields, isSum }) => (isSum ? [] : fields));
    this.chain = longestChain(operator, false);
    let bytes = 0;
    this.columns = [
      ...types.map((type, field) => (sums.includes(field) ? 'f64' : type)),
      ...[...this.withRest, ...this.chained].map((field) => types[field]!),
      ...(this.chained.length ? (['u32', 'u32'] as const) : []),
    ].map((type) => ({ type, offset: (bytes += itemBytes(type)) - itemBytes(type) }));
    this.entryBytes = bytes;
    this.#packBytes = types.reduce((sum, type) => sum + 16 * vectorsIn(type), 0);
  }

  /** Of one stack, and of all that `entries` entries may need between them for `items` items. */
  stacksFor(entries: number, items: number): [one: number, all: number] {
    const chains = Math.floor(items / this.chain);
    const one = STACK_HEADER_BYTES + stackBytes(this.#packBytes, chains);
    return [one, one * Math.min(entries, chains)];
  }
}

/** Where stacks come from: the word at `next` has the address of a free one. */
export interface Stacks {
  readonly next: Expr;
  readonly bytes: Expr;
}

export class GroupTable {
  readonly #firstBase: number;
  readonly #flush = procedure('flush', ['address', 'next', 'bytes'], ({ address, next, bytes }) => {
    const { operator, layout } = this;
    const [countAt, stackAt] = layout.columns.slice(-2).map(({ offset }) => offset);
    const stack = local(load('i32.load', address, stackAt));
    when(stack.eq(0), () => {
      stack.set(load('i32.load', next));
      store('i32.store', next, stack.add(bytes));
      store('i32.store', address, stack, stackAt);
      store('i32.store', stack, 0);
    });
    const [entry, chains] = [this.#load(address), local(load('i32.load', stack))];
    const chain = this.#chainedOnly((field) => entry[field]!);
    const base = push(operator, stack.add(STACK_HEADER_BYTES), chains, chain);
    store('i32.store', stack, chains.add(1));
    store('i32.store', address, 0, countAt);
    layout.chained.forEach((field, at) => {
      this.#store(address, field, operator.identity[field]!, 0);
      this.#store(address, this.#firstBase + at, base[field]!, 0);
    });
  });

  constructor(
    private readonly operator: Operator,
    private readonly layout: TableLayout,
  ) {
    this.#firstBase = operator.fields.length + layout.withRest.length;
  }

  /** It may write three entries more. */
  clear(table: Expr, entries: Expr): void {
    const { operator, layout } = this;
    const empty = [...this.widen(operator.identity), ...layout.chained.map((field) => operator.identity[field]!)];
    while (empty.length < layout.columns.length) empty.push([splat(0)]);
    forRange(0, entries, LANES, (entry) => storePacks(this.#columnsAt(table), entry, empty, LANES));
  }

  /** The addresses of the entries `numbers`, where each lane has a table at `tables`. */
  addressesOf(tables: Expr, numbers: Expr): Expr[] {
    const { entryBytes } = this.layout;
    const shift = Math.log2(entryBytes);
    const offsets = shift % 1 ? instr('i32x4.mul', numbers, splat(entryBytes)) : instr('i32x4.shl', numbers, shift);
    return lanesOf([vector('i32x4.add', tables, offsets)]);
  }

  /** A state as the fields and rests of an entry. */
  widen(state: State): State {
    const { fields, sums } = this.operator;
    const wide = state.map((pack, field) =>
      sums[field] ? operate('convert', 'f64', fields[field]!, [pack], false) : pack,
    );
    return [...wide, ...this.layout.withRest.map(() => constant('f64', 0))];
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
    const rests = this.layout.withRest.map((field) => {
      const rest = add(left[this.#restOf(field)]!, roundingErrorOf('f64', left[field]!, right[field]!, both[field]!));
      return hasRests ? add(rest, right[this.#restOf(field)]!) : rest;
    });
    return [...both, ...rests];
  }

  /**
   * Folds one lane of `items`, which are widened, into an entry. It gives, in that lane, the entry before or after.
   * A chain ends only before an item that counts, so that an absent one changes no bit of a result.
   */
  take(address: Expr, items: State, lane: number, stacks: Stacks, givesBefore = false): State {
    const { operator, layout } = this;
    const before = givesBefore && this.#load(address);
    if (layout.chained.length) {
      const countAt = layout.columns.at(-2)!.offset;
      const counts = (): Expr =>
        bitsOf(isIdentity(operator, items, layout.chained))
          .and(1 << lane)
          .eq(0);
      when(load('i32.load', address, countAt).ge(layout.chain), () =>
        when(counts(), () => this.#flush({ address, ...stacks })),
      );
      store('i32.store', address, load('i32.load', address, countAt).add(1), countAt);
    }
    const entry = this.#load(address);
    const after = this.combine(entry, items, false);
    after.forEach((pack, column) => this.#store(address, column, pack, lane));
    return before || [...after, ...entry.slice(after.length)];
  }

  /** The fields and rests of all that an entry has taken. */
  totalOf(entry: State): State {
    const { chained } = this.layout;
    const own = entry.slice(0, this.#firstBase);
    if (!chained.length) return own;
    const total = this.operator.combine(
      this.#chainedOnly((_, at) => entry[this.#firstBase + at]!),
      this.#chainedOnly((field) => entry[field]!),
    );
    return own.map((pack, field) => (chained.includes(field) ? total[field]! : pack));
  }

  /** Four entries in a row. */
  entriesFrom(table: Expr, first: Expr): State {
    return this.#columnsAt(table)
      .slice(0, this.#firstBase + this.layout.chained.length)
      .map((column) => loadPack(column, first));
  }

  #chainedOnly(packOf: (field: number, at: number) => Pack): State {
    const { chained } = this.layout;
    return this.operator.identity.map((pack, field) =>
      chained.includes(field) ? packOf(field, chained.indexOf(field)) : pack,
    );
  }

  /** One entry in all lanes, up to its bases. */
  #load(address: Expr): State {
    return this.layout.columns
      .slice(0, this.#firstBase + this.layout.chained.length)
      .map(({ type, offset }) => loadSplat({ storage: type, address }, toExpr(0), offset));
  }

  #store(address: Expr, column: number, pack: Pack, lane: number): void {
    const { type, offset } = this.layout.columns[column]!;
    storeLane(itemBytes(type), address, pack, lane, offset);
  }

  #columnsAt(table: Expr): Column[] {
    const { columns, entryBytes } = this.layout;
    const step = columns.length > 1 ? toExpr(entryBytes) : undefined;
    return columns.map(({ type, offset }) => ({ storage: type, address: table.add(offset), step }));
  }

  #restOf(field: number): number {
    return this.operator.fields.length + this.layout.withRest.indexOf(field);
  }
}
