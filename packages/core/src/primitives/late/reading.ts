// A call's arguments count as they are when it is made, but the code that reads them may not have loaded by then.
import { NotLoaded, untilLoaded } from '../../base/lazy';
import type { Work } from '../../base/work';
import type { Runner } from '../../execute/runner';
import type { Call, Job } from '../../session/call';
import { HeldArguments, type Rehearse } from './held-arguments';

/** It may be cut short by `NotLoaded` and run again, so it changes nothing but `call`. */
type Read = (call: Call, args: readonly unknown[]) => Job;

function readInTurn(call: Call, held: HeldArguments, read: Read, runner: Runner): Work<Job> {
  call.wereAlive = held.aliveArrays;
  return untilLoaded(() =>
    held.replay((args) => {
      call.unread();
      const job = call.read(() => read(call, args));
      call.brief(runner);
      return job;
    }),
  );
}

/** Reads the arguments at once if it can. Otherwise it holds them, and gives a job that loads, reads and then works. */
export function readNowOrLater(call: Call, args: readonly unknown[], read: Read, rehearse: Rehearse): Job {
  try {
    return read(call, args);
  } catch (error) {
    if (!(error instanceof NotLoaded) || call.session.synchronous) throw error;
  }
  call.unread();
  const held = new HeldArguments(call, args, rehearse);
  call.unread();
  return function* (runner) {
    const job = yield* readInTurn(call, held, read, runner);
    call.checkLive();
    for (const check of call.checks) yield* check(runner);
    return held.withOriginals(yield* job(runner));
  };
}
