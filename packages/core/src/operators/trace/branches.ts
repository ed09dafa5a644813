// Finds JS branches on expressions. An expression is an object, so `if`, `?:`, `||` and `=== 0` decide in silence, and
// always the same way. To see them, the function is run again with one of its values replaced by a plain number. If
// what it does then depends on which number that is, it has branched.
import { invalid } from '../../base/errors';
import { TracedCondition } from './expr';
import { currentRecording } from './recording';
import { runInSteps, type Step, stepsOf, type UserFunction } from './steps';
import { callTaping, playerOf } from './tapes';

/** How many of a function's values are tried. */
const MAX_SUSPECTS = 100;
const MAX_NUMBERS = 12;
const MAX_REMEMBERED = 4096;
/** Numbers that no function singles out. */
const ORDINARY = [7919.25, -613.5] as const;
const STRAYED = 'strayed';

/**
 * Runs the function with `plain` for the result of one step, and tells how that ends: it strays from `steps`, follows
 * them to the end, or stops where it calls a method of the number. Any other error tells nothing.
 */
function replay(
  fn: UserFunction,
  args: readonly unknown[],
  steps: readonly Step[],
  suspect: Step,
  plain: unknown,
): string | undefined {
  let [next, passedOn, strayed] = [0, 0, false];
  const matches = (given: unknown, expected: unknown): boolean =>
    Object.is(given, expected) || (expected === suspect.result && Object.is(given, plain) && ++passedOn > 0);
  try {
    runInSteps(fn, args, (name, operands) => {
      const step = steps[next++];
      strayed ||= step?.name !== name || step.operands.length !== operands.length;
      strayed ||= !operands.every((given, at) => matches(given, step!.operands[at]));
      if (strayed) throw STRAYED;
      return step === suspect ? plain : step!.result;
    });
    return `followed ${passedOn}`;
  } catch (error) {
    if (strayed) return STRAYED;
    // The top of the stack says which call it was.
    return error instanceof TypeError ? `${next} ${error.message} ${error.stack?.split('\n', 2)}` : undefined;
  }
}

/** The numbers that a function may compare with by `===` or `switch`, such as a -9999 that marks a gap. */
function numbersIn(text: string): number[] {
  const written = /[=!]=|case/.test(text) ? text.match(/-?\b\d[\w.]*/g) : undefined;
  return [...new Set([0, NaN, 1, -1, ...(written ?? []).map(Number)])].slice(0, MAX_NUMBERS);
}

function branchesOn(suspect: Step, numbers: number[], tryWith: (plain: unknown) => string | undefined): boolean {
  const usual = tryWith(ORDINARY[0]);
  if (!usual) return false;
  // A helper that tests `typeof` strays at every number. `Number.isFinite` does too, but for NaN.
  const special = usual === STRAYED ? [NaN] : suspect.result instanceof TracedCondition ? [false, true] : numbers;
  return special.some((plain) => {
    const ending = tryWith(plain);
    if (!ending || ending === usual || (usual === STRAYED && ending !== 'followed 0')) return false;
    // A function with a state of its own may differ from run to run, whatever it is given.
    return [plain, plain].every((same) => tryWith(same) === ending) && ORDINARY.every((n) => tryWith(n) === usual);
  });
}

function checkBranches(fn: UserFunction, text: string, args: readonly unknown[], what: string): void {
  let steps: Step[];
  try {
    steps = stepsOf(fn, args);
  } catch {
    // It has just run without fault, so it cannot be repeated.
    return;
  }
  // What is only branched on is never computed with, so those values come first.
  const used = new Set(steps.flatMap(({ operands }) => operands));
  const suspects = steps.slice(0, -1).sort((a, b) => +used.has(a.result) - +used.has(b.result));
  const numbers = numbersIn(text);
  const culprit = suspects
    .slice(0, MAX_SUSPECTS)
    .find((suspect) => branchesOn(suspect, numbers, (plain) => replay(fn, args, steps, suspect, plain)));
  if (!culprit) return;
  throw invalid(
    `JS cannot branch on an expression, but ${what} does so on ${culprit.name}. ` +
      'Write a.select(x, y) for if and ?:, a.and(b) for a && b, a.or(b) for a || b, a.not() for !a, ' +
      'v.eq(0) for v === 0, v.isNaN() for Number.isNaN(v), and v.ne(0).select(v, x) for v || x.',
  );
}

/** The outlines with which each source text has passed. A closure is a new function at each call, but its text is not. */
const passed = new Map<string | UserFunction, Set<number>>();

/** A user's function, to be called in a trace. The first time that its text is met, it is checked for JS branches. */
export function guarded(fn: UserFunction, what: string): UserFunction {
  const text = Function.prototype.toString.call(fn);
  // Bound functions all have one text.
  const key = text.endsWith('}') && text.includes('[native code]') ? fn : text;
  return (...args) => {
    const player = playerOf(fn);
    if (player) return player(...args);
    const recording = currentRecording()!;
    const { nodes, conditions } = recording;
    const earlierConditions = conditions.length;
    recording.latest = [fn, args];
    const result = callTaping(fn, args);
    const { outline } = recording;
    if (passed.get(key)?.has(outline)) return result;

    checkBranches(fn, text, args, what);
    if (passed.size >= MAX_REMEMBERED) passed.clear();
    passed.set(key, (passed.get(key) ?? new Set<number>()).add(outline));
    // The run that counts comes last, so that what the function leaves behind, such as a param, belongs to it.
    recording.nodes = nodes;
    conditions.length = earlierConditions;
    return callTaping(fn, args);
  };
}
