// A user's function as it looks from outside: what it reads, calls and returns.
import { isRecord } from '../../base/checks';
import { capturesNumbers, newRecording, record } from './recording';

export type UserFunction = (...args: unknown[]) => unknown;

/** Where the function meets us: it gets an argument, reads a column, calls a method or returns. */
export interface Step {
  readonly name: string;
  readonly operands: readonly unknown[];
  readonly result: unknown;
}

/** Gives the function the step's result, which `compute` works out. */
type OnStep = (name: string, operands: readonly unknown[], compute: () => unknown) => unknown;

export function runInSteps(fn: UserFunction, args: readonly unknown[], onStep: OnStep): void {
  const handOver = (argument: unknown, at: number): unknown => {
    if (!isRecord(argument)) return onStep(`argument ${at + 1}`, [], () => argument);
    const column = ([name, value]: [string, unknown]): [string, PropertyDescriptor] => [
      name,
      { enumerable: true, get: () => onStep(`field ${name}`, [], () => value) },
    ];
    return Object.defineProperties({}, Object.fromEntries(Object.entries(argument).map(column)));
  };
  const recording = newRecording(capturesNumbers(), (name, receiver, given, method) =>
    onStep(`the result of ${name}()`, [receiver, ...given], () => method.apply(receiver, given)),
  );
  const returned = record(recording, () => fn(...args.map(handOver)));
  onStep('return', isRecord(returned) ? Object.entries(returned).flat() : [returned], () => undefined);
}

export function stepsOf(fn: UserFunction, args: readonly unknown[]): Step[] {
  const steps: Step[] = [];
  runInSteps(fn, args, (name, operands, compute) => {
    const result = compute();
    steps.push({ name, operands, result });
    return result;
  });
  return steps;
}
