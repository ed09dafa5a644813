// Adds up the states of one piece after another, on the device.
import type { Work } from '../../base/work';
import type { FoldKernel } from '../../contract/plan';
import { finishStates, toStates } from '../../fusion/states';
import { type Column, sliceAll } from '../column';
import { runPiece } from '../launch';
import type { Origin } from '../origin';
import { mapTask } from '../piece';
import type { Runner } from '../runner';

/** Totals gather in two levels, so that no chain of float combines grows with the number of pieces. */
const PIECES_A_ROUND = 32;

export class Totals {
  #lines = 0;
  #added = 0;

  private constructor(
    private readonly runner: Runner,
    private readonly kernel: FoldKernel,
    private readonly scratch: Readonly<Record<'older' | 'recent' | 'next', Column[]>>,
  ) {}

  /** With room for the states of `lines` lines. */
  static *create(runner: Runner, kernel: FoldKernel, lines: number): Work<Totals> {
    const states = (): Work<Column[]> => runner.scratch(kernel.operator.state, lines);
    return new Totals(runner, toStates(kernel), {
      older: yield* states(),
      recent: yield* states(),
      next: yield* states(),
    });
  }

  /** Where the states of the next piece go. */
  get next(): Column[] {
    return this.#states('next');
  }

  /** Two states for each line, which combine to its total. */
  get soFar(): Column[] {
    return [...this.#states('older'), ...this.#states('recent')];
  }

  /** Starts anew, on `lines` lines. */
  *clear(lines: number, origin: Origin): Work {
    [this.#lines, this.#added] = [lines, 0];
    yield* this.#combine([], 'older', origin);
    yield* this.#combine([], 'recent', origin);
  }

  /** Takes in `next`. */
  *add(origin: Origin): Work {
    yield* this.#combine(['recent', 'next'], 'recent', origin);
    if (++this.#added % PIECES_A_ROUND) return;
    yield* this.#combine(['older', 'recent'], 'older', origin);
    yield* this.#combine([], 'recent', origin);
  }

  #states(name: keyof Totals['scratch']): Column[] {
    return sliceAll(this.scratch[name], 0, this.#lines);
  }

  #combine(from: (keyof Totals['scratch'])[], to: keyof Totals['scratch'], origin: Origin): Work {
    const inputs = from.flatMap((name) => this.#states(name));
    return runPiece(this.runner, mapTask(finishStates(this.kernel, from.length), inputs, this.#states(to)), origin);
  }
}
