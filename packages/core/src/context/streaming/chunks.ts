// What accumulators and streams do with each chunk.
import type { Work } from '../../base/work';
import { type Column, hostItems } from '../../execute/column';
import type { FoldKernel } from '../../contract/plan';
import type { Call } from '../../session/call';
import { checkBroadcast, readSource, type Source } from '../../primitives/arguments/source';
import { isHalf } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import { toStates } from '../../fusion/states';
import { assemble, describeLayout, fieldsOf, type Layout, type Names, sameLayout, sameNames } from '../../base/fields';
import { isRecord, type Options } from '../../base/checks';
import { launch } from '../../execute/launch';
import type { Origin } from '../../execute/origin';
import { flat } from '../../execute/piece';
import type { Runner } from '../../execute/runner';
import type { Part } from '../../primitives/states/running-state';

function inOrder(chunk: unknown, names: Names): unknown {
  return isRecord(chunk) && sameNames(Object.keys(chunk), names) ? assemble(names, fieldsOf(chunk, names, 'x')) : chunk;
}

/** Reads a chunk, which must have the `expected` layout if one is known by now. Its columns come in that order. */
export function readChunk(call: Call, chunk: unknown, options: Options, expected: Layout | undefined): Source {
  const halves = expected?.dtypes.map((dtype) => (isHalf(dtype) ? dtype : undefined));
  const dtype = halves?.some(Boolean) ? assemble(expected!.names, halves) : undefined;
  const source = readSource(call, inOrder(chunk, expected?.names), expected ? { ...options, dtype } : options);
  checkBroadcast(call, source);
  if (!expected || sameLayout(source.layout, expected)) return source;
  throw invalid(`This chunk is ${describeLayout(source.layout)}, but ${call.name} takes ${describeLayout(expected)}.`);
}

/** What flat columns reduce to. */
export function* reduceToPart(runner: Runner, fold: FoldKernel, inputs: readonly Column[], origin: Origin): Work<Part> {
  const [kernel, items] = [toStates(fold), inputs[0]!.length];
  const outputs = yield* runner.scratch(kernel.outputs, 1, true);
  yield* launch(runner, { kind: 'reduce', kernel, inputs, outputs, geometry: flat(items) }, origin);
  return { state: outputs.map((output) => hostItems(output)[0]!), items };
}
