// What travels through the queue. Each message is sealed, so a damaged one is an error and never a wrong result.
import { createHash } from 'node:crypto';
import { type ErrorCode, UpsweepError } from '@upsweep/core';
import { messageOf } from '@upsweep/core/shards';
import { parse, stringify } from 'devalue';
import type { Request, Summary } from '../steps';
import type { Range } from '../tree';

const DIGEST_LENGTH = 24;

/** `merge` and `read` go up the tree. `spread` and `write` go down it. `run` is the parent of both roots. */
export type Step = 'run' | 'merge' | 'read' | 'spread' | 'write';

/** A job's data in BullMQ. */
export interface Task extends Range {
  readonly step: Step;
  /** The id of the task `run`. */
  readonly root: string;
  readonly request: Request;
  readonly attempts: number;
  readonly shards: readonly unknown[];
  /** On the way down, what comes before these shards, and how many items they have. */
  readonly before?: Summary;
  readonly items?: number;
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, DIGEST_LENGTH);
}

/** Unlike JSON, it keeps NaN, infinities, -0, `bigint` and typed arrays. It opens only under the same `place`. */
export function seal(value: unknown, place: string): string {
  const text = stringify(value);
  return digest(`${place} ${text}`) + text;
}

export function unseal<Value>(sealed: unknown, place: string): Value {
  const text = typeof sealed === 'string' ? sealed.slice(DIGEST_LENGTH) : '';
  if (sealed === digest(`${place} ${text}`) + text) return parse(text) as Value;
  throw new UpsweepError(
    'invalid-argument',
    `What the queue holds for ${place} is missing or damaged. Start the run again.`,
  );
}

export function encodeFailure(error: unknown): string {
  return `${error instanceof UpsweepError ? error.code : 'internal'}: ${messageOf(error)}`;
}

/** Nothing if it is BullMQ's own, such as that a job has stalled too often. */
export function decodeFailure(reason: string): UpsweepError | undefined {
  const [, code, message] = /^([a-z-]+): (.*)$/s.exec(reason) ?? [];
  return code ? new UpsweepError(code as ErrorCode, message!) : undefined;
}
