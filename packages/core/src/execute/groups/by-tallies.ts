// A reduce by groups whose order cannot matter: counts, wrapping sums, and extremes of up to 32 bits. Each field of the
// state is scattered to a table by integer atomics, with no sort.
import type { Work } from '../../base/work';
import type { FoldKernel, GroupsPlan } from '../../contract/plan';
import { cachedFold, cachedItem } from '../../fusion/kernel';
import { finishStates, toStates } from '../../fusion/states';
import { inline } from '../../ir/build';
import { loneOperation } from '../../ir/inspect';
import { withOrderedKeys } from '../../ir/ordered-keys';
import { bitcast } from '../../ir/term';
import { launch } from '../launch';
import type { Origin } from '../origin';
import { mapTask } from '../piece';
import type { Runner } from '../runner';

const COMBINES = ['add', 'min', 'max'] as const;

interface Tallies {
  /** The same fold, with integers for the floats that are only compared. */
  readonly kernel: FoldKernel;
  /** The fields of its state, by how they combine. */
  readonly passes: readonly { readonly combine: (typeof COMBINES)[number]; readonly fields: readonly number[] }[];
}

/** Nothing if some field is not such a tally. */
export function talliesOf(fold: FoldKernel): Tallies | undefined {
  if (fold.quantile) return undefined;
  const { inputs, outputs, raises } = fold;
  const kernel = cachedFold(`ordered keys ${fold.key}`, () => ({
    ...{ inputs, outputs, raises },
    operator: withOrderedKeys(fold.operator),
  }));
  const { state } = kernel.operator;
  const words = [...state.keys()].filter((field) => state[field] === 'u32' || state[field] === 'i32');
  const passes = COMBINES.map((combine) => ({
    combine,
    fields: words.filter((field) => loneOperation(kernel.operator, field) === combine),
  })).filter(({ fields }) => fields.length);
  return passes.flatMap(({ fields }) => fields).length === state.length ? { kernel, passes } : undefined;
}

/** It leaves the plan's `strays` alone. */
export function* tally(runner: Runner, task: GroupsPlan<unknown>, { kernel, passes }: Tallies, origin: Origin): Work {
  const { length, inputs, outputs, activeLength } = task;
  const { state, lift } = kernel.operator;
  const table = yield* runner.scratch(state, outputs[0]!.length);
  yield* launch(runner, mapTask(finishStates(toStates(kernel), 0), [], table), origin);
  for (const { combine, fields } of passes) {
    const placed = cachedItem(`tally ${combine} ${kernel.key}`, () => ({
      inputs: kernel.inputs,
      outputs: fields.map((field) => state[field]!),
      item(loaded) {
        const lifted = inline(lift, loaded);
        return [bitcast(loaded.at(-1)!, 'u32'), ...fields.map((field) => lifted[field]!)];
      },
    }));
    const columns = { inputs, outputs: fields.map((field) => table[field]!), activeLength };
    yield* launch(runner, { kind: 'scatter', kernel: placed, combine, length, ...columns }, origin);
  }
  yield* launch(runner, mapTask(finishStates(kernel, 1), table, outputs), origin);
}
