// The values that users' functions compute with. Each method checks its operands and records one operation.
// `types.ts` has their public faces.
import { bitsOf, checkDType, type DType, isFloat, widened } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import { cast } from '../../ir/storage';
import * as t from '../../ir/term';
import type { NumberType, Operation } from '../../ir/types';
import { compareWithNumber, type Comparison, COMPARISONS } from './compare';
import { canHold, isNumeric, literal, noteOperation } from './recording';

/** JS numbers that have met no typed value yet, as in `condition.select(1, 0)`. */
interface Loose {
  readonly numbers: ReadonlySet<number | bigint>;
  build(type: NumberType): t.Term;
}

abstract class Traced {
  [Symbol.toPrimitive](): never {
    throw invalid(
      'An expression is not a JS number, so JS operators and Math cannot take it. ' +
        'Write v.gt(0) for v > 0, v.add(1) for v + 1, and v.sqrt() for Math.sqrt(v).',
    );
  }
}

export class TracedNumber extends Traced {
  /** `stored` is what a store of `dtype` takes, where that is not the value itself. */
  constructor(
    private readonly source: t.Term | Loose,
    readonly dtype: DType,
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
    return this.#arithmetic('add', other);
  }
  sub(other: unknown): TracedNumber {
    return this.#arithmetic('sub', other);
  }
  mul(other: unknown): TracedNumber {
    return this.#arithmetic('mul', other);
  }
  div(other: unknown): TracedNumber {
    return this.#arithmetic('div', other);
  }
  min(other: unknown): TracedNumber {
    return this.#arithmetic('min', other);
  }
  max(other: unknown): TracedNumber {
    return this.#arithmetic('max', other);
  }
  neg(): TracedNumber {
    return computed(t.unary('neg', this.term));
  }
  abs(): TracedNumber {
    return computed(t.unary('abs', this.term));
  }
  sqrt(): TracedNumber {
    return this.#onFloat('sqrt');
  }
  exp(): TracedNumber {
    return this.#onFloat('exp');
  }
  log(): TracedNumber {
    return this.#onFloat('log');
  }
  bitAnd(other: unknown): TracedNumber {
    return this.#bitwise('and', 'bitAnd', other);
  }
  bitOr(other: unknown): TracedNumber {
    return this.#bitwise('or', 'bitOr', other);
  }
  bitXor(other: unknown): TracedNumber {
    return this.#bitwise('xor', 'bitXor', other);
  }
  shl(count: unknown): TracedNumber {
    return this.#bitwise('shl', 'shl', this.#shiftCount(count));
  }
  shr(count: unknown): TracedNumber {
    return this.#bitwise('shr', 'shr', this.#shiftCount(count));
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
    return new TracedCondition(isFloat(this.type) ? t.isNaN(term) : t.ne(term, term), this.type);
  }

  to(name: unknown): TracedNumber {
    const dtype = checkDType(name, 'The argument of to()');
    const direct = this.loose && holdsAll(widened(dtype), this.loose.numbers);
    const { value, stored } = cast(direct ? this.loose!.build(widened(dtype)) : this.term, dtype);
    return new TracedNumber(noteOperation(value), dtype, stored);
  }

  reinterpret(name: unknown): TracedNumber {
    const dtype = checkDType(name, 'The argument of reinterpret()');
    if (bitsOf(dtype) !== bitsOf(this.type)) {
      throw invalid(`reinterpret() keeps the width, but ${this.type} and ${dtype} differ in it. Use to() to convert.`);
    }
    return computed(t.bitcast(this.term, widened(dtype)));
  }

  #arithmetic(op: Operation, other: unknown, method: string = op): TracedNumber {
    return computed(t.binary(op, ...unify(this, other, method)));
  }

  #onFloat(op: Operation): TracedNumber {
    if (!isFloat(this.type)) throw invalid(`${op}() takes a float, not ${this.type}. Write x.to('f32').${op}().`);
    return computed(t.unary(op, this.term));
  }

  #bitwise(op: Operation, method: string, other: unknown): TracedNumber {
    const result = this.#arithmetic(op, other, method);
    if (isFloat(result.type)) {
      throw invalid(`${method}() takes an integer, not ${result.type}. Use to('i32'), or reinterpret() for the bits.`);
    }
    return result;
  }

  /** A count may be of any integer type, and any integer. */
  #shiftCount(count: unknown): unknown {
    if (count instanceof TracedNumber && !isFloat(count.type)) return count.to(this.type);
    return typeof count === 'bigint' || Number.isInteger(count) ? BigInt(count as number) & 63n : count;
  }

  #compare(how: Comparison, other: unknown): TracedCondition {
    if (isNumeric(other)) return new TracedCondition(compareWithNumber(how, this.term, other), this.type);
    const [left, right] = unify(this, other, how);
    return new TracedCondition(COMPARISONS[how](left, right), left.type as NumberType);
  }
}

export class TracedCondition extends Traced {
  /** `compared` is the type that a choice between JS numbers takes if nothing else decides. */
  constructor(
    readonly term: t.Term,
    private readonly compared: NumberType,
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
    const [first, second] = [yes, no].map((side) => toNumber(side, this.compared, 'Each side of select()'));
    if (!first!.loose || !second!.loose) return computed(t.select(this.term, ...unify(first!, second, 'select')));
    const [left, right] = [first!.loose, second!.loose];
    return looseNumber(new Set([...left.numbers, ...right.numbers]), this.compared, (type) =>
      noteOperation(t.select(this.term, left.build(type), right.build(type))),
    );
  }

  to(dtype: unknown): TracedNumber {
    return traced(t.flag(this.term)).to(dtype);
  }
}

export function traced(term: t.Term): TracedNumber {
  return new TracedNumber(term, term.type as NumberType);
}

function computed(term: t.Term): TracedNumber {
  return traced(noteOperation(term));
}

function holdsAll(type: NumberType, numbers: ReadonlySet<number | bigint>): boolean {
  return [...numbers].every((value) => canHold(type, value));
}

function looseNumber(numbers: Loose['numbers'], preferred: NumberType, build: Loose['build']): TracedNumber {
  const anyBigint = [...numbers].some((value) => typeof value === 'bigint');
  const candidates: NumberType[] = anyBigint ? [preferred === 'u64' ? 'u64' : 'i64', 'u64'] : [preferred];
  const built: Partial<Record<NumberType, t.Term>> = {};
  const fallback = candidates.find((type) => holdsAll(type, numbers)) ?? 'f64';
  return new TracedNumber({ numbers, build: (type) => (built[type] ??= build(type)) }, fallback);
}

/** An expression as it is, or a JS number as one that takes the type of what it meets, and else `preferred`. */
export function toNumber(value: unknown, preferred: NumberType, what: string): TracedNumber {
  if (value instanceof TracedNumber) return value;
  if (isNumeric(value)) return looseNumber(new Set([value]), preferred, (type) => literal(type, value, 'A constant'));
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
  throw invalid(`${what} must be ${type}, but is ${number.type}. Mixing dtypes needs a conversion: x.to('${type}').`);
}

function unify(left: TracedNumber, right: unknown, method: string): [t.Term, t.Term] {
  const what = `The operand of ${method}()`;
  const type = left.loose && right instanceof TracedNumber && !right.loose ? right.type : left.type;
  return [typedTerm(left, type, what), typedTerm(right, type, what)];
}

export function conditionTerm(value: unknown, what: string): t.Term {
  if (value instanceof TracedCondition) return value.term;
  if (value instanceof TracedNumber) throw invalid(`${what} must be a condition, but is a number. Write v.ne(0).`);
  throw invalid(
    `${what} must be a condition, but is ${show(value)}. ` +
      'Write v.gt(0), v.eq(0) and a.not() for v > 0, v === 0 and !a, and return the condition.',
  );
}
