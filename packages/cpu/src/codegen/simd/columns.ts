// Loads and stores of packs, for every storage. Addresses wrap, so a column may have only a part of it in memory.
import { itemBytes, loadedType, type Storage } from '@upsweep/core/backend';
import { ADDRESS, argument } from '../addresses';
import { raise } from '../faults';
import { emit, Expr, instr, load, local, store, toExpr, Variable, when } from '../wasm/code';
import { operate } from './operations';
import { choose, fromLanes, LANES, type Pack, shuffleBytes, splat, vector, vectorsIn, words } from './pack';

export interface Column {
  readonly storage: Storage;
  /** Of item 0. */
  readonly address: Expr;
  /** For `bit` storage: where item 0 lies in its byte. */
  readonly firstBit?: Expr;
  /** The bytes from one item to the next, if they are not neighbours. */
  readonly step?: Expr | 0 | undefined;
  /** Where the step is 0: the one item in all lanes, which each function loads as it starts. */
  readonly only?: Pack | undefined;
  /** The step is so short that spare lanes stay within the margin at the end of memory. */
  readonly isNear?: boolean | undefined;
  /** Stores to it replace only NaNs. */
  readonly mends?: boolean | undefined;
}

/** The column that has its item 0 at every position. */
export function withOneItem(column: Column): Column {
  const vectors = vectorsIn(loadedType(column.storage));
  const item = new Variable(
    'item',
    'v128',
    instr(vectors > 1 ? 'i64x2.splat' : 'i32x4.splat', loadAt(column, column.address)),
  );
  return { ...column, step: 0, only: Array<Expr>(vectors).fill(item) };
}

/** Stands for the codes of faults among a kernel's outputs. Storing to it raises them. */
export const FAULTS: Column = { storage: 'u32', address: /* @__PURE__ */ toExpr(0) };

const signOf = (storage: Storage): string => (storage[0] === 'i' ? 's' : 'u');

const lastItem = /* @__PURE__ */ argument('lastItem', ADDRESS.lastItem);

export function addressOf({ storage, address, step }: Column, position: Expr): Expr {
  return address.add(storage === 'bit' ? position.shr(3) : position.mul(step ?? itemBytes(storage)));
}

/** The items of a column that lie `distance` apart, from `first` on. */
export function spacedFrom(column: Column, first: Expr, distance: Expr): Column {
  if (column === FAULTS) return column;
  return {
    ...column,
    address: local(addressOf(column, first)),
    step: distance.mul(column.step ?? itemBytes(column.storage)),
    isNear: false,
  };
}

/** A word whose low bits are the items from `position` on. */
function bitsFrom(column: Column, position: Expr): Expr {
  return load('i32.load', addressOf(column, position)).shr(position.and(7).add(column.firstBit!));
}

/** Of four items in a row of a strided column. All but the first term stay the same through a loop. */
function laneAddresses(column: Column, position: Expr, ahead = 0): Expr[] {
  const first = local(addressOf(column, position));
  return [0, 1, 2, 3].map((lane) => first.add((column.step as Expr).mul(ahead + lane)));
}

function inMemory({ step, isNear }: Column, address: Expr): Expr {
  return step && !isNear ? local(address).min(lastItem) : address;
}

function loadAt(column: Column, address: Expr): Expr {
  const bits = itemBytes(column.storage) * 8;
  return load(bits < 32 ? `i32.load${bits}_${signOf(column.storage)}` : `i${bits}.load`, inMemory(column, address));
}

function loadLanes(column: Column, addresses: readonly Expr[]): Pack {
  const bits = itemBytes(column.storage) * 8;
  if (bits < 32) return fromLanes('i32', (lane) => loadAt(column, addresses[lane]!));
  const safe = addresses.map((address) => inMemory(column, address));
  return (bits > 32 ? [safe.slice(0, 2), safe.slice(2)] : [safe]).map(([first, ...others]) => {
    const insert = (built: Expr, address: Expr, at: number): Expr =>
      new Expr(`v128.load${bits}_lane`, [address, built], [0, at + 1]);
    return local(others.reduce(insert, load(`v128.load${bits}_zero`, first!)), 'v128');
  });
}

/** Four neighbours, from `position + ahead` on. Those past the end of the column hold anything. */
export function loadPack(column: Column, position: Expr, ahead = 0): Pack {
  const { storage } = column;
  if (storage === 'bit') {
    const bits = instr('v128.and', splat(bitsFrom(column, position.add(ahead))), words(1, 2, 4, 8));
    return [vector('i32x4.min_u', bits, splat(1))];
  }
  if (column.only) return column.only;
  if (column.step) return loadLanes(column, laneAddresses(column, position, ahead));
  const bytes = itemBytes(storage);
  const read = (op: string, half = 0): Expr => load(op, addressOf(column, position), ahead * bytes + half * 16);
  if (bytes === 1) {
    const halfWords = instr(`i16x8.extend_low_i8x16_${signOf(storage)}`, read('v128.load32_zero'));
    return [vector(`i32x4.extend_low_i16x8_${signOf(storage)}`, halfWords)];
  }
  const op = bytes === 2 ? `v128.load16x4_${signOf(storage)}` : 'v128.load';
  return Array.from({ length: vectorsIn(loadedType(storage)) }, (_, half) => local(read(op, half), 'v128'));
}

/** One item, as the bits of an `i32` or an `i64`. */
export function loadItem(column: Column, position: Expr): Expr {
  return column.storage === 'bit' ? bitsFrom(column, position).and(1) : loadAt(column, addressOf(column, position));
}

/** One item in all four lanes. A dense column of words may lie `offset` bytes further on. */
export function loadSplat(column: Column, position: Expr, offset = 0): Pack {
  const vectors = vectorsIn(loadedType(column.storage));
  if (itemBytes(column.storage) >= 4 && !column.step) {
    return Array<Expr>(vectors).fill(
      local(load(`v128.load${32 * vectors}_splat`, addressOf(column, position), offset), 'v128'),
    );
  }
  return Array<Expr>(vectors).fill(vector(vectors > 1 ? 'i64x2.splat' : 'i32x4.splat', loadItem(column, position)));
}

export function gather(column: Column, positions: readonly Expr[]): Pack {
  if (column.storage === 'bit') return fromLanes('i32', (lane) => loadItem(column, positions[lane]!));
  return loadLanes(
    column,
    positions.map((position) => addressOf(column, position)),
  );
}

function storeWhole(column: Column, position: Expr, pack: Pack): void {
  const bytes = itemBytes(column.storage);
  if (column.step) return laneAddresses(column, position).forEach((at, lane) => storeLane(bytes, at, pack, lane));
  const address = addressOf(column, position);
  if (bytes >= 4) return pack.forEach((half, i) => store('v128.store', address, half, i * 16));
  const lowBytes = Array.from({ length: 16 }, (_, i) => (Math.floor(i / bytes) * 4 + (i % bytes)) % 16);
  emit(new Expr(`v128.store${bytes * 32}_lane`, [address, shuffleBytes(pack[0]!, pack[0]!, lowBytes)], [0, 0]));
}

/** Stores one lane of a pack as an item of `bytes` bytes. */
export function storeLane(bytes: number, address: Expr, pack: Pack, lane: number, offset = 0): void {
  const [source, sourceLane] = bytes > 4 ? [pack[lane >> 1]!, lane & 1] : [pack[0]!, (lane * 4) / bytes];
  emit(new Expr(`v128.store${bytes * 8}_lane`, [address, source], [offset, sourceLane]));
}

function storeInColumn(column: Column, position: Expr, pack: Pack, lane: number): void {
  const bytes = itemBytes(column.storage);
  if (column.step) storeLane(bytes, addressOf(column, position.add(lane)), pack, lane);
  else storeLane(bytes, addressOf(column, position), pack, lane, lane * bytes);
}

function mended(column: Column, position: Expr, pack: Pack): Pack {
  const held = loadPack(column, position);
  return choose(operate('isNaN', 'bool', loadedType(column.storage), [held], false), pack, held);
}

/** As `storePacks` for a `count` from 1 to 4, with no branch: spare lanes go first, to the last lane's place. */
export function storeFirstLanes(columns: readonly Column[], position: Expr, packs: readonly Pack[], count: Expr): void {
  const last = local(count.sub(1));
  const places = [position, ...[1, 2, 3].map((lane) => local(position.add(last.min(lane))))];
  columns.forEach((column, i) => {
    if (column === FAULTS) return raise(packs[i]!, count);
    for (const lane of [3, 2, 1, 0])
      storeLane(itemBytes(column.storage), addressOf(column, places[lane]!), packs[i]!, lane);
  });
}

/** Stores a pack in each column, but no more than its first `count` lanes. `count` is at least 1. */
export function storePacks(
  columns: readonly Column[],
  position: Expr,
  packs: readonly Pack[],
  count: Expr | 1 | typeof LANES,
): void {
  if (columns.at(-1) === FAULTS) {
    raise(packs.at(-1)!, count);
    return storePacks(columns.slice(0, -1), position, packs, count);
  }
  const values = columns.map((column, i) => (column.mends ? mended(column, position, packs[i]!) : packs[i]!));
  const whole = (): void => columns.forEach((column, i) => storeWhole(column, position, values[i]!));
  const lanesFrom = (lane: number): void => {
    columns.forEach((column, i) => storeInColumn(column, position, values[i]!, lane));
    if (count instanceof Expr && lane < LANES - 2) when(count.gt(lane + 1), () => lanesFrom(lane + 1));
  };
  if (count instanceof Expr) when(count.ge(LANES), whole, () => lanesFrom(0));
  else if (count === 1) lanesFrom(0);
  else whole();
}
