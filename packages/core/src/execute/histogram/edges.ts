// The edges of even bins, and the floats that lie next to a number.

export function evenEdges(low: number, high: number, bins: number): Float64Array {
  const edges = new Float64Array(bins + 1);
  for (let k = 0; k < bins; k++) {
    const edge = low + ((high - low) * k) / bins;
    edges[k] = Number.isFinite(edge) ? edge : low * (1 - k / bins) + high * (k / bins);
  }
  edges[bins] = high;
  return edges;
}

/** The number of the first edge that is not above the one before it, or 0 if they all rise. */
export function firstFall(edges: Float64Array): number {
  for (let k = 1; k < edges.length; k++) if (!(edges[k]! > edges[k - 1]!)) return k;
  return 0;
}

const scratch = new ArrayBuffer(8);
const [singles, doubles] = [new Float32Array(scratch), new Float64Array(scratch)];
const [words, longWords] = [new Int32Array(scratch), new BigInt64Array(scratch)];

/** The least float that is not below `value`. */
export function roundedUp(value: number | bigint, type: 'f32' | 'f64'): number {
  const floats = type === 'f32' ? singles : doubles;
  floats[0] = Number(value);
  if (floats[0] >= value) return floats[0];
  const step = value > 0 ? 1 : -1;
  if (type === 'f32') words[0]! += step;
  else longWords[0]! += BigInt(step);
  return floats[0];
}

export function roundedDown(value: number | bigint, type: 'f32' | 'f64'): number {
  return 0 - roundedUp(-value, type);
}
