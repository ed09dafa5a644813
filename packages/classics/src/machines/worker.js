// One thread of a team. It answers each job with what its kernel returned, or with the error that it threw.
const port = globalThis.postMessage ? globalThis : (await import('node:worker_threads')).parentPort;
const ARRIVED = 0;
const ROUND = 1;
const PATIENCE = 20_000;
const kernels = new Map();

function threadOf({ id, count, gate }) {
  return {
    id,
    count,
    // This thread's part of `n` items, as [begin, end].
    share: (n) => [Math.floor((n * id) / count), Math.floor((n * (id + 1)) / count)],
    // Waits until all threads are here. The last to come opens the next round.
    barrier() {
      const round = Atomics.load(gate, ROUND);
      if (Atomics.add(gate, ARRIVED, 1) === count - 1) {
        Atomics.store(gate, ARRIVED, 0);
        Atomics.add(gate, ROUND, 1);
        Atomics.notify(gate, ROUND);
      }
      // Waking a sleeper takes longer than a short step does, so a thread looks for a while before it sleeps.
      for (let looks = 0; Atomics.load(gate, ROUND) === round; looks++) {
        if (looks > PATIENCE) Atomics.wait(gate, ROUND, round);
      }
    },
  };
}

port.addEventListener('message', async ({ data: job }) => {
  try {
    if (!kernels.has(job.url)) kernels.set(job.url, (await import(job.url)).default);
    port.postMessage({ counts: kernels.get(job.url)(threadOf(job), ...job.arrays) });
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
});
port.postMessage({});
