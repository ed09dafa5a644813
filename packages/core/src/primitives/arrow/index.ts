// Arrow vectors and tables as host columns.
import { checkArity } from '../../base/arity';
import { checkChoice, isRecord } from '../../base/checks';
import { checkDType, type DType, itemBytes, storageOf } from '../../base/dtypes';
import { invalid, readingArguments, show } from '../../base/errors';
import { arrowKind, checkLength } from '../../session/host';
import { HostColumn } from '../../session/host-column';
import type { DTypeOf } from '../arguments/inference';
import { ArrowChunks, type Chunk } from './chunks';
import { unify } from './dictionaries';
import { type ArrowTable, type ArrowVector, type Batch, dtypeOfArrow, typeName } from './shapes';

export type { ArrowTable, ArrowVector };

/** What `fromArrow` gives for one vector. */
export interface ArrowColumn<D extends DType = DType> extends HostColumn<D> {
  /** For a dictionary, the value that each code stands for. */
  readonly dictionary: readonly unknown[] | undefined;
}

/** The dtype for a type of apache-arrow. flechette's types do not say. */
type DTypeOfArrow<Type> = Type extends { readonly TArray: infer Items }
  ? unknown extends Items
    ? DType
    : [Type, Items] extends [{ readonly precision: unknown }, Uint16Array]
      ? 'f16'
      : DTypeOf<Items> & DType
  : DType;

type TypesOf<Table> = Table extends { readonly TType: { readonly dataTypes: infer Types } }
  ? unknown extends Types
    ? Record<string, unknown>
    : Types
  : Record<string, unknown>;

/** What `fromArrow` gives for some columns of a table. */
export type ArrowColumns<Table, Name extends keyof TypesOf<Table> = keyof TypesOf<Table>> = {
  [Each in Name]: ArrowColumn<DTypeOfArrow<TypesOf<Table>[Each]>>;
};

function readVector(vector: ArrowVector, what: string): ArrowColumn {
  const dtype = dtypeOfArrow(vector.type, what);
  const storage = typeName(vector.type) === 'Bool' ? 'bit' : storageOf(dtype);
  const batches = (vector.data as readonly Batch[]).filter(({ length }) => length);
  const size = itemBytes(storage);
  const isDictionary = typeName(vector.type) === 'Dictionary';
  const { labels, codes } = unify(isDictionary ? batches.map(({ dictionary }) => dictionary!) : [], dtype, what);
  let length = 0;
  const chunks = batches.map((batch): Chunk => {
    const { values, offset: firstBit = 0 } = batch;
    const validity = batch.nullCount ? (batch.nullBitmap ?? batch.validity) : undefined;
    const bitBytes = (firstBit + batch.length) / 8;
    const valueBytes = storage === 'bit' ? bitBytes : batch.length * size;
    if (!(values?.byteLength >= valueBytes) || (batch.nullCount && !((validity?.length ?? 0) >= bitBytes))) {
      throw invalid(
        `${what} has a chunk of ${batch.length} items with too few bytes. Its file may be cut short, or compressed.`,
      );
    }
    length += batch.length;
    return {
      start: length - batch.length,
      length: batch.length,
      values,
      validity,
      firstBit,
      codes: isDictionary ? codes.get(batch.dictionary) : undefined,
    };
  });
  checkLength(length, what);
  const column = { buffer: new ArrowChunks(chunks, storage), storage: storageOf(dtype), offset: 0, length, host: true };
  const dictionary = { get: () => (isDictionary ? labels() : undefined) };
  return Object.defineProperty(new HostColumn(dtype, column), 'dictionary', dictionary) as ArrowColumn;
}

function readTable(table: ArrowTable, wanted: unknown): Record<string, ArrowColumn> {
  const names = table.schema.fields.map(({ name }) => name);
  const chosen = isRecord(wanted) ? Object.keys(wanted) : wanted === undefined ? names : wanted;
  if (!Array.isArray(chosen))
    throw invalid(`The columns of fromArrow must be a list of names, or a record of dtypes, but are ${show(wanted)}.`);
  const entries = Array.from(chosen, (given) => {
    const name = checkChoice(given, 'A column of fromArrow', names);
    const what = `The column ${show(name)}`;
    if (names.indexOf(name) !== names.lastIndexOf(name)) throw invalid(`${what} is in the table twice. Rename one.`);
    const column = readVector(table.getChildAt(names.indexOf(name))!, what);
    if (isRecord(wanted) && checkDType(wanted[name], `The dtype for ${show(name)}`) !== column.dtype)
      throw invalid(`${what} is ${column.dtype}, not ${wanted[name]}. Ask for that, and convert it with map.`);
    return [name, column];
  });
  return Object.fromEntries(entries) as Record<string, ArrowColumn>;
}

/**
 * A vector of apache-arrow or a column of flechette as a host column, with no copy. A null is an absent item.
 * Timestamps, dates and durations are their stored integers, booleans are `u8`, and a dictionary is its codes.
 * @example
 * const mean = await ctx.reduce(fromArrow(table.getChild('price')), ops.mean());
 */
export function fromArrow<Vector extends ArrowVector>(vector: Vector): ArrowColumn<DTypeOfArrow<Vector['type']>>;
/**
 * The columns of a table as a record: all, or those named.
 * @example
 * const { time, price } = fromArrow(table, ['time', 'price']);
 */
export function fromArrow<Table extends ArrowTable, Name extends keyof TypesOf<Table> = keyof TypesOf<Table>>(
  table: Table,
  names?: readonly Name[],
): ArrowColumns<Table, Name>;
/**
 * Columns of a table that must have these dtypes, which gives them their types where the table's are unknown.
 * @example
 * const { time, price } = fromArrow(table, { time: 'i64', price: 'f64' });
 */
export function fromArrow<const DTypes extends Readonly<Record<string, DType>>>(
  table: ArrowTable,
  dtypes: DTypes,
): { -readonly [Name in keyof DTypes]: ArrowColumn<DTypes[Name]> };
export function fromArrow(...args: [unknown, unknown?]): unknown {
  return readingArguments('fromArrow', () => {
    const kind = arrowKind(args[0]);
    checkArity('fromArrow', args, kind === 'vector' ? 1 : 2);
    if (kind === 'vector') return readVector(args[0] as ArrowVector, 'This vector');
    if (kind === 'table') return readTable(args[0] as ArrowTable, args[1]);
    throw invalid(
      `fromArrow takes a vector or a table of apache-arrow or flechette, but got ${show(args[0])}. ` +
        'Read bytes with tableFromIPC() first, and check the name given to getChild().',
    );
  });
}
