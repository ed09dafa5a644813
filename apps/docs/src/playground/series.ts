// The playground's data: generated, or read from a file.
import { readNpy } from '@upsweep/bench/npy';
import { formatCount } from './format';
import type { Envelope } from './messages';

export type Floats = Float32Array | Float64Array;

export interface Series {
  readonly items: Floats;
  readonly description: string;
  readonly hasNaN: boolean;
  readonly envelope: Envelope;
}

const PARTS = 720;

export function envelopeOf(items: ArrayLike<number>): Envelope {
  const parts = Math.min(PARTS, items.length);
  const envelope = { low: [] as number[], high: [] as number[] };
  for (let part = 0, i = 0; part < parts; part++) {
    let [low, high] = [Infinity, -Infinity];
    for (const end = Math.floor(((part + 1) * items.length) / parts); i < end; i++) {
      const item = items[i]!;
      if (item < low && item > -Infinity) low = item;
      if (item > high && item < Infinity) high = item;
    }
    envelope.low.push(low <= high ? low : NaN);
    envelope.high.push(low <= high ? high : NaN);
  }
  return envelope;
}

function toSeries(items: Floats, description: string): Series {
  return { items, description, hasNaN: items.includes(NaN), envelope: envelopeOf(items) };
}

/** A slow swell, noise that comes and goes, and a few spikes. It is seeded, so every visit sees the same. */
export function generateSeries(length: number): Series {
  let seed = 1;
  const random = (): number => ((seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 8) / 2 ** 24;
  const items = new Float32Array(length);
  for (let i = 0; i < length; i++) {
    const time = i / length;
    const spike = random() < 24 / length ? 80 * (random() - 0.4) : 0;
    items[i] = 20 * Math.sin(14 * time) + 25 * time + (10 + 8 * Math.sin(47 * time)) * (random() - 0.5) + spike;
  }
  return toSeries(items, `${formatCount(length)} generated items of f32`);
}

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const finite = exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24;
  return (bits >> 15 ? -1 : 1) * (exponent < 31 ? finite : fraction ? NaN : Infinity);
}

/** Other dtypes become the float that their mean would be, so that a sum does not wrap in the chart. */
export async function readSeries(file: File): Promise<Series> {
  const { data, dtype } = readNpy(await file.arrayBuffer());
  if (data.length === 0) throw new Error('This file holds no items.');
  const description = `${file.name}: ${formatCount(data.length)} items of ${dtype}`;
  if (data instanceof Float32Array || data instanceof Float64Array) return toSeries(data, description);
  const narrow = data.BYTES_PER_ELEMENT <= 2;
  const items = new (narrow ? Float32Array : Float64Array)(data.length);
  for (let i = 0; i < data.length; i++) items[i] = dtype === 'f16' ? fromHalf(Number(data[i])) : Number(data[i]);
  return toSeries(items, `${description}, as ${narrow ? 'f32' : 'f64'}`);
}
