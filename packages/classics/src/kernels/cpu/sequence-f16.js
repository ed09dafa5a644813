// Adds in order, keeping the 11 significant bits of an f16. The total stops once an item is under half its last bit.
const float = new Float32Array(1);
const bits = new Uint32Array(float.buffer);

function roundToHalf(value) {
  float[0] = value;
  bits[0] = (bits[0] + 0xfff + ((bits[0] >> 13) & 1)) & ~0x1fff;
  return float[0];
}

export default function sequenceF16(thread, input, total) {
  let sum = 0;
  for (const item of input) sum = roundToHalf(sum + item);
  total[0] = sum;
}
