// A worker's side of threads.ts. This file is inlined as text, and the platform adds a line that calls `serve`.
// Each batch of tasks has a ticket. Two counters at the start of memory say how many tickets are taken and how many are
// done. They run on from job to job, so a worker that comes late finds nothing to take.
/* exported serve */
function serve(finished) {
  const [TAKEN, DONE] = [0, 16];
  const programs = new Map();
  let memory, counters;

  return (job) => {
    memory ??= job.memory;
    counters ??= new Int32Array(memory.buffer, 0, 32);
    if (job.forget) programs.clear();
    if (job.module) programs.set(job.id, new WebAssembly.Instance(job.module, { env: { memory } }).exports);

    const inJob = (count) => (count - job.firstTicket) >>> 0;
    let start = 0;
    for (const { name, tasks, batch } of job.phases) {
      const end = start + Math.ceil(tasks / batch);
      for (let ticket; inJob((ticket = Atomics.load(counters, TAKEN))) < end;) {
        if (Atomics.compareExchange(counters, TAKEN, ticket, ticket + 1) !== ticket) continue;
        for (let done; inJob((done = Atomics.load(counters, DONE))) < start;) Atomics.wait(counters, DONE, done);
        const first = (inJob(ticket) - start) * batch;
        programs.get(job.id)[name](first, Math.min(tasks, first + batch), job.scratch);
        if (inJob(Atomics.add(counters, DONE, 1) + 1) < end) continue;
        if (end === job.tickets) finished();
        else Atomics.notify(counters, DONE);
      }
      start = end;
    }
  };
}
