// A worker's side of workers.ts. This file is inlined as text, and the platform adds a line that calls `serve`.
// Each batch of tasks has a ticket. Two counters at the start of memory say how many tickets are taken and how many are
// done. They run on from job to job, so a worker that comes late finds nothing to take.
// eslint-disable-next-line @typescript-eslint/no-unused-vars
function serve(finished) {
  const [TAKEN, DONE, CARRIED, STOP] = [0, 16, 32, 48];
  const [TOTALLED, CLAIMED] = [1, 2];
  const modules = new Map();
  let memory, counters, job;

  const countOf = (counter) => (Atomics.load(counters, counter) - job.firstTicket) >>> 0;

  /** The job's next ticket, or -1 if those below `end` are all taken. */
  function take(end) {
    for (let ticket; (ticket = countOf(TAKEN)) < end;) {
      const count = (job.firstTicket + ticket) | 0;
      if (Atomics.compareExchange(counters, TAKEN, count, count + 1) === count) return ticket;
    }
    return -1;
  }

  function waitFor(counter, least) {
    for (let count; (count = countOf(counter)) < least;) Atomics.wait(counters, counter, job.firstTicket + count);
  }

  function run({ name, first, end, batch }, number) {
    const task = first + number * batch;
    if (!Atomics.load(counters, STOP)) modules.get(job.id)[name](task, Math.min(end, task + batch), job.scratch);
  }

  function complete(phaseEnd) {
    if ((Atomics.add(counters, DONE, 1) + 1 - job.firstTicket) >>> 0 < phaseEnd) return;
    if (phaseEnd === job.tickets) finished();
    else Atomics.notify(counters, DONE);
  }

  function runPhaseByPhase() {
    let start = 0;
    for (const phase of job.phases) {
      const end = start + Math.ceil((phase.end - phase.first) / phase.batch);
      for (let ticket; (ticket = take(end)) >= 0; complete(end)) {
        waitFor(DONE, start);
        run(phase, ticket - start);
      }
      start = end;
    }
  }

  // A batch goes through all three phases while its input is in the cache. Whoever finds the next batch totalled does
  // its carry. A worker whose carry is not ready takes more work meanwhile, so a slow worker holds nobody up.
  function runChained() {
    const [totals, carry, results] = job.phases;
    const marks = new Uint8Array(counters.buffer, job.marks, job.tickets);
    const mine = [];
    const finishBatch = () => {
      run(results, mine.shift());
      complete(job.tickets);
    };
    for (let ticket; (ticket = take(job.tickets)) >= 0;) {
      run(totals, ticket);
      mine.push(ticket);
      Atomics.store(marks, ticket, TOTALLED);
      for (let next; (next = countOf(CARRIED)) < job.tickets;) {
        if (Atomics.compareExchange(marks, next, TOTALLED, CLAIMED) !== TOTALLED) break;
        run(carry, next);
        Atomics.add(counters, CARRIED, 1);
        Atomics.notify(counters, CARRIED);
      }
      while (mine[0] < countOf(CARRIED)) finishBatch();
    }
    while (mine.length) {
      waitFor(CARRIED, mine[0] + 1);
      finishBatch();
    }
  }

  // The first word says that it is up.
  finished();
  return (message) => {
    job = message;
    memory ??= job.memory;
    counters ??= new Int32Array(memory.buffer, 0, STOP + 1);
    if (job.forget) modules.clear();
    if (job.module) modules.set(job.id, new WebAssembly.Instance(job.module, { env: { memory } }).exports);
    if (job.marks) runChained();
    else runPhaseByPhase();
  };
}
