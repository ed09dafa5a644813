// WebAssembly as trees, and the statements that kernels are written with.
// Generation is synchronous, so statements go to whichever block is being written.

export type WasmType = 'i32' | 'i64' | 'v128';

/** A number stands for an `i32` constant. */
export type Operand = Expr | number;

const NONE: readonly never[] = [];
const isNumber = (operand: Operand): boolean => typeof operand === 'number';

/**
 * An instruction with its operands. It is evaluated wherever it is used; `local` keeps a value.
 * The methods are unsigned 32-bit arithmetic, which wraps.
 */
export class Expr {
  readonly operands: readonly Expr[];

  constructor(
    readonly op: string,
    operands: readonly Operand[] = NONE,
    readonly immediates: readonly number[] = NONE,
    readonly target?: Variable | Func,
  ) {
    // A first call spends a third of its time collecting what is made here.
    this.operands = operands.some(isNumber) ? operands.map(toExpr) : (operands as Expr[]);
  }

  add(other: Operand): Expr {
    return other === 0 ? this : instr('i32.add', this, other);
  }
  sub(other: Operand): Expr {
    return instr('i32.sub', this, other);
  }
  mul(other: Operand): Expr {
    return other === 1 ? this : instr('i32.mul', this, other);
  }
  div(other: Operand): Expr {
    return instr('i32.div_u', this, other);
  }
  rem(other: Operand): Expr {
    return instr('i32.rem_u', this, other);
  }
  and(other: Operand): Expr {
    return instr('i32.and', this, other);
  }
  or(other: Operand): Expr {
    return instr('i32.or', this, other);
  }
  shl(other: Operand): Expr {
    return instr('i32.shl', this, other);
  }
  shr(other: Operand): Expr {
    return instr('i32.shr_u', this, other);
  }
  eq(other: Operand): Expr {
    return instr('i32.eq', this, other);
  }
  ne(other: Operand): Expr {
    return instr('i32.ne', this, other);
  }
  lt(other: Operand): Expr {
    return instr('i32.lt_u', this, other);
  }
  gt(other: Operand): Expr {
    return instr('i32.gt_u', this, other);
  }
  ge(other: Operand): Expr {
    return instr('i32.ge_u', this, other);
  }
  /** `yes` if this is not zero. Both sides are evaluated. */
  select(yes: Operand, no: Operand): Expr {
    return instr('select', yes, no, this);
  }
  min(other: Operand): Expr {
    return this.lt(other).select(this, other);
  }
  max(other: Operand): Expr {
    return this.gt(other).select(this, other);
  }
  /** A subtraction that stops at zero. */
  excessOver(other: Operand): Expr {
    return this.gt(other).select(this.sub(other), 0);
  }
  /** A division that rounds up and cannot overflow. */
  ceilDiv(other: Operand): Expr {
    return this.select(this.sub(1).div(other).add(1), 0);
  }
}

let variables = 0;

/** A local of whichever function mentions it. One with an `initial` value gets that as the function starts. */
export class Variable extends Expr {
  readonly serial = variables++;

  constructor(
    readonly name: string,
    readonly type: WasmType = 'i32',
    readonly initial?: Expr,
  ) {
    super('local.get');
  }

  set(value: Operand): void {
    emit(new Expr('local.set', [value], NONE, this));
  }

  advance(step: Operand): void {
    this.set(this.add(step));
  }
}

export interface Func {
  readonly name: string;
  readonly params: readonly Variable[];
  /** How many vectors it returns. */
  readonly results: number;
  readonly body: readonly Expr[];
}

export function toExpr(value: Operand): Expr {
  return typeof value === 'number' ? new Expr('i32.const', [], [value | 0]) : value;
}

export function instr(op: string, ...operands: Operand[]): Expr {
  return new Expr(op, operands);
}

export function load(op: string, address: Operand, offset = 0): Expr {
  return new Expr(op, [address], [offset]);
}

export function store(op: string, address: Operand, value: Operand, offset = 0): void {
  emit(new Expr(op, [address, value], [offset]));
}

let statements: Expr[] = [];

export function emit(statement: Expr): void {
  statements.push(statement);
}

function block(write: () => void): Expr[] {
  const outer = statements;
  statements = [];
  try {
    write();
    return statements;
  } finally {
    statements = outer;
  }
}

export function local(value: Operand, type: WasmType = 'i32'): Variable {
  const variable = new Variable(type[0]!, type);
  variable.set(value);
  return variable;
}

export function when(condition: Expr, then: () => void, otherwise?: () => void): void {
  const branches = [new Expr('then', block(then))];
  const alternative = otherwise ? block(otherwise) : [];
  if (alternative.length) branches.push(new Expr('else', alternative));
  emit(new Expr('if', [condition, ...branches]));
}

export function loopWhile(condition: Expr, body: () => void): void {
  when(condition, () => emit(new Expr('loop', [...block(body), new Expr('br_if', [condition], [0])])));
}

/** `to + step` must fit 32 bits. */
export function forRange(from: Operand, to: Operand, step: Operand, body: (i: Variable) => void): void {
  const end = local(to);
  const i = local(from);
  loopWhile(i.lt(end), () => {
    body(i);
    i.advance(step);
  });
}

/** `write` gives the function's results, which are vectors. */
export function define(name: string, params: readonly Variable[], write: () => readonly Expr[] | void): Func {
  let results: readonly Expr[] = [];
  const body = block(() => (results = write() ?? []));
  return { name, params, results: results.length, body: [...body, ...results] };
}

export function call(func: Func, args: readonly Operand[]): Expr[] {
  emit(new Expr('call', args, [], func));
  const results = Array.from({ length: func.results }, () => new Variable('v', 'v128'));
  for (const result of [...results].reverse()) emit(new Expr('local.set', [], [], result));
  return results;
}

/**
 * Runs some statements in a function of their own, which gets the caller's variables that they read and may set none.
 * V8 allocates registers badly in a very long function, and never optimises one that is seldom called.
 */
export function outline(name: string, write: () => void): void {
  const firstOwn = variables;
  const body = block(write);
  const borrowed = new Set<Variable>();
  const isBorrowed = (target: unknown): target is Variable =>
    target instanceof Variable && target.serial < firstOwn && !target.initial;
  const visit = (expr: Expr): void => {
    if (isBorrowed(expr)) borrowed.add(expr);
    if (isBorrowed(expr.target)) throw new Error(`${name} sets a variable of its caller`);
    expr.operands.forEach(visit);
  };
  body.forEach(visit);
  call({ name, params: [...borrowed], results: 0, body }, [...borrowed]);
}

/**
 * Emits a call of a function of named integers, written when first called. Without results it may recurse.
 * It also gets the caller's values of the variables in `passed`.
 */
export function procedure<Name extends string>(
  name: string,
  names: readonly Name[],
  write: (params: Readonly<Record<Name, Variable>>) => readonly Expr[] | void,
  passed: readonly Variable[] = [],
): (args: Readonly<Record<Name, Operand>>) => Expr[] {
  let func: Func | undefined;
  return (args) => {
    if (!func) {
      const params = [...names.map((param) => new Variable(param)), ...passed];
      const named = Object.fromEntries(params.map((param) => [param.name, param])) as Record<Name, Variable>;
      func = { name, params, results: 0, body: [] };
      Object.assign(
        func,
        define(name, params, () => write(named)),
      );
    }
    return call(func, [...names.map((param) => args[param]), ...passed]);
  };
}
