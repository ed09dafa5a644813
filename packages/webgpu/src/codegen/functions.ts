// IR functions as WGSL functions, and the code of the plans that work item by item.
import { type Fn, type ItemKernel, outputTypes, printBody, type ValueType } from '@upsweep/core/backend';
import type { Code, Column, Columns } from '../planners/planner';
import { lowerForWgsl, wgslDialect, wgslType } from './dialect';
import { respelling, type Setting } from './respell';

export const wordsIn = (type: ValueType): number => (type.endsWith('64') ? 2 : 1);
export const wordsInAll = (types: readonly ValueType[]): number => types.reduce((sum, type) => sum + wordsIn(type), 0);

/** A value as `store_NAME` takes it. */
export function bitsOf(type: ValueType, value: string): string {
  if (wordsIn(type) === 2) return value;
  return type === 'bool' ? `u32(${value})` : `bitcast<u32>(${value})`;
}

/** Names the columns `PREFIX0`, `PREFIX1` and so on. */
export function numbered(prefix: string, columns: readonly Column[]): Columns {
  return Object.fromEntries(columns.map((column, n) => [prefix + n, column]));
}

export function printStruct(name: string, fieldName: (field: number) => string, types: readonly ValueType[]): string {
  return `struct ${name} { ${types.map((type, n) => `${fieldName(n)}: ${wgslType(type)}`).join(', ')} }`;
}

/** The setting of a function whose results go straight to memory. */
export const STORED: Setting = { isBare: () => true };

/** `inputs` are expressions for the arguments, and `ending` makes the last statements from the names of the results. */
export function printFunction(
  signature: string,
  fn: Fn,
  inputs: readonly string[],
  ending: (results: string[]) => string,
  setting: Setting = {},
): string {
  const lowered = lowerForWgsl(fn);
  const { statements, results } = printBody(lowered, wgslDialect, inputs, respelling(lowered, setting));
  return `fn ${signature} {\n  ${[...statements, ending(results)].join('\n  ')}\n}`;
}

/**
 * `item(position, index, line) -> Values` over the columns `in0`, `in1`, ..., with the fields `v0`, `v1`, ...;
 * `fault_of(values)`; and `store_values(position, values)`, which fills the columns `out0`, `out1`, ... and raises.
 */
export function itemCode(kernel: ItemKernel, broadcast: readonly boolean[] = []): Code {
  return {
    key: `${broadcast} ${kernel.key}`,
    text(columns) {
      const types = outputTypes(kernel.item);
      const end = types.length - Number(Boolean(kernel.raises));
      const inputs = kernel.inputs.map((_, n) => `load_in${n}(${broadcast[n] ? 'line' : 'position'})`);
      const stores = kernel.outputs.map((_, n) => {
        const field = end - kernel.outputs.length + n;
        return `store_out${n}(position, ${bitsOf(types[field]!, `values.v${field}`)});`;
      });
      return [
        printStruct('Values', (field) => `v${field}`, types),
        printFunction(
          'item(position: u32, index: u32, line: u32) -> Values',
          kernel.item,
          inputs,
          (results) => `return Values(${results.join(', ')});`,
          STORED,
        ),
        `fn fault_of(values: Values) -> u32 { return ${kernel.raises ? `values.v${end}` : '0u'}; }`,
        `fn store_values(position: u32, values: Values) { ${columns.out0 ? stores.join(' ') : ''} raise(fault_of(values)); }`,
      ].join('\n');
    },
  };
}
