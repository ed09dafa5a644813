// Each operation of the IR, on packs.
import type { NumberType, Operation, ValueType } from '@upsweep/core/backend';
import { type Expr, instr } from '../wasm/code';
import {
  choose,
  constant,
  EVENS,
  fromLanes,
  isConstant,
  isFloat,
  laneOf,
  type Pack,
  resizeMask,
  shapeOf,
  shuffleWords,
  vector,
  vectorsIn,
} from './pack';

const signOf = (type: ValueType): string => (type[0] === 'u' ? '_u' : '_s');
const scalarOf = (type: NumberType): string => shapeOf(type).slice(0, 3);
const integer = (type: NumberType, value: number): Pack => constant(type, vectorsIn(type) > 1 ? BigInt(value) : value);

function each(op: string, ...args: Pack[]): Pack {
  return args[0]!.map((_, half) => vector(op, ...args.map((arg) => arg[half]!)));
}

function eachLane(op: string, type: NumberType, from: NumberType, ...args: Pack[]): Pack {
  return fromLanes(type, (lane) => instr(op, ...args.map((arg) => laneOf(arg, from, lane))));
}

function compare(op: Operation, type: NumberType, a: Pack, b: Pack): Pack {
  const name = `${shapeOf(type)}.${op}`;
  if (isFloat(type) || op === 'eq' || op === 'ne') return each(name, a, b);
  if (type !== 'u64') return each(name + signOf(type), a, b);
  const signBit = constant(type, 1n << 63n);
  return each(`${name}_s`, each('v128.xor', a, signBit), each('v128.xor', b, signBit));
}

/** WebAssembly traps on a zero divisor and on overflow, so those lanes divide by 1 and are mended afterwards. */
function divideIntegers(type: NumberType, a: Pack, b: Pack): Pack {
  const byZero = compare('eq', type, b, integer(type, 0));
  let [dividend, unsafe] = [a, byZero];
  if (type[0] === 'i') {
    const byMinusOne = compare('eq', type, b, integer(type, -1));
    dividend = choose(byMinusOne, each(`${shapeOf(type)}.neg`, a), a);
    unsafe = each('v128.or', byZero, byMinusOne);
  }
  const divisor = choose(unsafe, integer(type, 1), b);
  const quotient = eachLane(`${scalarOf(type)}.div${signOf(type)}`, type, type, dividend, divisor);
  return choose(byZero, integer(type, 0), quotient);
}

/** Each half becomes the low digits of a float, and their sum rounds once. No vector instruction does this. */
function toDoubles(from: NumberType, value: Pack): Pack {
  // Flipping the sign bit adds this much.
  const bias = from === 'i64' ? 2 ** 63 : 0;
  const high = value.map((half) => vector('i64x2.shr_u', half, 32));
  const low = each('v128.and', value, constant('u64', 0xffff_ffffn));
  const upper = each('v128.xor', high, constant('f64', 2 ** 84 + bias));
  const lower = each('v128.or', low, constant('f64', 2 ** 52));
  return each('f64x2.add', each('f64x2.sub', upper, constant('f64', 2 ** 84 + bias + 2 ** 52)), lower);
}

function convert(type: NumberType, from: NumberType, value: Pack): Pack {
  const [first, second] = value as [Expr, Expr];
  const widen = (op: string): Pack => [vector(op, first), vector(op, shuffleWords(first, first, [2, 3, 2, 3]))];
  const narrow = (op: string): Pack => [shuffleWords(vector(op, first), vector(op, second), [0, 1, 4, 5])];
  switch (`${scalarOf(from)} ${scalarOf(type)}`) {
    case 'i32 i64':
      return ['low', 'high'].map((half) => vector(`i64x2.extend_${half}_i32x4${signOf(from)}`, first));
    case 'i64 i32':
      return [shuffleWords(first, second, EVENS)];
    case 'i32 f32':
      return each(`f32x4.convert_i32x4${signOf(from)}`, value);
    case 'f32 i32':
      return each(`i32x4.trunc_sat_f32x4${signOf(type)}`, value);
    case 'i32 f64':
      return widen(`f64x2.convert_low_i32x4${signOf(from)}`);
    case 'f64 i32':
      return narrow(`i32x4.trunc_sat_f64x2${signOf(type)}_zero`);
    case 'f32 f64':
      return widen('f64x2.promote_low_f32x4');
    case 'f64 f32':
      return narrow('f32x4.demote_f64x2_zero');
    case 'i64 f64':
      return toDoubles(from, value);
    case 'i64 f32':
      return eachLane(`${type}.convert_i64${signOf(from)}`, type, from, value);
    case 'f32 i64':
    case 'f64 i64':
      return eachLane(`i64.trunc_sat_${from}${signOf(type)}`, type, from, value);
    default:
      return value;
  }
}

/** Masks meet in the narrowest width among them. */
function alike(packs: readonly Pack[]): Pack[] {
  const vectors = Math.min(...packs.map((pack) => pack.length));
  return packs.map((pack) => resizeMask(pack, vectors));
}

/**
 * `type` is the type of the result and `from` that of the last argument. `uniform` says that the last argument is the
 * same in all lanes. `exp` and `log` must have been lowered.
 */
export function operate(op: Operation, type: ValueType, from: ValueType, args: Pack[], uniform: boolean): Pack {
  const [a, b] = args as [Pack, Pack];
  const number = from as NumberType;
  const name = `${shapeOf(number)}.${op}`;
  if ((op === 'add' || op === 'mul') && isFloat(type)) {
    // A lifted item or an identity is mostly constants, and these two change no number.
    const [neutral] = constant(type, op === 'add' ? -0 : 1);
    const isNeutral = (pack: Pack): boolean => pack.every((half) => isConstant(half, neutral!));
    if (isNeutral(a) || isNeutral(b)) return isNeutral(a) ? b : a;
  }
  switch (op) {
    case 'and':
    case 'or':
    case 'xor':
    case 'not':
      return each(`v128.${op}`, ...alike(args));
    case 'select':
      return choose(a, ...(alike(args.slice(1)) as [Pack, Pack]));
    case 'bitcast':
      return a;
    case 'convert':
      return convert(type as NumberType, number, a);
    case 'isNaN':
      return compare('ne', number, a, a);
    case 'lt':
    case 'le':
    case 'eq':
    case 'ne':
      return compare(op, number, a, b);
    case 'shl':
    case 'shr': {
      const suffix = op === 'shr' ? signOf(type) : '';
      if (!uniform) return eachLane(`${scalarOf(number)}.${op}${suffix}`, number, number, a, b);
      const count = b[0]!.op === 'v128.const' ? b[0]!.immediates[0]! : laneOf([b[0]!], 'i32', 0);
      return a.map((half) => vector(name + suffix, half, count));
    }
    case 'min':
    case 'max':
      if (isFloat(type)) return each(name, a, b);
      if (a.length === 1) return each(name + signOf(type), a, b);
      return choose(op === 'min' ? compare('lt', number, a, b) : compare('lt', number, b, a), a, b);
    case 'div':
      return isFloat(type) ? each(name, a, b) : divideIntegers(number, a, b);
    case 'abs':
      return type[0] === 'u' ? a : each(name, a);
    default:
      return each(name, ...args);
  }
}

/**
 * Which NaN comes out of arithmetic depends on the order that the engine gives the operands, and that changes when it
 * optimises a function in the background. One NaN for all keeps the bits of results repeatable.
 */
export function withOneNaN(type: NumberType, value: Pack): Pack {
  return choose(compare('eq', type, value, value), value, constant(type, NaN));
}

/** A test that is cheaper than mending each pack: a NaN among them makes their sum one. */
export function mayHoldNaN(type: NumberType, packs: readonly Pack[]): Expr {
  const sum = packs.flat().reduce((a, b) => vector(`${shapeOf(type)}.add`, a, b));
  return instr('i32x4.bitmask', instr(`${shapeOf(type)}.ne`, sum, sum));
}
