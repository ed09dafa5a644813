// Gives a function's variables their numbers. An engine takes only 50,000 locals, so in a long function, variables that
// are never live together share one.
import { type Expr, Variable } from './code';

const MOST_UNSHARED = 1000;

export interface Locals {
  readonly numbers: ReadonlyMap<Variable, number>;
  /** For each number, the first variable that has it. The parameters come first. */
  readonly declared: readonly Variable[];
}

/**
 * For each variable, in order of first mention, the steps from that one to the last at which it may be read.
 * One that is first set in a loop never carries a value into the next round.
 */
function livesOf(body: readonly Expr[]): Map<Variable, { from: number; to: number }> {
  const lives = new Map<Variable, { from: number; to: number }>();
  let step = 0;
  const visit = (expr: Expr): void => {
    const start = step;
    expr.operands.forEach(visit);
    if (expr.op === 'loop')
      for (const life of lives.values()) if (life.from <= start && life.to > start) life.to = step;
    const target = expr instanceof Variable ? expr : expr.target;
    if (!(target instanceof Variable)) return;
    step++;
    lives.set(target, { from: lives.get(target)?.from ?? step, to: step });
  };
  body.forEach(visit);
  return lives;
}

/** `variables` are all that `body` mentions besides the parameters, and each is set before it is read. */
export function numberLocals(
  params: readonly Variable[],
  variables: readonly Variable[],
  body: readonly Expr[],
): Locals {
  const declared = variables.length > MOST_UNSHARED ? [...params] : [...params, ...variables];
  const numbers = new Map(declared.map((variable, number) => [variable, number]));
  if (variables.length <= MOST_UNSHARED) return { numbers, declared };

  const free = { i32: [] as number[], i64: [] as number[], v128: [] as number[] };
  const endingAt = new Map<number, Variable[]>();
  let step = 0;
  for (const [variable, { from, to }] of livesOf(body)) {
    if (numbers.has(variable)) continue;
    for (; step < from; step++) for (const dead of endingAt.get(step) ?? []) free[dead.type].push(numbers.get(dead)!);
    numbers.set(variable, free[variable.type].pop() ?? declared.push(variable) - 1);
    if (!endingAt.get(to)?.push(variable)) endingAt.set(to, [variable]);
  }
  return { numbers, declared };
}
