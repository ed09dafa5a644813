// One thread adds every item: the time to beat.
export default function serialSum(thread, input, total) {
  let sum = 0;
  for (let i = 0; i < input.length; i++) sum = (sum + input[i]) | 0;
  total[0] = sum;
}
