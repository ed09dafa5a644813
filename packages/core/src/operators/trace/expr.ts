// The values that users' functions compute with. Each method checks its operands and records one operation.
// `types.ts` has their public faces.
import { bitsOf, checkDType, type DType, isFloat, widened } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import { floorDiv, mod } from '../../ir/math/division';
import { expm1, log1p, log2, tanh } from '../../ir/math/exponentials';
import { integerPow, log10, MAX_INTEGER_POWER, pow } from '../../ir/math/powers';
import { ceil, floor, round, sign, trunc } from '../../ir/math/rounding';
import { cast } from '../../ir/storage';
import * as t from '../../ir/term';
import type { NumberType } from '../../ir/types';
import { compareWithNumber, type Comparison, COMPARISONS } from './compare';
import { canHold, isNumeric, literal, noteOperation, watched } from './recording';

/** JS numbers that have met no typed value yet, as in `condition.select(1, 0)`. */
interface Loose {
  readonly numbers: ReadonlySet<number | bigint>;
  build(type: NumberType): t.Term;
}

/** How a number computes. */
type Kind = Pick<TracedNumber, 'type' | 'narrow'>;

type Binary = (left: t.Term, right: t.Term) => t.Term;

abstract class Traced {
  /** What messages call it. */
  get [Symbol.toStringTag](): string {
    return 'expression';
  }

  [Symbol.toPrimitive](): never {
    throw invalid(
      'An expression is not a JS number, so JS operators and Math cannot take it. ' +
        'Write v.gt(0) for v > 0, v.add(1) for v + 1, and v.sqrt() for Math.sqrt(v).',
    );
  }
}

export class TracedNumber extends Traced {
  /**
   * A `narrow` number is a `u32` made only of `u8` and `u16` values and of constants, which turns to `i32` where it has
   * to. `stored` is what a store of `dtype` takes, where that is not the value itself.
   */
  constructor(
    private readonly source: t.Term | Loose,
    readonly dtype: DType,
    readonly narrow = false,
    readonly stored?: t.Term,
  ) {
    super();
  }

  get type(): NumberType {
    return widened(this.dtype);
  }

  get loose(): Loose | undefined {
    return 'op' in this.source ? undefined : this.source;
  }

  get term(): t.Term {
    return 'op' in this.source ? this.source : this.source.build(this.type);
  }

  add(other: unknown): TracedNumber {
    return combined(t.add, this, other, 'add');
  }
  sub(other: unknown): TracedNumber {
    return combined(t.sub, this, other, 'sub', true);
  }
  mul(other: unknown): TracedNumber {
    return combined(t.mul, this, other, 'mul');
  }
  div(other: unknown): TracedNumber {
    return combined(t.div, this, other, 'div');
  }
  floorDiv(other: unknown): TracedNumber {
    return combined(floorDiv, this, other, 'floorDiv');
  }
  mod(other: unknown): TracedNumber {
    return combined(mod, this, other, 'mod');
  }
  min(other: unknown): TracedNumber {
    return combined(t.min, this, other, 'min');
  }
  max(other: unknown): TracedNumber {
    return combined(t.max, this, other, 'max');
  }
  clamp(low: unknown, high: unknown): TracedNumber {
    return combined(t.min, combined(t.max, this, low, 'clamp'), high, 'clamp');
  }
  neg(): TracedNumber {
    return computed(t.unary('neg', this.narrow ? typedTerm(this, 'i32', 'The operand of neg()') : this.term));
  }
  abs(): TracedNumber {
    return computed(t.unary('abs', this.term), this.narrow);
  }
  sign(): TracedNumber {
    return computed(sign(this.term), this.narrow);
  }
  floor(): TracedNumber {
    return computed(floor(this.term), this.narrow);
  }
  ceil(): TracedNumber {
    return computed(ceil(this.term), this.narrow);
  }
  round(): TracedNumber {
    return computed(round(this.term), this.narrow);
  }
  trunc(): TracedNumber {
    return computed(trunc(this.term), this.narrow);
  }
  sqrt(): TracedNumber {
    return computed(t.unary('sqrt', this.#float('sqrt')));
  }
  exp(): TracedNumber {
    return computed(t.unary('exp', this.#float('exp')));
  }
  log(): TracedNumber {
    return computed(t.unary('log', this.#float('log')));
  }
  log2(): TracedNumber {
    return computed(log2(this.#float('log2')));
  }
  log10(): TracedNumber {
    return computed(log10(this.#float('log10')));
  }
  log1p(): TracedNumber {
    return computed(log1p(this.#float('log1p')));
  }
  expm1(): TracedNumber {
    return computed(expm1(this.#float('expm1')));
  }
  tanh(): TracedNumber {
    return computed(tanh(this.#float('tanh')));
  }
  pow(exponent: unknown): TracedNumber {
    if (isFloat(this.type) || (this.loose && exponent instanceof TracedNumber && isFloat(exponent.type))) {
      return combined(pow, this, exponent, 'pow');
    }
    if (isNumeric(exponent) && canHold('u32', exponent) && exponent <= MAX_INTEGER_POWER) {
      return computed(integerPow(this.term, literal('u32', exponent, 'The exponent')), this.narrow);
    }
    throw invalid(
      `pow() of ${this.type} takes a whole JS number from 0 to ${MAX_INTEGER_POWER}. ` +
        "For any other exponent, write x.to('f64').pow(y).",
    );
  }
  bitAnd(other: unknown): TracedNumber {
    return this.#bitwise(t.and, 'bitAnd', other);
  }
  bitOr(other: unknown): TracedNumber {
    return this.#bitwise(t.or, 'bitOr', other);
  }
  bitXor(other: unknown): TracedNumber {
    return this.#bitwise(t.xor, 'bitXor', other);
  }
  shl(count: unknown): TracedNumber {
    return this.#bitwise(t.shl, 'shl', this.#shiftCount(count));
  }
  shr(count: unknown): TracedNumber {
    return this.#bitwise(t.shr, 'shr', this.#shiftCount(count));
  }
  gt(other: unknown): TracedCondition {
    return this.#compare('gt', other);
  }
  ge(other: unknown): TracedCondition {
    return this.#compare('ge', other);
  }
  lt(other: unknown): TracedCondition {
    return this.#compare('lt', other);
  }
  le(other: unknown): TracedCondition {
    return this.#compare('le', other);
  }
  eq(other: unknown): TracedCondition {
    return this.#compare('eq', other);
  }
  ne(other: unknown): TracedCondition {
    return this.#compare('ne', other);
  }
  isNaN(): TracedCondition {
    const { term } = this;
    return new TracedCondition(isFloat(this.type) ? t.isNaN(term) : t.ne(term, term), this);
  }
  isFinite(): TracedCondition {
    const { term } = this;
    return new TracedCondition(isFloat(this.type) ? t.lt(t.unary('abs', term), Infinity) : t.eq(term, term), this);
  }

  to(name: unknown): TracedNumber {
    const dtype = checkDType(name, 'The argument of to()');
    const direct = this.loose && holdsAll(widened(dtype), this.loose.numbers);
    const { value, stored } = cast(direct ? this.loose!.build(widened(dtype)) : this.term, dtype);
    return new TracedNumber(noteOperation(value), dtype, isNarrow(dtype), stored);
  }

  reinterpret(name: unknown): TracedNumber {
    const dtype = checkDType(name, 'The argument of reinterpret()');
    if (bitsOf(dtype) !== bitsOf(this.type)) {
      throw invalid(`reinterpret() keeps the width, but ${this.type} and ${dtype} differ in it. Use to() to convert.`);
    }
    return computed(t.bitcast(this.term, widened(dtype)));
  }

  #float(method: string): t.Term {
    if (isFloat(this.type)) return this.term;
    throw invalid(`${method}() takes a float, not ${this.type}. Write x.to('f32').${method}().`);
  }

  #bitwise(build: Binary, method: string, other: unknown): TracedNumber {
    const result = combined(build, this, other, method);
    if (isFloat(result.type)) {
      throw invalid(`${method}() takes an integer, not ${result.type}. Use to('i32'), or reinterpret() for the bits.`);
    }
    return result;
  }

  /** A count may be of any integer type, and any integer. It has no say in the result's type. */
  #shiftCount(count: unknown): unknown {
    if (count instanceof TracedNumber && !isFloat(count.type)) {
      return new TracedNumber(count.to(this.type).term, this.type, this.narrow);
    }
    return typeof count === 'bigint' || Number.isInteger(count) ? BigInt(count as number) & 63n : count;
  }

  #compare(how: Comparison, other: unknown): TracedCondition {
    if (isNumeric(other)) return new TracedCondition(compareWithNumber(how, this.term, other), this);
    const { type, narrow } = commonKind(this, other);
    const what = `The operand of ${how}()`;
    return new TracedCondition(COMPARISONS[how](typedTerm(this, type, what), typedTerm(other, type, what)), {
      type,
      narrow,
    });
  }
}

export class TracedCondition extends Traced {
  /** `compared` is the kind that a choice between JS numbers takes if nothing else decides. */
  constructor(
    readonly term: t.Term,
    private readonly compared: Kind,
  ) {
    super();
    noteOperation(term);
  }

  and(other: unknown): TracedCondition {
    return new TracedCondition(t.and(this.term, conditionTerm(other, 'The argument of and()')), this.compared);
  }

  or(other: unknown): TracedCondition {
    return new TracedCondition(t.or(this.term, conditionTerm(other, 'The argument of or()')), this.compared);
  }

  not(): TracedCondition {
    return new TracedCondition(t.not(this.term), this.compared);
  }

  select(yes: unknown, no: unknown): TracedNumber | TracedCondition {
    if (yes instanceof TracedCondition) {
      return new TracedCondition(t.select(this.term, yes.term, conditionTerm(no, 'The other side')), this.compared);
    }
    const [first, second] = [yes, no].map((side) => toNumber(side, this.compared.type, 'Each side of select()'));
    if (!first!.loose || !second!.loose) return combined((a, b) => t.select(this.term, a, b), first!, second, 'select');
    const [left, right] = [first!.loose, second!.loose];
    return looseNumber(new Set([...left.numbers, ...right.numbers]), this.compared, (type) =>
      noteOperation(t.select(this.term, left.build(type), right.build(type))),
    );
  }

  to(dtype: unknown): TracedNumber {
    return traced(t.flag(this.term)).to(dtype);
  }
}

function methodsIn(prototype: object): string[] {
  return Object.entries(Object.getOwnPropertyDescriptors(prototype))
    .filter(([name, { value }]) => name !== 'constructor' && typeof value === 'function')
    .map(([name]) => name);
}

export function methodsOf(value: object): string[] {
  return methodsIn(value instanceof TracedCondition ? TracedCondition.prototype : TracedNumber.prototype);
}

for (const { prototype } of [TracedNumber, TracedCondition]) {
  const methods = prototype as unknown as Record<string, () => unknown>;
  for (const name of methodsIn(prototype)) methods[name] = watched(name, methods[name]!);
}

export function isNarrow(dtype: DType | undefined): boolean {
  return dtype === 'u8' || dtype === 'u16';
}

/** `origin` is the dtype that the value was widened from. */
export function traced(term: t.Term, origin?: DType): TracedNumber {
  return new TracedNumber(term, term.type as NumberType, isNarrow(origin));
}

function computed(term: t.Term, narrow = false): TracedNumber {
  return new TracedNumber(noteOperation(term), term.type as NumberType, narrow);
}

function holdsAll(type: NumberType, numbers: ReadonlySet<number | bigint>): boolean {
  return [...numbers].every((value) => canHold(type, value));
}

function looseNumber(numbers: Loose['numbers'], kind: Kind, build: Loose['build']): TracedNumber {
  const preferred = kind.type;
  const anyBigint = [...numbers].some((value) => typeof value === 'bigint');
  const candidates: NumberType[] = anyBigint ? [preferred === 'u64' ? 'u64' : 'i64', 'u64'] : [preferred];
  const built: Partial<Record<NumberType, t.Term>> = {};
  const fallback = candidates.find((type) => holdsAll(type, numbers)) ?? 'f64';
  return new TracedNumber(
    { numbers, build: (type) => (built[type] ??= build(type)) },
    fallback,
    kind.narrow && fallback === 'u32',
  );
}

/** An expression as it is, or a JS number as one that takes the type of what it meets, and else `preferred`. */
export function toNumber(value: unknown, preferred: NumberType, what: string): TracedNumber {
  if (value instanceof TracedNumber) return value;
  if (isNumeric(value)) {
    return looseNumber(new Set([value]), { type: preferred, narrow: false }, (type) =>
      literal(type, value, 'A constant'),
    );
  }
  if (value instanceof TracedCondition) {
    throw invalid(`${what} must be a number, but is a condition. Write condition.select(1, 0).`);
  }
  const hint = value === undefined ? ' Is a field misspelt, or a return missing?' : '';
  throw invalid(`${what} must be an expression or a number, but is ${show(value)}.${hint}`);
}

/** The term of a value that has to be of `type`. */
export function typedTerm(value: unknown, type: NumberType, what: string): t.Term {
  if (isNumeric(value)) return literal(type, value, what);
  const number = toNumber(value, type, what);
  if (number.loose) return number.loose.build(type);
  if (number.type === type) return number.term;
  if (number.narrow && type === 'i32') return t.convert(number.term, type);
  throw invalid(`${what} must be ${type}, but is ${number.type}. Mixing dtypes needs a conversion: x.to('${type}').`);
}

/** JS numbers go with any operand, and a narrow one with any 32-bit integer. */
function commonKind(left: TracedNumber, right: unknown): Kind {
  if (!(right instanceof TracedNumber) || right.loose) return left;
  return left.loose || (left.narrow && (right.type === 'i32' || right.type === 'u32')) ? right : left;
}

/** An operation that `mayFall` below 0 makes narrow operands signed. */
function combined(build: Binary, left: TracedNumber, right: unknown, method: string, mayFall = false): TracedNumber {
  const what = `The operand of ${method}()`;
  const kind = commonKind(left, right);
  const type = mayFall && kind.narrow ? 'i32' : kind.type;
  return computed(build(typedTerm(left, type, what), typedTerm(right, type, what)), kind.narrow && !mayFall);
}

export function conditionTerm(value: unknown, what: string): t.Term {
  if (value instanceof TracedCondition) return value.term;
  if (value instanceof TracedNumber) throw invalid(`${what} must be a condition, but is a number. Write v.ne(0).`);
  throw invalid(
    `${what} must be a condition, but is ${show(value)}. ` +
      'Write v.gt(0), v.eq(0) and a.not() for v > 0, v === 0 and !a, and return the condition.',
  );
}
