// The start of a .npy file: a magic string, a version, and a Python dictionary that is matched, never evaluated.

/** A file that the reader cannot take. The message names the cause. */
export class NpyError extends Error {
  override readonly name = 'NpyError';
}

export interface Header {
  readonly descr: string;
  readonly fortranOrder: boolean;
  readonly shape: number[];
  readonly dataOffset: number;
}

const MAGIC = '\x93NUMPY';
/** NumPy's own limit. */
const MAX_DIMENSIONS = 64;

export function readHeader(bytes: Uint8Array): Header {
  const start = String.fromCharCode(...bytes.subarray(0, MAGIC.length));
  if (bytes.length === 0) throw new NpyError('The file is empty.');
  if (start.startsWith('PK')) {
    throw new NpyError('The file is a zip archive, as numpy.savez writes. Unzip it, and use one of its .npy files.');
  }
  if (!MAGIC.startsWith(start)) {
    throw new NpyError('The file is not a .npy file: it does not start with "\\x93NUMPY". Write it with numpy.save.');
  }
  if (bytes.length < 12) throw new NpyError('The file is cut short, inside its header.');

  const [major, minor] = [bytes[6]!, bytes[7]!];
  if (major < 1 || major > 3 || minor !== 0) {
    throw new NpyError(`The file has format version ${major}.${minor}. Versions 1.0, 2.0 and 3.0 can be read.`);
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const textOffset = major === 1 ? 10 : 12;
  const dataOffset = textOffset + (major === 1 ? view.getUint16(8, true) : view.getUint32(8, true));
  if (dataOffset > bytes.length) throw new NpyError('The file is cut short, inside its header.');

  // The three fields are ASCII in every version, and fit well within this many bytes.
  const text = new TextDecoder().decode(bytes.slice(textOffset, Math.min(dataOffset, 1 << 16)));
  if (/['"]descr['"]\s*:\s*\[/.test(text)) {
    throw new NpyError("The file holds a structured array. Save one of its fields instead, as in x['price'].");
  }
  return {
    descr: field(text, 'descr', /['"]([^'"]*)['"]/),
    fortranOrder: field(text, 'fortran_order', /(True|False)\b/) === 'True',
    shape: parseShape(field(text, 'shape', /\(([^)]*)\)/)),
    dataOffset,
  };
}

function field(text: string, key: string, value: RegExp): string {
  const match = new RegExp(`['"]${key}['"]\\s*:\\s*${value.source}`).exec(text);
  if (!match) throw new NpyError(`The header is damaged: it has no readable '${key}'.`);
  return match[1]!;
}

function parseShape(tuple: string): number[] {
  const sizes = tuple.split(',').map((size) => size.trim());
  if (sizes.at(-1) === '') sizes.pop();
  // Python 2 wrote an L after long integers.
  if (sizes.length > MAX_DIMENSIONS || !sizes.every((size) => /^\d{1,15}L?$/.test(size))) {
    throw new NpyError(`The header is damaged: ${JSON.stringify(tuple.slice(0, 60))} is no shape.`);
  }
  return sizes.map((size) => parseInt(size, 10));
}
