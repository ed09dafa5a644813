// The fewest additions that a scan can make, and the most steps: each waits for the one before.
export default function serialScan(thread, input, output) {
  let sum = 0;
  for (let i = 0; i < input.length; i++) output[i] = sum = (sum + input[i]) | 0;
  return { additions: input.length - 1, steps: input.length - 1 };
}
