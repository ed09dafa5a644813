/**
 * Building blocks for your own CUDA kernels: votes, scans and reductions in a warp or a block, and appends.
 * @module
 */
import type { Fields, Operator } from '@upsweep/core';
import { checkOptions, compileOperator, type Dialect, invalid, show } from '@upsweep/core/backend';
import { CUDA, fromWords } from '../codegen/dialect';
import { inNamespace, library } from '../codegen/library';
import { foldMembers, printStruct } from '../codegen/operator';
import { TUNING } from '../tuning';

export interface BlockOperator {
  readonly op: Operator;
  /** The dtype of the items, or a record of them. A built-in operator needs it. */
  readonly dtype?: Fields | undefined;
}

export interface BlocksOptions {
  /** For each name, a struct of that name with `identity`, `lift`, `combine` and `finish`. */
  readonly operators?: Readonly<Record<string, BlockOperator>> | undefined;
}

const NAME = /^[a-z][a-z\d]*(?:_[a-z\d]+)*$/i;

function printOperator(name: string, entry: BlockOperator): string {
  if (!NAME.test(name)) throw invalid(`${show(name)} cannot name an operator in C++. Use letters, digits and _.`);
  checkOptions(entry, ['op', 'dtype'], 'an operator of blocks');
  const { operator, params } = compileOperator(entry?.op, entry?.dtype);
  const dialect: Dialect = {
    ...CUDA,
    param: (type, word) => fromWords(type, [...params.subarray(word, word + (type.endsWith('64') ? 2 : 1))]),
  };
  const members = foldMembers(operator, { dialect, calledNodes: TUNING.operator.calledNodes });
  return `${inNamespace(printStruct(`Operator_${name}`, members))}using ${name} = upsweep::Operator_${name};\n`;
}

/**
 * CUDA C++ to put before a kernel. It needs no header. The manual's page on own kernels lists what it declares.
 *
 * @example
 * const source = `${blocks({ operators: { Sum: { op: ops.sum(), dtype: 'f32' } } })}
 *   __global__ void prefixes(float* data) {
 *     const Sum sum;
 *     const auto prefix = upsweep::blockScan(sum, sum.lift(data[threadIdx.x]));
 *     data[threadIdx.x] = sum.finish(prefix.exclusive).r0;
 *   }`;
 */
export function blocks(options?: BlocksOptions): string {
  checkOptions(options, ['operators'], 'blocks');
  const { operators = {} } = options ?? {};
  checkOptions(operators, Object.keys(operators ?? {}), 'the operators of blocks');
  return [library(), ...Object.entries(operators).map(([name, entry]) => printOperator(name, entry))].join('\n');
}
