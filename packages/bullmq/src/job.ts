// A job: a fold, and how to read and write one shard.
import type { Arrays, ChunkOptions, Fields, GroupNumbers, Input, ItemOptions, Operators, Value } from '@upsweep/core';
import {
  checkFunction,
  checkInteger,
  checkOptions,
  describeFold,
  type InputOf,
  invalid,
  type Options,
  type ResultOf,
  type Returned,
  type ReturnedFields,
  type RulesOf,
  show,
} from '@upsweep/core/shards';

const PARTS = ['name', 'version', 'op', 'dtype', 'map', 'skipNaN', 'groupCount', 'read', 'write'];
const MAX_GROUPS = 2 ** 28;

/** A chunk of a shard, alone or with its groups and its mask. */
export type Piece =
  Input | { readonly chunk: Input; readonly groups?: GroupNumbers; readonly mask?: ItemOptions['mask'] };

type Pieces = Iterable<Piece> | AsyncIterable<Piece>;
type Received<Items, Mapped> = [Mapped] extends [never] ? Items : ReturnedFields<Mapped>;
type Total<Result, GroupCount> = [GroupCount] extends [never] ? Value<Result> : Arrays<Result>;

/** The argument of {@link defineJob}. `op`, `dtype`, `map`, `skipNaN` and `groupCount` are as for an accumulator. */
export interface JobDefinition<Shard, Op, Items, Mapped, GroupCount> extends ChunkOptions<Items, Mapped> {
  readonly name: string;
  /** Change it with `read` or `write`, so that no run mixes old workers and new. A change to the rest shows by itself. */
  readonly version?: string | number;
  readonly op: Op;
  readonly groupCount?: GroupCount;
  /** A shard's chunks, in order. It must give the same ones each time. */
  readonly read: (shard: Shard) => Pieces | Promise<Pieces>;
  /** Takes all of a shard's results from `scan` or `pool`. It may be called again, so it must replace, not append. */
  readonly write?: (
    shard: NoInfer<Shard>,
    chunks: AsyncIterable<NoInfer<Arrays<ResultOf<RulesOf<Op>, Received<Items, Mapped>>>>>,
  ) => unknown;
}

declare const types: unique symbol;

/** What {@link defineJob} gives. `Result` is that of `reduce`. */
export interface ShardJob<Shard = never, Result = unknown> {
  readonly name: string;
  /** For the type checker only. */
  readonly [types]: (shard: Shard) => Result;
}

export class Job {
  readonly name: string;
  readonly op: unknown;
  readonly dtype: Fields;
  /** The options that accumulators and streams share. */
  readonly fold: Options;
  readonly groupCount: number | undefined;
  readonly read: (shard: unknown) => unknown;
  readonly write: ((shard: unknown, chunks: AsyncIterable<unknown>) => unknown) | undefined;
  /** A caller and a worker must agree on it. */
  readonly description: string;

  constructor(definition: unknown) {
    const { name, version, op, dtype, map, skipNaN, groupCount, read, write } = checkOptions(
      definition ?? null,
      PARTS,
      'defineJob',
    );
    if (typeof name !== 'string' || !name) throw invalid(`A job's name must be a string, but is ${show(name)}.`);
    if (!['undefined', 'string', 'number'].includes(typeof version)) {
      throw invalid(`The version of job ${show(name)} must be a string or a number, but is ${show(version)}.`);
    }
    const described = describeFold(op, { dtype, map, skipNaN }, `job ${show(name)}`);
    this.name = name;
    this.op = op;
    this.dtype = described.dtype;
    this.fold = { dtype: described.dtype, map, skipNaN };
    this.groupCount = groupCount === undefined ? undefined : checkInteger(groupCount, 'groupCount', 0, MAX_GROUPS);
    this.read = checkFunction(read, `read of job ${show(name)}`);
    this.write = write === undefined ? undefined : checkFunction(write, `write of job ${show(name)}`);
    const extras = Object.entries({ groupCount, version }).filter(([, value]) => value !== undefined);
    this.description = [described.text, ...extras.map(([key, value]) => `${key} ${JSON.stringify(value)}`)].join(', ');
  }
}

export function checkJob(value: unknown, what: string): Job {
  if (value instanceof Job) return value;
  throw invalid(`${what} must be a job from defineJob(), but is ${show(value)}.`);
}

/**
 * Describes work over shards. Put it in a module that the caller and the workers both import.
 * @example
 * export const spread = defineJob({ name: 'spread', op: ops.std(), dtype: 'f64', read: (file: string) => chunksOf(file) });
 */
export function defineJob<
  Shard,
  Op extends Operators,
  const Items extends Fields = InputOf<Op> & Fields,
  Mapped extends Returned = never,
  GroupCount extends number = never,
>(
  definition: JobDefinition<Shard, Op, Items, Mapped, GroupCount>,
): ShardJob<Shard, NoInfer<Total<ResultOf<RulesOf<Op>, Received<Items, Mapped>, true>, GroupCount>>> {
  return new Job(definition) as never;
}
