// A lock around each addition loses nothing, but the threads now take turns, and pay for every turn.
const FREE = 0;
const HELD = 1;
const AWAITED = 2;

function lock(mutex) {
  if (Atomics.compareExchange(mutex, 0, FREE, HELD) === FREE) return;
  while (Atomics.exchange(mutex, 0, AWAITED) !== FREE) Atomics.wait(mutex, 0, AWAITED);
}

function unlock(mutex) {
  if (Atomics.exchange(mutex, 0, FREE) === AWAITED) Atomics.notify(mutex, 0, 1);
}

export default function mutexSum(thread, input, total, mutex) {
  if (thread.id === 0) total[0] = 0;
  thread.barrier();
  const [begin, end] = thread.share(input.length);
  for (let i = begin; i < end; i++) {
    lock(mutex);
    total[0] += input[i];
    unlock(mutex);
  }
}
