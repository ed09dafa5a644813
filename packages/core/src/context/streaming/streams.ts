// `scan`, `pool` and `compact` as transform streams. Each keeps only what the next chunk needs.
import { checkFlag, checkFunction } from '../../base/checks';
import { invalid } from '../../base/errors';
import { compact } from '../../primitives/compact';
import { testAndOptions } from '../../primitives/arguments/source';
import { readMinCount, readSlidings, WINDOW_OPTIONS } from '../../primitives/arguments/window';
import { checkState } from '../../primitives/states/format';
import { checkHasState, checkOperatorArgument } from '../../operators/operator';
import type { Session } from '../../session/session';
import { PoolSoFar } from './pool-so-far';
import { ScanSoFar } from './scan-so-far';
import { Transform } from './transform';

export function scanStream(session: Session, op: unknown, given: unknown): TransformStream {
  const transform = new Transform(session, 'stream.scan', given, ['exclusive', 'total', 'after']);
  const { options } = transform;
  const operator = checkHasState(checkOperatorArgument(op, 'stream.scan'), 'stream.scan');
  const exclusive = checkFlag(options.exclusive, 'The option exclusive');
  const total = checkFlag(options.total, 'The option total');
  if (total && !exclusive) throw invalid('total goes with { exclusive: true }.');
  if (options.after !== undefined) checkState(options.after, 'The option after');
  const scan = new ScanSoFar(operator, options, exclusive);
  return transform.open(
    (call, source) => scan.next(call, source),
    total ? { job: (call, source) => scan.next(call, source, true), always: true } : undefined,
  );
}

export function poolStream(session: Session, op: unknown, given: unknown): TransformStream {
  const transform = new Transform(session, 'stream.pool', given, WINDOW_OPTIONS);
  const { options } = transform;
  const operator = checkOperatorArgument(op, 'stream.pool');
  if (Array.isArray(options.window))
    throw invalid('stream.pool takes one number as its window: a stream has one axis.');
  const slidings = readSlidings(options);
  readMinCount(options, slidings);
  const pool = new PoolSoFar(operator, options, slidings[0]!);
  return transform.open((call, source) => pool.next(call, source), {
    job: (call, source) => pool.next(call, source, true),
    always: false,
  });
}

export function compactStream(session: Session, ...rest: [test: unknown, options: unknown]): TransformStream {
  const [test, given] = testAndOptions(...rest);
  const transform = new Transform(session, 'stream.compact', given, ['fill']);
  if (test !== undefined) checkFunction(test, 'The test of stream.compact');
  let seen = 0;
  return transform.open((call, { length }, chunk) => {
    seen += length;
    return compact(call, 'values', chunk, [test, transform.options], seen - length);
  });
}
