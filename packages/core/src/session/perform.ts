// The two drivers of a call: in its turn with a promise, or on the spot.
import { drive, driveNow, type Eventually, type Work } from '../base/work';
import { ImmediateRunner } from '../execute/immediate-runner';
import type { Call, Job } from './call';

/** Checks a call's arguments, and gives the job that runs it. */
export type Reader<Result> = (call: Call) => Job<Result>;

function runnerFor(call: Call): ImmediateRunner {
  const runner = new ImmediateRunner(call.session.backend, (done) => call.checkpoint(done));
  call.brief(runner);
  return runner;
}

function* whole<Result>(call: Call, job: Job<Result>, runner: ImmediateRunner): Work<Result> {
  try {
    call.checkLive();
    for (const check of call.checks) yield* check(runner);
    const result = yield* job(runner);
    yield* runner.checkFaults();
    return result;
  } catch (error) {
    try {
      // Nothing may write to the caller's arrays once the call has failed.
      yield* runner.flush();
    } catch {
      // The first failure is the one to report.
    }
    throw error;
  } finally {
    runner.freeAll();
  }
}

/** The confirmation is awaited outside the queue, so that the next call's work is queued while this one's runs. */
function* inTurn<Result>(
  call: Call,
  job: Job<Result>,
  runner: ImmediateRunner,
): Work<{ result: Result; confirmation: Eventually<void> }> {
  const result = yield* whole(call, job, runner);
  return { result, confirmation: runner.unconfirmed ? call.session.startSync() : undefined };
}

/** Reads the arguments now, and runs the job in its turn. `sources` collects the source of its kernels. */
export async function perform<Result>(call: Call, read: Reader<Result>, sources?: Set<string>): Promise<Result> {
  const { session } = call;
  const job = call.read(read);
  const runner = runnerFor(call);
  runner.sources = sources;
  try {
    const { result, confirmation } = await session.enqueue(() => drive(inTurn(call, job, runner)));
    if (confirmation) await confirmation;
    call.finish();
    return result;
  } catch (error) {
    throw call.abandon(session.noted(error));
  }
}

export function performNow<Result>(call: Call, read: Reader<Result>): Result {
  const job = call.read(read);
  try {
    const result = driveNow(whole(call, job, runnerFor(call)));
    call.finish();
    return result;
  } catch (error) {
    throw call.abandon(call.session.noted(error));
  }
}
