// `scan`, `pool` and `compact` as transform streams. Each keeps only what the next chunk needs.
import { checkFlag, checkFunction, checkInteger, type Options } from '../../base/checks';
import { invalid } from '../../base/errors';
import { compact } from '../../primitives/compact';
import { type Source, testAndOptions } from '../../primitives/arguments/source';
import { readMinCount, readSlidings } from '../../primitives/arguments/window';
import { checkState } from '../../primitives/states/format';
import { checkHasState, type OperatorRecipe } from '../../operators/operator';
import { checkOperators, membersOf, OperatorRecord } from '../../operators/record';
import { inPasses, onOwnPage, type Pass, passesOf } from '../../primitives/passes';
import type { Call, Job } from '../../session/call';
import type { Session } from '../../session/session';
import { PoolSoFar } from './pool-so-far';
import { ScanSoFar } from './scan-so-far';
import { Transform } from './transform';
import { WINDOW_OPTIONS } from '../../primitives/arguments/known-options';

interface SoFar {
  next(call: Call, source: Source, isLast?: boolean): Job;
}

/** A record of operators has one for each of its passes, which are known from the first chunk on. */
function soFar(
  operators: OperatorRecipe | OperatorRecord,
  options: Options,
  kind: string,
  start: (operator: OperatorRecipe, options: Options) => SoFar,
): SoFar {
  if (!(operators instanceof OperatorRecord)) return start(operators, options);
  let passes: (readonly [Pass, SoFar])[] | undefined;
  return {
    next(call, source, isLast) {
      passes ??= passesOf(operators, source, options, kind).map((pass) => [pass, start(pass.operator, pass.options)]);
      return inPasses(
        operators,
        passes.map(([pass, own]) => [pass, onOwnPage(call, () => own.next(call, source, isLast))]),
      );
    },
  };
}

export function scanStream(session: Session, op: unknown, given: unknown): TransformStream {
  const transform = new Transform(session, 'stream.scan', given, ['exclusive', 'total', 'after']);
  const { options } = transform;
  const operators = checkOperators(op, 'stream.scan');
  for (const { operator } of membersOf(operators)) checkHasState(operator, 'stream.scan');
  const exclusive = checkFlag(options.exclusive, 'The option exclusive');
  const total = checkFlag(options.total, 'The option total');
  if (total && !exclusive) throw invalid('total goes with { exclusive: true }.');
  if (options.after !== undefined) checkState(options.after, 'The option after');
  const scan = soFar(operators, options, 'scan', (operator, own) => new ScanSoFar(operator, own, exclusive));
  return transform.open(
    (call, source) => scan.next(call, source),
    total ? { job: (call, source) => scan.next(call, source, true), always: true } : undefined,
  );
}

export function poolStream(session: Session, op: unknown, given: unknown): TransformStream {
  const transform = new Transform(session, 'stream.pool', given, [...WINDOW_OPTIONS, 'resumeAt']);
  const { options } = transform;
  const operators = checkOperators(op, 'stream.pool');
  if (Array.isArray(options.window))
    throw invalid('stream.pool takes one number as its window: a stream has one axis.');
  const slidings = readSlidings(options);
  readMinCount(options, slidings);
  const resumeAt = checkInteger(options.resumeAt ?? 0, 'resumeAt', 0, Number.MAX_SAFE_INTEGER);
  const pool = soFar(
    operators,
    options,
    'pool',
    (operator, own) => new PoolSoFar(operator, own, slidings[0]!, resumeAt),
  );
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
