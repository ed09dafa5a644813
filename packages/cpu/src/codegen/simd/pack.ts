// Packs: four values of one type, the unit that all generated code works on.
import { type NumberType, type Scalar, type ValueType, wordsOf } from '@upsweep/core/backend';
import { Expr, forRange, instr, local, type Operand, when } from '../wasm/code';

export const LANES = 4;

/** One vector of 32-bit lanes, or two of 64-bit lanes. A `bool` is all ones or all zeros, in lanes of either width. */
export type Pack = readonly Expr[];

const SHAPES = { i32: 'i32x4', u32: 'i32x4', f32: 'f32x4', i64: 'i64x2', u64: 'i64x2', f64: 'f64x2' } as const;

export const EVENS = [0, 2, 4, 6];
export const ODDS = [1, 3, 5, 7];

export function shapeOf(type: NumberType): string {
  return SHAPES[type];
}

export function vectorsIn(type: ValueType): number {
  return type.endsWith('64') ? 2 : 1;
}

export function isFloat(type: ValueType): boolean {
  return type[0] === 'f';
}

export function vector(op: string, ...operands: Operand[]): Expr {
  return local(instr(op, ...operands), 'v128');
}

export function words(...values: number[]): Expr {
  return new Expr('v128.const', [], values);
}

export function splat(value: Operand): Expr {
  return typeof value === 'number' ? words(value, value, value, value) : instr('i32x4.splat', value);
}

/** The lanes `first`, `first + step`, and so on. */
export function ramp(first: Operand, step: Operand = 1): Expr {
  const counting = words(0, 1, 2, 3);
  return instr('i32x4.add', splat(first), step === 1 ? counting : instr('i32x4.mul', splat(step), counting));
}

/** Which of the lanes numbered from `first` are below `count`, which is signed. */
export function firstLanes(count: Expr, first = 0): Pack {
  return [vector('i32x4.gt_s', splat(count), words(first, first + 1, first + 2, first + 3))];
}

export function constant(type: ValueType, value: Scalar): Pack {
  const [low, high = low] = type === 'bool' ? [value ? -1 : 0] : wordsOf(type, value);
  return Array<Expr>(vectorsIn(type)).fill(words(low!, high!, low!, high!));
}

export function shuffleBytes(a: Expr, b: Expr, bytes: readonly number[]): Expr {
  return local(new Expr('i8x16.shuffle', [a, b], bytes), 'v128');
}

/** Picks four of the eight 32-bit lanes of `a` and `b`. */
export function shuffleWords(a: Expr, b: Expr, lanes: readonly number[]): Expr {
  const bytes = lanes.flatMap((lane) => [0, 1, 2, 3].map((byte) => lane * 4 + byte));
  return shuffleBytes(a, b, bytes);
}

/** Picks four of the eight lanes of `a` and `b`. */
export function shuffle(a: Pack, b: Pack, lanes: readonly number[]): Pack {
  if (a.length === 1) return [shuffleWords(a[0]!, b[0]!, lanes)];
  const sources = [...a, ...b];
  return [lanes.slice(0, 2), lanes.slice(2)].map(([first, second]) => {
    const [low, high] = [(first! & 1) * 2, (second! & 1) * 2 + 4];
    return shuffleWords(sources[first! >> 1]!, sources[second! >> 1]!, [low, low + 1, high, high + 1]);
  });
}

/** Lane `l` of result `k` is lane `k` of pack `l`. */
export function transpose(packs: readonly Pack[]): Pack[] {
  const [a, b, c, d] = packs as [Pack, Pack, Pack, Pack];
  if (a.length > 1) return [0, 1, 2, 3].map((k) => [...pairOf(a, b, k), ...pairOf(c, d, k)]);
  const [ab, cd] = [joinWords(a[0]!, b[0]!), joinWords(c[0]!, d[0]!)];
  return [0, 1, 2, 3].map((k) => pairOf(ab, cd, k));
}

/** The `k`th 64 bits of `a` and of `b`, in one vector. */
function pairOf(a: Pack, b: Pack, k: number): Pack {
  return [shuffleWords(a[k >> 1]!, b[k >> 1]!, k & 1 ? [2, 3, 6, 7] : [0, 1, 4, 5])];
}

/** The low and the high words of 64-bit lanes. */
export function splitWords([a, b]: Pack): [low: Expr, high: Expr] {
  return [shuffleWords(a!, b!, EVENS), shuffleWords(a!, b!, ODDS)];
}

export function joinWords(low: Expr, high: Expr): Pack {
  return [shuffleWords(low, high, [0, 4, 1, 5]), shuffleWords(low, high, [2, 6, 3, 7])];
}

/** A mask in lanes as wide as those of a pack of `vectors` vectors. */
export function resizeMask(mask: Pack, vectors: number): Pack {
  if (mask.length === vectors) return mask;
  return vectors === 1 ? [shuffleWords(mask[0]!, mask[1]!, EVENS)] : joinWords(mask[0]!, mask[0]!);
}

/** Whether it is a constant with the bits of `value`, which is one too. */
export function isConstant({ op, immediates }: Expr, value: Expr): boolean {
  return op === 'v128.const' && op === value.op && immediates.every((word, at) => !(word ^ value.immediates[at]!));
}

const isZero = (value: Expr): boolean => isConstant(value, splat(0));

export function choose(mask: Pack, yes: Pack, no: Pack): Pack {
  return resizeMask(mask, yes.length).map((bits, half) => {
    const [a, b] = [yes[half]!, no[half]!];
    if (a === b || isConstant(a, b)) return a;
    if (isZero(b)) return isConstant(a, splat(-1)) ? bits : vector('v128.and', a, bits);
    return isZero(a) ? vector('v128.andnot', b, bits) : vector('v128.bitselect', a, b, bits);
  });
}

/** Whether any lane of any of the masks is set. */
export function isAny(masks: Pack): Expr {
  return instr(
    'v128.any_true',
    masks.reduce((some, mask) => instr('v128.or', some, mask)),
  );
}

export function laneOf(pack: Pack, type: NumberType, lane: number): Expr {
  const perVector = LANES / pack.length;
  return new Expr(`${shapeOf(type)}.extract_lane`, [pack[Math.floor(lane / perVector)]!], [lane % perVector]);
}

/** The lanes of a pack of 32-bit integers. */
export function lanesOf(pack: Pack): Expr[] {
  return [0, 1, 2, 3].map((lane) => local(laneOf(pack, 'i32', lane)));
}

/** Builds a pack one lane at a time, for what has no vector instruction. */
export function fromLanes(type: NumberType, scalar: (lane: number) => Expr): Pack {
  const perVector = LANES / vectorsIn(type);
  return Array.from({ length: vectorsIn(type) }, (_, half) => {
    let built = instr(`${shapeOf(type)}.splat`, scalar(half * perVector));
    for (let lane = 1; lane < perVector; lane++) {
      built = new Expr(`${shapeOf(type)}.replace_lane`, [built, scalar(half * perVector + lane)], [lane]);
    }
    return local(built, 'v128');
  });
}

/** Cuts a flat list of vectors into packs of the given types. */
export function toPacks(types: readonly ValueType[], vectors: readonly Expr[]): Pack[] {
  let next = 0;
  return types.map((type) => vectors.slice(next, (next += vectorsIn(type))));
}

/** Visits the whole packs from `begin` up to `end`, and then what is left, with its count. */
export function forPacks(begin: Expr, end: Expr, visit: (position: Expr, count: Expr | typeof LANES) => void): void {
  const rest = local(end.sub(begin).and(LANES - 1));
  const wholeEnd = local(end.sub(rest));
  forRange(begin, wholeEnd, LANES, (position) => visit(position, LANES));
  when(rest, () => visit(wholeEnd, rest));
}
