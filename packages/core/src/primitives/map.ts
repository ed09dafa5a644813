import { invalid } from '../base/errors';
import { mapKernel } from '../fusion/per-item';
import { checkFunction, isRecord } from '../base/checks';
import { launch } from '../execute/launch';
import type { Call, Job } from '../session/call';
import { Destination, peekDType } from './arguments/destination';
import { readFilling } from './arguments/fill';
import { lineCount, readActiveLength, readGeometry } from './arguments/geometry';
import { checkBroadcast, readItems, readSource } from './arguments/source';
import { KNOWN_OPTIONS } from './arguments/known-options';

export function map(call: Call, x: unknown, fn: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.map);
  const { out } = options;
  const source = readSource(call, x, options);
  const items = readItems(call.params, source, { ...options, map: checkFunction(fn, 'The function of map') }, (name) =>
    peekDType(name !== undefined && isRecord(out) ? out[name] : out),
  );
  const geometry = readGeometry(call, options, source.length);
  checkBroadcast(call, source, geometry);
  if (source.length && !lineCount(geometry)) throw invalid('offsets has no segment for the items of map to belong to.');
  const activeLength = readActiveLength(call, options);
  const destination = new Destination(call, out, {
    layout: items.layout,
    length: source.length,
    host: source.host,
    inPlace: source.operands.filter((_, at) => !source.broadcast[at]),
    partial: !!activeLength,
  });
  const kernel = mapKernel(items, readFilling(call, options.fill, items.layout));

  return function* (runner) {
    const outputs = yield* destination.open(runner);
    yield* launch(runner, {
      kind: 'map',
      kernel,
      inputs: source.columns,
      outputs,
      geometry,
      broadcast: source.broadcast,
      activeLength,
    });
    return destination.close(runner, outputs);
  };
}
