// Brent-Kung: a tree up, and a tree back down, in place. Twice the steps of Kogge-Stone, but under 2n additions.
export default function brentKung(thread, input, output) {
  const n = input.length;
  let [additions, steps] = [0, 0];

  // Every item at `first`, `first + 2 * stride`, ... adds the one `stride` before it.
  function step(first, stride) {
    if (first >= n) return;
    thread.barrier();
    const [begin, end] = thread.share(Math.ceil((n - first) / (2 * stride)));
    for (let k = begin, i = first + 2 * stride * begin; k < end; k++, i += 2 * stride) output[i] += output[i - stride];
    additions += end - begin;
    steps++;
  }

  const [begin, end] = thread.share(n);
  output.set(input.subarray(begin, end), begin);
  let stride = 1;
  // Upsweep: the last item of each run of 2, 4, 8, ... comes to hold the run's total.
  for (; 2 * stride <= n; stride *= 2) step(2 * stride - 1, stride);
  // Downsweep: each finished prefix is handed to the middle of the next run.
  for (; stride >= 1; stride /= 2) step(3 * stride - 1, stride);
  return { additions, steps };
}
