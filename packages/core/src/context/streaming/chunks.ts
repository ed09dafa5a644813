// What accumulators and streams do with each chunk.
import type { Call } from '../../session/call';
import { checkBroadcast, readSource, type Source } from '../../primitives/arguments/source';
import { isHalf } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import { assemble, describeLayout, fieldsOf, type Layout, type Names, sameLayout, sameNames } from '../../base/fields';
import { isRecord, type Options } from '../../base/checks';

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
