// A whole unit: the building blocks, a generated prelude, and one skeleton.
import { type FoldKernel, type KernelOperator, roundingGroups, type Storage } from '@upsweep/core/backend';
import type { Code } from './code';
import type { CompileUnit } from '../runtime';
import { CUDA, HASTY_CUDA } from './dialect';
import { inNamespace, library } from './library';
import { clockMembers, foldMembers, itemMembers, printStruct, quantileMembers, runMembers } from './operator';
import { COMMON_FILES, HELPER_KERNELS, LEADING_FIELDS, type Skeleton, SKELETONS, VARYING_COUNTS } from './skeletons';

/** See `Access` in `column.cu`. */
export type Access = 'ALIGNED' | 'LOOSE' | 'BROADCAST';

/** See `spaced-column.cu`. */
export type Spacing = 'Dense' | 'Spaced' | 'Repeated';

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
  /** Likewise. Without it, all are `Dense`. */
  readonly spacings?: readonly Spacing[];
}

export function keyOf({ code, skeleton, bounds, constants, access = [], spacings }: Variant): string {
  let key = `${code.id} ${skeleton} ${bounds.THREADS},${bounds.MIN_BLOCKS}`;
  for (const name in constants) key += `,${+constants[name]!}`;
  for (const kind of access) key += kind[0];
  return spacings ? `${key} ${spacings.map((spacing) => spacing[0]).join('')}` : key;
}

/** `first` is the number of the first of these among all the variant's columns. */
function columnList(
  { access, spacings }: Variant,
  prefix: string,
  storages: readonly Storage[],
  first: number,
): string {
  const entries = storages.map((storage, i) => {
    const spacing = spacings?.[first + i] ?? 'Dense';
    const type = storage === 'bit' ? 'Bit' : spacing === 'Dense' ? storage : `${spacing}<${storage}>`;
    return `X(${prefix}${i}, ${type}, ${access?.[first + i] ?? 'LOOSE'})`;
  });
  return entries.join(' ');
}

function stateMacros(operator: KernelOperator, gapless: boolean): Record<string, string | number | boolean> {
  const groups = roundingGroups(operator).map(({ fields, isSum }) => ({ fields, isSum: isSum && !gapless }));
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

function prelude(variant: Variant): string {
  const { code, skeleton, bounds, constants } = variant;
  const { body, kernel } = code;
  const style = {
    dialect: CUDA,
    calledNodes: code.calledNodes,
    callsCombine: code.callsCombine,
    countsVary: VARYING_COUNTS.includes(skeleton),
  };
  const raises = kernel.raises !== undefined;
  const tables = ('tables' in kernel && kernel.tables) || [];
  const folds = 'combine' in body;
  const macros = {
    ...bounds,
    ...constants,
    LONG_OPERATOR: code.long,
    READS_INDEX: code.readsIndex,
    RAISES: raises,
    'INPUTS(X)': columnList(variant, 'x', code.inputs, 0),
    // Bits are written as whole words.
    'OUTPUTS(X)': columnList(variant, 'r', skeleton === 'ballot' ? ['u32'] : code.outputs, code.inputs.length),
    ...(folds && stateMacros(body, !!constants.GAPLESS)),
  };
  const hasty = constants.HASTY ? (kernel as FoldKernel).hasty!.operator : undefined;
  const params = `u32 params[${code.paramWords}];`;
  const members = code.quantile
    ? quantileMembers(code.quantile, style, raises)
    : folds
      ? [...foldMembers(body, style, raises), ...runMembers(body, style)]
      : itemMembers(body, style, raises, LEADING_FIELDS[skeleton]);
  return [
    ...Object.entries(macros).map(([name, value]) => `#define ${name} ${typeof value === 'boolean' ? +value : value}`),
    '',
    printStruct('Operator', [
      params,
      ...tables.map((storage, i) => `const ${storage}* table${i};`),
      ...members,
      ...('clock' in kernel && kernel.clock ? clockMembers(kernel.clock, style) : []),
    ]),
    ...(hasty
      ? [
          printStruct('Hasty', [
            params,
            ...foldMembers(hasty, { ...style, finishing: HASTY_CUDA }, true),
            ...runMembers(hasty, style),
          ]),
        ]
      : []),
    ...(folds ? ['using State = Operator::State;'] : []),
    'using Result = Operator::Result;\n',
  ].join('\n');
}

export function unitOf(variant: Variant): CompileUnit {
  const { skeleton } = variant;
  const body = inNamespace(prelude(variant), ...COMMON_FILES, ...SKELETONS[skeleton]);
  const switches = ['1D_BLOCKS', 'SIZED_BLOCKS', ...(variant.code.long ? ['SHORT_CODE'] : [])];
  return {
    source: `${switches.map((name) => `#define UPSWEEP_${name}\n`).join('')}${library()}${body}`,
    names: [skeleton, ...(HELPER_KERNELS[skeleton] ?? [])].map((name) => `upsweep::${name}`),
    // The IR rounds after each operation, and NVRTC would take generic lambdas for host code.
    flags: ['--fmad=false', '--device-as-default-execution-space', '--minimal'],
  };
}
