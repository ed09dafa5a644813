// The binary codes of WebAssembly instructions, by their names in the text format.

const COMPARISONS = 'eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u';
const ARITHMETIC = 'clz ctz popcnt add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u';
const FLOAT_COMPARISONS = 'eq ne lt gt le ge';
const FLOAT_ARITHMETIC = 'abs neg - sqrt add sub mul div min max pmin pmax';
const LANES = 'extract_lane replace_lane';

/** Consecutive codes: the first one, what the names start with, and the names. A dash skips a code. */
type Run = readonly [first: number, stem: string, names: string];

const PLAIN: readonly Run[] = [
  [0x03, '', 'loop if else'],
  [0x0b, '', 'end - br_if - - call'],
  [0x1b, '', 'select'],
  [0x20, 'local.', 'get set'],
  [0x28, 'i32.', 'load - - - load8_s load8_u load16_s load16_u'],
  [0x29, 'i64.', 'load'],
  [0x36, 'i32.', 'store'],
  [0x37, 'i64.', 'store'],
  [0x41, 'i32.', 'const'],
  [0x42, 'i64.', 'const'],
  [0x46, 'i32.', COMPARISONS],
  [0x67, 'i32.', ARITHMETIC],
  [0x79, 'i64.', ARITHMETIC],
  [0xa7, 'i32.wrap_', 'i64'],
  [0xac, 'i64.extend_i32_', 's u'],
  [0xb4, 'f32.convert_i64_', 's u'],
  [0xb9, 'f64.convert_i64_', 's u'],
];

const SATURATING: readonly Run[] = [[4, 'i64.trunc_sat_', 'f32_s f32_u f64_s f64_u']];

const ATOMIC: readonly Run[] = [[0x48, 'i32.atomic.rmw.', 'cmpxchg']];

const SIMD: readonly Run[] = [
  [0, 'v128.', 'load - - load16x4_s load16x4_u - - - - load32_splat load64_splat store const'],
  [13, 'i8x16.', 'shuffle swizzle'],
  [17, '', 'i32x4.splat i64x2.splat f32x4.splat f64x2.splat'],
  [27, 'i32x4.', LANES],
  [29, 'i64x2.', LANES],
  [31, 'f32x4.', LANES],
  [33, 'f64x2.', LANES],
  [55, 'i32x4.', COMPARISONS],
  [65, 'f32x4.', FLOAT_COMPARISONS],
  [71, 'f64x2.', FLOAT_COMPARISONS],
  [77, 'v128.', 'not and andnot or xor bitselect any_true'],
  [86, 'v128.', 'load32_lane load64_lane store8_lane store16_lane store32_lane store64_lane load32_zero load64_zero'],
  [94, '', 'f32x4.demote_f64x2_zero f64x2.promote_low_f32x4'],
  [119, 'i8x16.', 'min_u - max_u'],
  [135, 'i16x8.extend_low_i8x16_', 's - u'],
  [160, 'i32x4.', 'abs neg - - bitmask - - extend_low_i16x8_s - extend_low_i16x8_u'],
  [171, 'i32x4.', 'shl shr_s shr_u add - - sub - - - mul min_s min_u max_s max_u'],
  [192, 'i64x2.', 'abs neg'],
  [199, 'i64x2.extend_', 'low_i32x4_s high_i32x4_s low_i32x4_u high_i32x4_u'],
  [203, 'i64x2.', 'shl shr_s shr_u add - - sub - - - mul eq ne lt_s gt_s le_s'],
  [224, 'f32x4.', FLOAT_ARITHMETIC],
  [236, 'f64x2.', FLOAT_ARITHMETIC],
  [248, 'i32x4.trunc_sat_', 'f32x4_s f32x4_u - - f64x2_s_zero f64x2_u_zero'],
  [250, 'f32x4.convert_i32x4_', 's u'],
  [254, 'f64x2.convert_low_i32x4_', 's u'],
];

/** An unsigned number in LEB128. */
export function unsigned(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}

/** A signed number in LEB128. */
export function signed(value: number): number[] {
  return value >= -64 && value < 64 ? [value & 127] : [(value & 127) | 128, ...signed(value >> 7)];
}

function tabulate(runs: readonly Run[], prefix?: number): [string, number[]][] {
  return runs.flatMap(([first, stem, names]) =>
    names
      .split(' ')
      .map((name, i): [string, number[]] => [stem + name, prefix ? [prefix, ...unsigned(first + i)] : [first + i]]),
  );
}

let opcodes: Map<string, number[]> | undefined;

export function opcodeOf(name: string): number[] {
  opcodes ??= new Map([
    ...tabulate(PLAIN),
    ...tabulate(SATURATING, 0xfc),
    ...tabulate(SIMD, 0xfd),
    ...tabulate(ATOMIC, 0xfe),
  ]);
  const code = opcodes.get(name);
  if (!code) throw new Error(`no instruction ${name}`);
  return code;
}
