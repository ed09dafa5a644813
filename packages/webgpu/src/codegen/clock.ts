// The times of a `timePool` as WGSL.
import { type Fn, type Node, outputTypes, type TimePoolPlan } from '@upsweep/core/backend';
import type { Code } from '../planners/planner';
import { wgslType } from './dialect';
import { printFunction } from './functions';

/** `time_of(item)`, `is_earlier(a, b)`, and for a result `window_of(place)` and the begin and end in `line_of(place)`. */
export function clockCode({ kernel, resamples }: TimePoolPlan<unknown>): Code {
  return {
    key: `clock ${resamples} ${kernel.key}`,
    text(columns) {
      const clock = kernel.clock!;
      const type = outputTypes(clock)[0]!;
      const operands = [0, 1].map((slot): Node => ({ op: 'input', type, slot }));
      const less: Fn = {
        inputs: [type, type],
        nodes: [...operands, { op: 'lt', type: 'bool', args: [0, 1] }],
        outputs: [2],
      };
      const read = (signature: string, table: number, result: (values: string[]) => string): string =>
        printFunction(
          signature,
          clock,
          [`load_table${table}(place)`, 'vec2u(args.reach_low, args.reach_high)'],
          result,
        );
      const line = columns.table2 ? 'load_table1(place), load_table2(place)' : '0u, args.length';
      return [
        `alias Time = ${wgslType(type)};`,
        'struct Window { time: Time, earliest: Time }',
        read('time_of(place: u32) -> Time', 0, ([time]) => `return ${time};`),
        read('window_of(place: u32) -> Window', Number(resamples), (times) => `return Window(${times.join(', ')});`),
        printFunction('is_earlier(a: Time, b: Time) -> bool', less, ['a', 'b'], ([result]) => `return ${result};`),
        `fn line_of(place: u32) -> vec2u { return vec2u(${line}); }`,
      ].join('\n');
    },
  };
}
