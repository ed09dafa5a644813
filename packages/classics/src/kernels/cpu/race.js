// WRONG on purpose. `+=` is a read and then a write, and what another thread adds between the two is lost.
export default function race(thread, input, total) {
  if (thread.id === 0) total[0] = 0;
  thread.barrier();
  const [begin, end] = thread.share(input.length);
  for (let i = begin; i < end; i++) total[0] += input[i];
}
