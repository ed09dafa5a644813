// Reads a file by its extension. Each reader is loaded when it is first needed.
import { formatCount } from '../format';
import type { Reading } from '../messages';
import { type Column, type Dataset, numberColumn } from './dataset';

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const finite = exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24;
  return (bits >> 15 ? -1 : 1) * (exponent < 31 ? finite : fraction ? NaN : Infinity);
}

async function fromNpy(bytes: ArrayBuffer): Promise<Dataset> {
  const { data, dtype } = (await import('@upsweep/bench/npy')).readNpy(bytes);
  const items = dtype === 'f16' ? Float32Array.from(data as Uint16Array, fromHalf) : data;
  const columns = items.length ? [numberColumn('value', () => items)] : [];
  return { description: `${formatCount(items.length)} items of ${dtype}`, columns };
}

async function fromArrowFile(bytes: ArrayBuffer): Promise<Dataset> {
  const { tableFromIPC, Type } = await import('@uwdata/flechette');
  const kinds: Partial<Record<number, Column['kind']>> = {
    ...Object.fromEntries([Type.Int, Type.Float, Type.Decimal, Type.Bool].map((id) => [id, 'number'])),
    ...Object.fromEntries([Type.Date, Type.Timestamp].map((id) => [id, 'date'])),
    ...Object.fromEntries([Type.Utf8, Type.LargeUtf8, Type.Utf8View, Type.Dictionary].map((id) => [id, 'text'])),
  };
  let table;
  try {
    table = tableFromIPC(bytes, { useBigInt: true });
  } catch (cause) {
    const remedy = 'Save it as Arrow IPC without compression, as with compression="uncompressed".';
    throw new Error(`This file cannot be read as Arrow (${(cause as Error).message}). ${remedy}`, { cause });
  }
  const columns = table.schema.fields.flatMap(({ name, type }, at) => {
    const kind = kinds[type.typeId];
    return kind && table.numRows ? [numberColumn(name, () => table.getChildAt(at).toArray(), kind)] : [];
  });
  return { description: `${formatCount(table.numRows)} rows`, columns };
}

async function read(file: File, reading: Reading): Promise<Dataset> {
  const bytes = await file.arrayBuffer();
  if (/\.npy$/i.test(file.name)) return fromNpy(bytes);
  if (/\.(arrows?|feather|ipc)$/i.test(file.name)) return fromArrowFile(bytes);
  const [, other] = /\.(xlsx?|ods|parquet|npz|json|zip|gz)$/i.exec(file.name) ?? [];
  if (other) throw new Error(`The playground does not read .${other} files. Save the data as CSV, Arrow or .npy.`);
  return (await import('./csv')).fromCsv(bytes, reading);
}

export async function readFile(file: File, reading: Reading): Promise<Dataset> {
  const data = await read(file, reading);
  if (data.columns.length === 0) throw new Error('This file holds no items.');
  return { ...data, description: `${file.name}: ${data.description}` };
}
