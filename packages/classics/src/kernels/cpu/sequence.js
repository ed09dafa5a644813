// Adds in order, in an f32. Once the total is large, each small item is rounded the same way, and the errors pile up.
export default function sequence(thread, input, total) {
  let sum = 0;
  for (const item of input) sum = Math.fround(sum + item);
  total[0] = sum;
}
