// A whole unit: the building blocks, a generated prelude, and one skeleton.
import { type KernelOperator, roundingGroups, type Storage } from '@upsweep/core/backend';
import type { Code } from './code';
import type { CompileUnit } from '../runtime';
import { CUDA } from './dialect';
import { inNamespace, library } from './library';
import { foldMembers, itemMembers, printStruct } from './operator';
import { COMMON_FILES, HELPER_KERNELS, LEADING_FIELDS, type Skeleton, SKELETONS } from './skeletons';

/** See `Access` in `column.cu`. */
export type Access = 'ALIGNED' | 'LOOSE' | 'BROADCAST';

/** The size of a block, and how many should fit on a multiprocessor as far as registers go. */
export interface Bounds {
  readonly THREADS: number;
  readonly MIN_BLOCKS: number;
}

/** All that a unit depends on. It holds no length. */
export interface Variant {
  readonly code: Code;
  readonly skeleton: Skeleton;
  readonly bounds: Bounds;
  /** Macros for the skeleton. */
  readonly constants: Readonly<Record<string, number | boolean>>;
  /** For the inputs, then the outputs. Without it, all are `LOOSE`. */
  readonly access?: readonly Access[] | undefined;
}

export function keyOf({ code, skeleton, bounds, constants, access = [] }: Variant): string {
  let key = `${code.id} ${skeleton} ${bounds.THREADS},${bounds.MIN_BLOCKS}`;
  for (const name in constants) key += `,${+constants[name]!}`;
  for (const kind of access) key += kind[0];
  return key;
}

function columnList(prefix: string, storages: readonly Storage[], access: readonly Access[] = []): string {
  return storages
    .map((storage, i) => `X(${prefix}${i}, ${storage === 'bit' ? 'Bit' : storage}, ${access[i] ?? 'LOOSE'})`)
    .join(' ');
}

function stateMacros(operator: KernelOperator): Record<string, string | number | boolean> {
  const groups = roundingGroups(operator);
  const sums = groups.filter(({ isSum }) => isSum).flatMap(({ fields }) => fields);
  const clusters = groups.filter(({ isSum }) => !isSum).map(({ fields }) => fields);
  return {
    COMMUTATIVE: operator.commutative,
    'FIELDS(X)': operator.state.map((type, i) => `X(s${i}, ${type})`).join(' '),
    'SUMS(X)': sums.map((field) => `X(s${field})`).join(' '),
    CLUSTERS: clusters.length,
    'ROUNDED(X)': clusters.flatMap((fields, cluster) => fields.map((field) => `X(s${field}, ${cluster})`)).join(' '),
  };
}

function prelude({ code, skeleton, bounds, constants, access }: Variant): string {
  const { body, kernel } = code;
  const style = { dialect: CUDA, calledNodes: code.calledNodes };
  const raises = kernel.raises !== undefined;
  const tables = ('tables' in kernel && kernel.tables) || [];
  const folds = 'combine' in body;
  const macros = {
    ...bounds,
    ...constants,
    LONG_OPERATOR: code.long,
    READS_INDEX: code.readsIndex,
    RAISES: raises,
    'INPUTS(X)': columnList('x', code.inputs, access),
    // Bits are written as whole words.
    'OUTPUTS(X)': columnList('r', skeleton === 'ballot' ? ['u32'] : code.outputs, access?.slice(code.inputs.length)),
    ...(folds && stateMacros(body)),
  };
  const members = folds ? foldMembers(body, style, raises) : itemMembers(body, style, raises, LEADING_FIELDS[skeleton]);
  return [
    ...Object.entries(macros).map(([name, value]) => `#define ${name} ${typeof value === 'boolean' ? +value : value}`),
    '',
    printStruct('Operator', [
      `u32 params[${code.paramWords}];`,
      ...tables.map((storage, i) => `const ${storage}* table${i};`),
      ...members,
    ]),
    ...(folds ? ['using State = Operator::State;'] : []),
    'using Result = Operator::Result;\n',
  ].join('\n');
}

export function unitOf(variant: Variant): CompileUnit {
  const { skeleton } = variant;
  const body = inNamespace(prelude(variant), ...COMMON_FILES, ...SKELETONS[skeleton]);
  return {
    source: `#define UPSWEEP_1D_BLOCKS\n#define UPSWEEP_SIZED_BLOCKS\n${library()}${body}`,
    names: [skeleton, ...(HELPER_KERNELS[skeleton] ?? [])].map((name) => `upsweep::${name}`),
    // The IR rounds after each operation, and NVRTC would take generic lambdas for host code.
    flags: ['--fmad=false', '--device-as-default-execution-space'],
  };
}
