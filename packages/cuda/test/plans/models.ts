// Kernels written straight in the IR, each beside the same thing in plain JS. Every item's value depends on its
// index and its position, and a result on the number of items and, for the hash, on their order.
import type { Fn, FoldKernel, ItemKernel, Node, Operation, Storage, ValueType, Window } from '@upsweep/core/backend';

type Emit = (node: Node) => number;
type Apply = (op: Operation, a: number, b: number, type?: ValueType) => number;

function fn(arity: number, body: (inputs: number[], apply: Apply, emit: Emit) => number[], own: ValueType = 'u32'): Fn {
  const nodes: Node[] = [];
  const emit: Emit = (node) => nodes.push(node) - 1;
  const inputs = Array.from({ length: arity }, (_, slot) => emit({ op: 'input', type: own, slot }));
  const outputs = body(inputs, (op, a, b, type = own) => emit({ op, type, args: [a, b] }), emit);
  return { inputs: inputs.map(() => own), nodes, outputs };
}

const constant = (value: number): Node => ({ op: 'const', type: 'u32', value });
const INDEX: Node = { op: 'index', type: 'u32' };

/** Kernels that raise give the complement of each result as its fault, so that a spare lane's 0 would stand out. */
const raises = (code: number): Error => new Error(`Fault ${code}`);
const withFault = (result: number, apply: Apply, emit: Emit): number[] => [
  result,
  apply('xor', result, emit(constant(0xffff_ffff))),
];

/** How far a window of a pool hangs over either end, from parameters that `overhangParams` gives. */
function overhang(apply: Apply, emit: Emit): number {
  const [stride, first, last] = [0, 1, 2].map((word) => emit({ op: 'param', type: 'u32', word }));
  const start = apply('mul', emit(INDEX), stride!);
  return apply('sub', start, apply('min', apply('max', start, first!), last!));
}

export function overhangParams({ size, stride, dilation, before }: Window, length: number): number[] {
  return [stride, before, Math.max(0, before + length - 1 - (size - 1) * dilation)];
}

/** What `overhang` computes. */
export function overhangOf(result: number, [stride, first, last]: number[]): number {
  return result * stride! - Math.min(Math.max(result * stride!, first!), last!);
}

function mixed(inputs: number[], apply: Apply, emit: Emit): number {
  const places = apply('add', apply('mul', emit(INDEX), emit(constant(77))), emit({ op: 'position', type: 'u32' }));
  return inputs.reduce((sum, input) => apply('add', sum, input), places);
}

/** What `mixed` computes. */
export function mix(values: number[], index: number, position: number): number {
  return values.reduce((sum, value) => sum + value, Math.imul(index, 77) + position) >>> 0;
}

export interface Fold {
  kernel(pools: boolean): FoldKernel;
  /** Adds a mixed item to a result. A pool's result also has its overhang added. */
  step(running: number, item: number): number;
}

/** A polynomial hash of words and a mask column: it does not commute. */
export const hash: Fold = {
  step: (running, item) => (Math.imul(running, 31) + item) >>> 0,
  kernel: (pools) => ({
    key: `hash ${pools}`,
    inputs: ['u32', 'bit'],
    outputs: ['u32'],
    paramWords: 3,
    raises,
    operator: {
      state: ['u32', 'u32'],
      identity: [1, 0],
      commutative: false,
      lift: fn(2, (inputs, apply, emit) => [emit(constant(31)), mixed(inputs, apply, emit)]),
      combine: fn(4, ([a, b, c, d], apply) => [apply('mul', a!, c!), apply('add', apply('mul', b!, c!), d!)]),
      finish: fn(2, ([, value], apply, emit) =>
        withFault(pools ? apply('add', value!, overhang(apply, emit)) : value!, apply, emit),
      ),
    },
  }),
};

const clock = fn(1, ([time], apply, emit) => {
  const reach = emit({ op: 'convert', type: 'u32', args: [emit({ op: 'input', type: 'u64', slot: 1 })] });
  return [time!, apply('sub', time!, apply('min', time!, reach))];
});

/** `hash` over `u32` times. Its items are mixed with their position as their index. */
export const timedHash: FoldKernel = {
  ...hash.kernel(false),
  key: 'timed hash',
  clock: { ...clock, inputs: ['u32', 'u64'] },
};

/** A sum of bytes that is stored in 16 bits. */
export const sum: Fold = {
  step: (running, item) => (running + item) >>> 0,
  kernel: (pools) => ({
    key: `sum ${pools}`,
    inputs: ['u8'],
    outputs: ['u16'],
    paramWords: 3,
    operator: {
      state: ['u32'],
      identity: [0],
      commutative: true,
      lift: fn(1, (inputs, apply, emit) => [mixed(inputs, apply, emit)]),
      combine: fn(2, ([a, b], apply) => [apply('add', a!, b!)]),
      finish: fn(1, ([value], apply, emit) => [pools ? apply('add', value!, overhang(apply, emit)) : value!]),
    },
  }),
};

/** `hash` of a word and its group. With `rounds`, a float in the state makes the kernel keep its chains short. */
export function groupedHash(groups: Storage, rounds: boolean): FoldKernel {
  const { operator } = hash.kernel(false);
  const loaded = groups[0] === 'i' ? 'i32' : 'u32';
  const lift = fn(1, (inputs, apply, emit) => [
    emit(constant(31)),
    mixed(inputs, apply, emit),
    emit(rounds ? { op: 'const', type: 'f32', value: 1 } : constant(1)),
  ]);
  const count = rounds ? 'f32' : 'u32';
  const state = ['u32', 'u32', count] as const;
  const combine = fn(5, ([a, b, , c, d], apply, emit) => [
    apply('mul', a!, c!),
    apply('add', apply('mul', b!, c!), d!),
    apply('add', emit({ op: 'input', type: count, slot: 2 }), emit({ op: 'input', type: count, slot: 5 }), count),
  ]);
  return {
    key: `grouped hash ${groups} ${rounds}`,
    inputs: ['u32', groups],
    outputs: ['u32'],
    paramWords: 0,
    raises,
    operator: {
      state,
      identity: [1, 0, 0],
      commutative: false,
      lift: { ...lift, inputs: ['u32', loaded] },
      combine: { ...combine, inputs: [...state, ...state] },
      finish: { ...operator.finish, inputs: state },
    },
  };
}

const ITEM_INPUTS: Storage[] = ['u32', 'u16'];

export function mapping(output: Storage): ItemKernel {
  const item = fn(2, (inputs, apply, emit) => [mixed(inputs, apply, emit)]);
  return { key: `mapping ${output}`, inputs: ITEM_INPUTS, outputs: [output], paramWords: 0, item };
}

/** Passes the items that mix to less than the first parameter, and with `keeps` also gives what they mix to. */
export function below(keeps: boolean): ItemKernel {
  const item = fn(2, (inputs, apply, emit) => {
    const value = mixed(inputs, apply, emit);
    const passes = apply('lt', value, emit({ op: 'param', type: 'u32', word: 0 }), 'bool');
    return keeps ? [passes, ...withFault(value, apply, emit)] : [passes];
  });
  return {
    key: `below ${keeps}`,
    inputs: ITEM_INPUTS,
    outputs: ['u32'],
    paramWords: 1,
    item,
    ...(keeps && { raises }),
  };
}

/** Gives an item's first input as its place, and as its value the item of a table of bytes that its second one names. */
export const placing: ItemKernel = {
  key: 'placing',
  inputs: ['u32', 'u16'],
  outputs: ['u32', 'i32'],
  tables: ['u8'],
  paramWords: 0,
  item: fn(2, ([place, key], apply, emit) => {
    const loaded = emit({ op: 'load', type: 'u32', table: 0, args: [key!] });
    const value = apply('mul', loaded, emit(constant(0x0101_0101)));
    return [place!, value, emit({ op: 'bitcast', type: 'i32', args: [value] })];
  }),
};

/** A plain sum of one type. With `scaled`, its combine hides that, so that it rounds like any other operator. */
export function plainSum(type: 'i32' | 'u32' | 'f32', scaled = false): FoldKernel {
  const same = fn(1, (inputs) => inputs, type);
  const add = ([a, b]: number[], apply: Apply, emit: Emit): number[] => [
    apply('add', scaled ? apply('mul', a!, emit({ op: 'const', type, value: 1 })) : a!, b!),
  ];
  return {
    key: `plain sum ${type} ${scaled}`,
    inputs: [type],
    outputs: [type],
    paramWords: 0,
    operator: { state: [type], identity: [0], commutative: true, lift: same, combine: fn(2, add, type), finish: same },
  };
}

/** A checked sum, of which a scan only runs the hint. */
export function checkedSum(type: 'i32' | 'u32'): FoldKernel {
  return { ...plainSum(type), key: `checked sum ${type}`, raises, wrapping: plainSum(type) };
}
