// Kogge-Stone: every item adds the one `stride` before it, and the stride doubles. log n steps, n log n additions.
// A step reads one buffer and writes the other, so that no thread reads an item that is being changed.
export default function koggeStone(thread, input, output, spare) {
  const [begin, end] = thread.share(input.length);
  let [from, to] = [output, spare];
  let [additions, steps] = [0, 0];
  from.set(input.subarray(begin, end), begin);
  for (let stride = 1; stride < input.length; stride *= 2, steps++) {
    thread.barrier();
    for (let i = begin; i < end; i++) {
      if (i < stride) to[i] = from[i];
      else {
        to[i] = from[i - stride] + from[i];
        additions++;
      }
    }
    [from, to] = [to, from];
  }
  thread.barrier();
  if (from !== output) output.set(from.subarray(begin, end), begin);
  return { additions, steps };
}
