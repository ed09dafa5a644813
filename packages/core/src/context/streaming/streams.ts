// `scan`, `pool` and `compact` as transform streams. Each keeps only what the next chunk needs.
import { checkFlag, checkFunction, checkInteger } from '../../base/checks';
import { invalid } from '../../base/errors';
import { checkHasState } from '../../operators/operator';
import { checkOperators, membersOf } from '../../operators/record';
import { WINDOW_OPTIONS } from '../../primitives/arguments/known-options';
import { testAndOptions } from '../../primitives/arguments/source';
import { readMinCount, readSlidings } from '../../primitives/arguments/window';
import type { Call } from '../../session/call';
import { Transform } from './transform';

export function scanStream(call: Call, op: unknown, given: unknown): TransformStream {
  const transform = new Transform(call, given, ['exclusive', 'total', 'after']);
  const { options } = transform;
  const operators = checkOperators(op, 'stream.scan');
  for (const { operator } of membersOf(operators)) checkHasState(operator, 'stream.scan');
  const exclusive = checkFlag(options.exclusive, 'The option exclusive');
  const total = checkFlag(options.total, 'The option total');
  if (total && !exclusive) throw invalid('total goes with { exclusive: true }.');
  return transform.open(({ scanning }) => scanning(operators, options), total ? 'always' : 'never');
}

export function poolStream(call: Call, op: unknown, given: unknown): TransformStream {
  const transform = new Transform(call, given, [...WINDOW_OPTIONS, 'resumeAt']);
  const { options } = transform;
  const operators = checkOperators(op, 'stream.pool');
  if (Array.isArray(options.window))
    throw invalid('stream.pool takes one number as its window: a stream has one axis.');
  const slidings = readSlidings(options);
  readMinCount(options, slidings);
  const resumeAt = checkInteger(options.resumeAt ?? 0, 'resumeAt', 0, Number.MAX_SAFE_INTEGER);
  return transform.open(({ pooling }) => pooling(operators, options, slidings[0]!, resumeAt), 'if typed');
}

export function compactStream(call: Call, ...rest: [test: unknown, options: unknown]): TransformStream {
  const [test, given] = testAndOptions(...rest);
  const transform = new Transform(call, given, ['fill']);
  if (test !== undefined) checkFunction(test, 'The test of stream.compact');
  return transform.open(({ compacting }) => compacting(test, transform.options), 'never');
}
