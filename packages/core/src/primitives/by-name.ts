// Every primitive by name, as a function from its arguments to the job that runs it.
import type { Call, Job } from '../session/call';
import { compact, partition } from './compact';
import { map } from './map';
import { pool } from './pool';
import { reduce } from './reduce';
import { runs } from './runs';
import { scan } from './scan';
import { ballot, vote } from './vote';

type Primitive = (call: Call, x: unknown, second: unknown, third: unknown) => Job;

export const PRIMITIVES = {
  reduce,
  scan,
  pool,
  map,
  partition,
  runs,
  compact: (call, x, test, options) => compact(call, 'values', x, [test, options]),
  indices: (call, x, test, options) => compact(call, 'indices', x, [test, options]),
  'vote.all': (call, ...args) => vote(call, 'all', ...args),
  'vote.any': (call, ...args) => vote(call, 'any', ...args),
  'vote.count': (call, ...args) => vote(call, 'count', ...args),
  'vote.equal': (call, ...args) => vote(call, 'equal', ...args),
  'vote.findIndex': (call, ...args) => vote(call, 'findIndex', ...args),
  'vote.ballot': ballot,
} satisfies Record<string, Primitive>;

export type PrimitiveName = keyof typeof PRIMITIVES;

export function planPrimitive(call: Call, name: PrimitiveName, [x, second, third]: readonly unknown[]): Job {
  return (PRIMITIVES[name] as Primitive)(call, x, second, third);
}
