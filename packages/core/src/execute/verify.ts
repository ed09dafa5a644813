import type { Work } from '../base/work';
import type { FoldKernel } from '../contract/plan';
import type { Column } from './column';
import { launch } from './launch';
import { START } from './origin';
import { flat } from './piece';
import type { Runner } from './runner';

/** Runs a `checkKernel` over flat columns. What it finds fails the call at its end, or a step at the next read. */
export function* verify(
  runner: Runner,
  kernel: FoldKernel,
  inputs: readonly Column[],
  { activeLength, origin = START }: { activeLength?: Column | undefined; origin?: typeof START } = {},
): Work {
  const { length, host } = inputs[0]!;
  if (!length) return;
  const outputs = [yield* runner.cell(host && !!runner.backend.runOnHost)];
  yield* launch(runner, { kind: 'reduce', kernel, inputs, outputs, geometry: flat(length), activeLength }, origin);
}
