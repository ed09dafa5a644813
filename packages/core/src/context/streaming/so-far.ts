// What each stream does with its chunks, and keeps for the next. It loads when the first stream starts.
import { type Options } from '../../base/checks';
import { type OperatorRecipe } from '../../operators/operator';
import { OperatorRecord } from '../../operators/record';
import { type Source } from '../../primitives/arguments/source';
import { type Sliding } from '../../primitives/arguments/window';
import { keepPassing } from '../../primitives/compact';
import { inPasses, onOwnPage, type Pass, passesOf } from '../../primitives/passes';
import type { Call, Job } from '../../session/call';
import { PoolSoFar } from './pool-so-far';
import { ScanSoFar } from './scan-so-far';
import type { ChunkJob } from './transform';

interface SoFar {
  next(call: Call, source: Source, isLast: boolean): Job;
}

/** A record of operators has one for each of its passes, which are known from the first chunk on. */
function soFar(
  operators: OperatorRecipe | OperatorRecord,
  options: Options,
  kind: string,
  start: (operator: OperatorRecipe, options: Options) => SoFar,
): ChunkJob {
  if (!(operators instanceof OperatorRecord)) {
    const lone = start(operators, options);
    return (call, source, isLast) => lone.next(call, source, isLast);
  }
  let passes: (readonly [Pass, SoFar])[] | undefined;
  return (call, source, isLast) => {
    passes ??= passesOf(operators, source, options, kind).map((pass) => [pass, start(pass.operator, pass.options)]);
    return inPasses(
      operators,
      passes.map(([pass, own]) => [pass, onOwnPage(call, () => own.next(call, source, isLast))]),
    );
  };
}

export function scanning(operators: OperatorRecipe | OperatorRecord, options: Options): ChunkJob {
  return soFar(operators, options, 'scan', (operator, own) => new ScanSoFar(operator, own, !!options.exclusive));
}

export function pooling(
  operators: OperatorRecipe | OperatorRecord,
  options: Options,
  sliding: Sliding,
  resumeAt: number,
): ChunkJob {
  return soFar(operators, options, 'pool', (operator, own) => new PoolSoFar(operator, own, sliding, resumeAt));
}

export function compacting(test: unknown, options: Options): ChunkJob {
  let seen = 0;
  return (call, { length }, _, chunk) => {
    seen += length;
    return keepPassing(call, 'values', chunk, [test, options], seen - length);
  };
}
