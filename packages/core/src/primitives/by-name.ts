// Every primitive by name, as a function from its arguments to the job that runs it.
import { checkArity } from '../base/arity';
import type { Call, Job } from '../session/call';
import { compact, partition } from './compact';
import { group } from './group';
import { histogram } from './histogram';
import { gather, scatter, searchSorted, shift } from './indexed';
import { map } from './map';
import { argsort, sort, topK } from './order';
import { takingRecords } from './passes';
import { pool } from './pool';
import { reduce } from './reduce';
import { runs } from './runs';
import { scan } from './scan';
import type { Primitives } from './types';
import { ballot, vote } from './vote';
import type { Votes } from './vote-types';

export type PrimitiveName = Exclude<keyof Primitives, 'vote'> | `vote.${keyof Votes}`;

type Read = (call: Call, x: unknown, second: unknown, third: unknown) => Job;

export const PRIMITIVES: Record<PrimitiveName, readonly [mostArguments: number, read: Read]> = {
  reduce: [3, takingRecords(reduce)],
  scan: [3, takingRecords(scan)],
  pool: [3, takingRecords(pool)],
  map: [3, map],
  partition: [3, partition],
  runs: [2, runs],
  gather: [3, gather],
  scatter: [3, scatter],
  shift: [3, shift],
  searchSorted: [3, searchSorted],
  sort: [2, sort],
  argsort: [2, argsort],
  topK: [2, topK],
  group: [2, group],
  histogram: [2, histogram],
  compact: [3, (call, x, test, options) => compact(call, 'values', x, [test, options])],
  indices: [3, (call, x, test, options) => compact(call, 'indices', x, [test, options])],
  'vote.all': [3, (call, ...args) => vote(call, 'all', ...args)],
  'vote.any': [3, (call, ...args) => vote(call, 'any', ...args)],
  'vote.count': [3, (call, ...args) => vote(call, 'count', ...args)],
  'vote.equal': [3, (call, ...args) => vote(call, 'equal', ...args)],
  'vote.findIndex': [3, (call, ...args) => vote(call, 'findIndex', ...args)],
  'vote.ballot': [3, ballot],
};

export function readPrimitive(call: Call, name: PrimitiveName, args: readonly unknown[]): Job {
  const [mostArguments, read] = PRIMITIVES[name];
  checkArity(name, args, mostArguments);
  return read(call, args[0], args[1], args[2]);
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
