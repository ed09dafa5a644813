// Gives each column of a launch a binding, and prints the functions that load and store it.
// A buffer cannot be bound both read-only and writable, and writable ranges must not overlap, so views share bindings.
import { extentOf, itemBytes, loadedType, type Storage, unsupported } from '@upsweep/core/backend';
import { type Backing, type Column, type Launch, roundUp } from '../planners/planner';
import { wgslType } from './dialect';

export interface Binding {
  readonly buffer: Backing;
  start: number;
  end: number;
  writable: boolean;
  /** Parts of words are stored by atomics, which leave the rest of the word to whoever owns it. */
  atomic: boolean;
  /** The words of an element: 4 if a column has `quads`, and 2 if all have 64 bits. Neither has atomics. */
  width: 1 | 2 | 4;
}

export interface BoundColumn {
  readonly name: string;
  readonly column: Column;
  readonly access: 'reads' | 'writes' | 'atomics';
  readonly binding: number;
}

export interface BindingTable {
  readonly bindings: readonly Binding[];
  readonly columns: readonly BoundColumn[];
}

/** The uniform buffers `args` and `params` come first. */
export const FIRST_STORAGE_BINDING = 2;

export function rangeOf(column: Column, alignment: number): { start: number; end: number } {
  const bytes = itemBytes(column.storage);
  return {
    start: Math.floor((column.offset * bytes) / alignment) * alignment,
    end: roundUp((column.offset + extentOf(column)) * bytes, 4),
  };
}

/** The fewest bindings that cover the columns, or nothing if overlapping writable ranges do not fit one. */
export function coverColumns(
  columns: readonly Column[],
  isWritten: (column: Column) => boolean,
  limits: GPUSupportedLimits,
): Binding[] | undefined {
  const bindings: Binding[] = [];
  for (const buffer of new Set(columns.map((column) => column.buffer))) {
    const own = columns.filter((column) => column.buffer === buffer);
    const writable = own.some(isWritten);
    const ranges = own
      .map((column) => ({
        ...rangeOf(column, limits.minStorageBufferOffsetAlignment),
        buffer,
        writable,
        atomic: false,
        width: 1 as const,
      }))
      .sort((a, b) => a.start - b.start);
    const needed = joinRanges(ranges, (last, next) => writable && next.start < last.end);
    if (needed.some(({ start, end }) => end - start > limits.maxStorageBufferBindingSize)) return undefined;
    bindings.push(...joinRanges(needed, (last, next) => next.end - last.start <= limits.maxStorageBufferBindingSize));
  }
  return bindings;
}

function joinRanges(ranges: readonly Binding[], joins: (last: Binding, next: Binding) => boolean): Binding[] {
  const joined: Binding[] = [];
  for (const range of ranges) {
    const last = joined.at(-1);
    if (last && joins(last, range)) last.end = Math.max(last.end, range.end);
    else joined.push(range);
  }
  return joined;
}

export function bindColumns(launch: Launch, limits: GPUSupportedLimits): BindingTable {
  const named = (['reads', 'writes', 'atomics'] as const).flatMap((access) =>
    Object.entries(launch[access] ?? {}).map(([name, column]) => ({ name, column, access })),
  );
  const bindings = coverColumns(
    named.map(({ column }) => column),
    (column) => named.some((other) => other.column === column && other.access !== 'reads'),
    limits,
  );
  if (!bindings) {
    throw unsupported(
      `This call has to bind more than ${limits.maxStorageBufferBindingSize} bytes of one buffer at once, which is ` +
        'all that this WebGPU device allows. Give each result an array of its own, or work on a part at a time.',
    );
  }
  if (bindings.length > limits.maxStorageBuffersPerShaderStage) {
    throw unsupported(
      `This call has to bind ${bindings.length} buffers for its columns and scratch memory, but this WebGPU device ` +
        `binds ${limits.maxStorageBuffersPerShaderStage}. Use fewer columns, or views of one array.`,
    );
  }
  const columns = named.map((entry) => {
    const { start, end } = rangeOf(entry.column, limits.minStorageBufferOffsetAlignment);
    const binding = bindings.findIndex((b) => b.buffer === entry.column.buffer && b.start <= start && end <= b.end);
    const storesParts = entry.access === 'writes' && itemBytes(entry.column.storage) < 4;
    bindings[binding]!.atomic ||= storesParts || entry.access === 'atomics';
    return { ...entry, binding };
  });
  bindings.forEach((binding, n) => {
    const own = columns.filter((bound) => bound.binding === n).map(({ column }) => column);
    if (own.some(({ quads }) => quads)) binding.width = 4;
    else if (own.every(({ storage }) => itemBytes(storage) === 8)) binding.width = 2;
    binding.end = roundUp(binding.end, 4 * binding.width);
  });
  return { bindings, columns };
}

/** Where each column starts in its binding: a word, and for narrow items how many of them precede it there. Also its stride. */
export function columnArgs({ bindings, columns }: BindingTable): Record<string, number> {
  const args: Record<string, number> = {};
  for (const { name, column, binding } of columns) {
    const perWord = 4 / itemBytes(column.storage);
    args[`${name}_word`] = Math.floor(column.offset / perWord) - bindings[binding]!.start / 4;
    if (perWord > 1) args[`${name}_part`] = column.offset % perWord;
    if (column.stride !== undefined) args[`${name}_stride`] = column.stride;
  }
  return args;
}

/** All that `printBindings` depends on, beside the names of the `columnArgs`. */
export function tableKey({ bindings, columns }: BindingTable): string {
  const kinds = bindings.map(({ writable, atomic }) => Number(writable) + Number(atomic));
  return `${kinds} ${columns.map(({ name, column, access, binding }) => name + column.storage + access + binding + column.quads)}`;
}

function printColumn({ name, column, access, binding }: BoundColumn, { atomic, width }: Binding): string {
  const place = column.stride === undefined ? 'i' : `i * args.${name}_stride`;
  const word = (at: string): string => {
    const index = `args.${name}_word + ${at}`;
    return width === 4 ? `buffer${binding}[(${index}) / 4u][(${index}) % 4u]` : `buffer${binding}[${index}]`;
  };
  const load = (at: string): string => (atomic ? `atomicLoad(&${word(at)})` : word(at));
  const store = (at: string, bits: string): string =>
    atomic ? `atomicStore(&${word(at)}, ${bits});` : `${word(at)} = ${bits};`;
  const pair = `buffer${binding}[args.${name}_word / 2u + ${place}]`;
  const [loads, stores] =
    width === 2
      ? [`return ${pair};`, `${pair} = bits;`]
      : accessBodies(column.storage, place, `args.${name}_part`, word, load, store);
  const type = wgslType(loadedType(column.storage));

  const functions = [`fn load_${name}(i: u32) -> ${type} { ${loads} }`];
  if (access !== 'reads') {
    functions.push(`fn store_${name}(i: u32, bits: ${itemBytes(column.storage) > 4 ? type : 'u32'}) { ${stores} }`);
  }
  if (column.quads) {
    const quad = `buffer${binding}[args.${name}_word / 4u + i]`;
    functions.push(`fn load_quad_${name}(i: u32) -> vec4u { return ${quad}; }`);
    if (access !== 'reads') functions.push(`fn store_quad_${name}(i: u32, words: vec4u) { ${quad} = words; }`);
  }
  if (access === 'atomics') {
    functions.push(
      `fn add_${name}(i: u32, value: u32) -> u32 { return atomicAdd(&${word(place)}, value); }`,
      ...(['min', 'max'] as const).map(
        (extreme) => `fn ${extreme}_${name}(i: u32, value: u32) { ${meetBody(extreme, column.storage, word(place))} }`,
      ),
    );
  }
  return functions.join('\n');
}

/** Buffers are bound as `u32`, so a signed word is exchanged until it is no longer beaten. */
function meetBody(extreme: 'min' | 'max', storage: Storage, word: string): string {
  if (storage === 'u32') return `atomic${extreme === 'min' ? 'Min' : 'Max'}(&${word}, value);`;
  const exchange = `let met = atomicCompareExchangeWeak(&${word}, held, value); held = select(met.old_value, value, met.exchanged);`;
  return `var held = atomicLoad(&${word}); while ${extreme}(i32(held), i32(value)) != i32(held) { ${exchange} }`;
}

function accessBodies(
  storage: Storage,
  place: string,
  firstPart: string,
  word: (at: string) => string,
  load: (at: string) => string,
  store: (at: string, bits: string) => string,
): [load: string, store: string] {
  const bits = itemBytes(storage) * 8;
  const type = loadedType(storage);
  if (bits === 32) return [`return bitcast<${type}>(${load(place)});`, store(place, 'bits')];
  if (bits === 64) {
    const [low, high] = [`2u * ${place}`, `2u * ${place} + 1u`];
    return [`return vec2u(${load(low)}, ${load(high)});`, `${store(low, 'bits.x')} ${store(high, 'bits.y')}`];
  }
  const perWord = 32 / bits;
  const locate = `let part = ${firstPart} + ${place}; let at = part / ${perWord}u; let shift = part % ${perWord}u * ${bits}u;`;
  return [
    `${locate} return extractBits(bitcast<${type}>(${load('at')}), shift, ${bits}u);`,
    `${locate} atomicXor(&${word('at')}, (${load('at')} ^ (bits << shift)) & (${2 ** bits - 1}u << shift));`,
  ];
}

export function printBindings({ bindings, columns }: BindingTable): string {
  const declarations = bindings.map(
    ({ writable, atomic, width }, n) =>
      `@group(0) @binding(${FIRST_STORAGE_BINDING + n}) var<storage, ${writable ? 'read_write' : 'read'}> ` +
      `buffer${n}: array<${atomic ? 'atomic<u32>' : width > 1 ? `vec${width}u` : 'u32'}>;`,
  );
  return [...declarations, ...columns.map((bound) => printColumn(bound, bindings[bound.binding]!))].join('\n');
}
