// Nothing is lost, but timing picks the order of the additions, and with it the rounding.
const float = new Float32Array(1);
const bits = new Uint32Array(float.buffer);

// There is no atomic addition of floats: swap in the new bits, and try again if another thread got there first.
function atomicAdd(target, value) {
  let seen;
  do {
    bits[0] = seen = Atomics.load(target, 0);
    float[0] += value;
  } while (Atomics.compareExchange(target, 0, seen, bits[0]) !== seen);
}

export default function atomicF32(thread, input, total) {
  if (thread.id === 0) total[0] = 0;
  thread.barrier();
  const target = new Uint32Array(total.buffer, total.byteOffset, 1);
  const [begin, end] = thread.share(input.length);
  for (let first = begin; first < end; first += 256) {
    let sum = 0;
    for (let i = first; i < Math.min(first + 256, end); i++) sum = Math.fround(sum + input[i]);
    atomicAdd(target, sum);
  }
}
