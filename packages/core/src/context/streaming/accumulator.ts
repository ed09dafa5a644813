// A reduction that is fed chunk by chunk, and whose state can be stored and merged elsewhere.
import { checkArity } from '../../base/arity';
import { checkOptions, type Options } from '../../base/checks';
import { lazy } from '../../base/lazy';
import { checkHasState } from '../../operators/operator';
import { checkOperators, declaredInput, membersOf } from '../../operators/record';
import { exactByGroups, readGroupCount } from '../../primitives/arguments/group-checks';
import { readFold } from '../../primitives/arguments/operator';
import { HeldArguments } from '../../primitives/late/held-arguments';
import { readNowOrLater } from '../../primitives/late/reading';
import { exactType } from '../../primitives/reduce';
import { Call, type Job } from '../../session/call';
import { perform } from '../../session/perform';
import type { Books } from './books';

export const bookkeeping = lazy(() => import('./books'));

/** Mistakes are reported where the accumulator is made, before its books have loaded. */
function checkArguments({ params }: Call, [op, given]: readonly unknown[]): void {
  const options = checkOptions(given, ['dtype', 'map', 'skipNaN', 'groupCount'], 'accumulator');
  const operators = checkOperators(op, 'accumulator');
  const layout = declaredInput(operators, options.dtype);
  const isGrouped = options.groupCount !== undefined;
  if (isGrouped) readGroupCount(options.groupCount);
  for (const { operator } of membersOf(operators)) {
    params.turnPage();
    const { items } = readFold(params, { layout }, checkHasState(operator, 'An accumulator'), options, {
      reduces: true,
    });
    if (isGrouped && operator.recipe.exact && exactType(items)) throw exactByGroups();
  }
  params.snapshot();
}

export class ChunkAccumulator {
  readonly #making: Call;
  readonly #held: HeldArguments;
  #books: Books | undefined;

  constructor(making: Call, args: readonly unknown[]) {
    this.#making = making;
    this.#held = new HeldArguments(making, args, checkArguments);
  }

  add(...args: [chunk: unknown, options?: unknown]): Promise<unknown> {
    return this.#perform('add', args, 2);
  }

  merge(...args: [state: unknown]): Promise<unknown> {
    return this.#perform('merge', args, 1);
  }

  state(...args: []): Promise<unknown> {
    return this.#perform('state', args, 0);
  }

  result(...args: []): Promise<unknown> {
    return this.#perform('result', args, 0);
  }

  #perform(method: keyof Books, given: readonly unknown[], mostArguments: number): Promise<unknown> {
    const read = (call: Call, args: readonly unknown[]): Job => {
      checkArity(call.name, args, mostArguments);
      const { Books } = bookkeeping.now();
      this.#books ??= this.#held.replay(([op, options]) => new Books(op, options as Options));
      return this.#books[method](call, args[0], args[1]);
    };
    const rehearse = (call: Call): void => void (call.params = this.#making.params);
    return perform(new Call(this.#making.session, `accumulator.${method}`), (call) =>
      readNowOrLater(call, given, read, rehearse),
    );
  }
}
