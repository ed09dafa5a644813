// Every primitive by name, as a function from its arguments to the job that runs it.
import { checkArity } from '../base/arity';
import { isRecord } from '../base/checks';
import { lazy } from '../base/lazy';
import type { Call, Job } from '../session/call';
import { extras } from './arguments/extras';
import { KNOWN_OPTIONS } from './arguments/known-options';
import { readNowOrLater } from './late/reading';
import { rehearse, type Second } from './late/rehearsal';
import { reduce } from './reduce';
import { scan } from './scan';
import type { Primitives } from './types';
import type { Votes } from './vote-types';

export type PrimitiveName = Exclude<keyof Primitives, 'vote'> | `vote.${keyof Votes}`;

export type Read = (call: Call, x: unknown, second: unknown, third: unknown) => Job;

export const READERS = {
  compact: lazy(() => import('./compact')),
  group: lazy(() => import('./group')),
  histogram: lazy(() => import('./histogram')),
  indexed: lazy(() => import('./indexed')),
  map: lazy(() => import('./map')),
  order: lazy(() => import('./order')),
  pool: lazy(() => import('./pool')),
  runs: lazy(() => import('./runs')),
  vote: lazy(() => import('./vote')),
};
const { compact, group, histogram, indexed, map, order, pool, runs, vote } = READERS;

export const PRIMITIVES: Record<PrimitiveName, readonly [second: Second, reader: () => Read]> = {
  reduce: ['operator', () => reduce],
  scan: ['operator', () => scan],
  pool: ['operator', () => pool.now().pool],
  map: ['function', () => map.now().map],
  partition: ['test', () => compact.now().partition],
  runs: [undefined, () => runs.now().runs],
  gather: ['value', () => indexed.now().gather],
  scatter: ['value', () => indexed.now().scatter],
  shift: ['value', () => indexed.now().shift],
  searchSorted: ['value', () => indexed.now().searchSorted],
  sort: [undefined, () => order.now().sort],
  argsort: [undefined, () => order.now().argsort],
  topK: [undefined, () => order.now().topK],
  group: [undefined, () => group.now().group],
  histogram: [undefined, () => histogram.now().histogram],
  compact: ['test', () => compact.now().compact],
  indices: ['test', () => compact.now().indices],
  'vote.all': ['test', () => vote.now().VOTES.all],
  'vote.any': ['test', () => vote.now().VOTES.any],
  'vote.count': ['test', () => vote.now().VOTES.count],
  'vote.equal': ['test', () => vote.now().VOTES.equal],
  'vote.findIndex': ['test', () => vote.now().VOTES.findIndex],
  'vote.ballot': ['test', () => vote.now().ballot],
};

function read(call: Call, args: readonly unknown[]): Job {
  const [second, reader] = PRIMITIVES[call.name as PrimitiveName];
  checkArity(call.name, args, second ? 3 : 2);
  if (second === 'operator' && isRecord(args[1]))
    return extras.now().readRecord(call, reader(), args[0], args[1], args[2]);
  return reader()(call, args[0], args[1], args[2]);
}

function rehearsePrimitive(call: Call, args: readonly unknown[]): void {
  const name = call.name as PrimitiveName;
  rehearse(call, args, PRIMITIVES[name][0], KNOWN_OPTIONS[name]);
}

/** The call has the primitive's name. */
export function readPrimitive(call: Call, args: readonly unknown[]): Job {
  return readNowOrLater(call, args, read, rehearsePrimitive);
}

/** The primitives as the methods of a context. */
export function asMethods<Sync extends boolean>(
  run: (name: PrimitiveName, args: readonly unknown[]) => unknown,
): Primitives<Sync> {
  const votes: Record<string, unknown> = {};
  const methods: Record<string, unknown> = { vote: votes };
  for (const name of Object.keys(PRIMITIVES) as PrimitiveName[]) {
    const [, ofVote] = name.split('.');
    (ofVote ? votes : methods)[ofVote ?? name] = (...args: unknown[]) => run(name, args);
  }
  // `PrimitiveName` ties the table to the type, so no method is missing.
  return methods as Record<keyof Primitives, never>;
}
