// Lets the event loop turn during long work, since awaiting settled promises gives it no turn.

const LONGEST_TURN_MS = 8;

let turn: { readonly started: number; readonly over: Promise<void> } | undefined;

// Taken now, so that a test's fake timers cannot hold a turn open for ever.
const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };

function onNextTurn(callback: () => void): void {
  if (setImmediate) return setImmediate(callback);
  if (typeof MessageChannel !== 'function') return void setTimeout(callback);
  // Browsers delay nested timers, but not messages.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(0);
}

/** A promise for the event loop's next turn if this one has been long, counting from the first call in it. */
export function breathe(): Promise<void> | undefined {
  const now = performance.now();
  turn ??= { started: now, over: new Promise<void>(onNextTurn).then(() => (turn = undefined)) };
  return now - turn.started < LONGEST_TURN_MS ? undefined : turn.over;
}
