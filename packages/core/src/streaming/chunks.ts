// What accumulators and streams do with each chunk.
import { type Column, hostItems } from '../arrays/column';
import type { FoldKernel } from '../backend/plan';
import type { Call } from '../calls/call';
import { checkBroadcast, readSource, type Source } from '../calls/source';
import { isHalf } from '../dtypes';
import { invalid } from '../errors';
import { toStates } from '../kernels/states';
import { assemble, describeLayout, type Layout, sameLayout } from '../layout';
import type { Options } from '../options';
import { launch } from '../run/launch';
import type { Origin } from '../run/origin';
import { flat } from '../run/piece';
import type { Runner } from '../run/runner';
import type { State } from './running-state';

/** Reads a chunk, which must have the `expected` layout if one is known by now. */
export function readChunk(call: Call, chunk: unknown, options: Options, expected: Layout | undefined): Source {
  const halves = expected?.dtypes.map((dtype) => (isHalf(dtype) ? dtype : undefined));
  const source = readSource(call, chunk, halves ? { ...options, dtype: assemble(expected!.names, halves) } : options);
  checkBroadcast(call, source);
  if (!expected || sameLayout(source.layout, expected)) return source;
  throw invalid(`This chunk is ${describeLayout(source.layout)}, but ${call.name} takes ${describeLayout(expected)}.`);
}

/** The state that flat columns reduce to. */
export async function reduceToState(
  runner: Runner,
  fold: FoldKernel,
  inputs: readonly Column[],
  origin: Origin,
): Promise<State> {
  const kernel = toStates(fold);
  const outputs = await runner.scratch(kernel.outputs, 1, true);
  await launch(runner, { kind: 'reduce', kernel, inputs, outputs, geometry: flat(inputs[0]!.length) }, origin);
  return outputs.map((output) => hostItems(output)[0]!);
}
