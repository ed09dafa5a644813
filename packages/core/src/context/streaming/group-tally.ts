// An accumulator's totals by group. A part has a host column for each state field, and the backend combines the parts.
import { MAX_LENGTH } from '../../base/dtypes';
import { assemble } from '../../base/fields';
import type { Work } from '../../base/work';
import { type ItemKernel, NO_INDEX } from '../../contract/plan';
import { type Column, hostColumn, hostItems, newHostArray } from '../../execute/column';
import { launch } from '../../execute/launch';
import { mapTask } from '../../execute/piece';
import type { Runner } from '../../execute/runner';
import { foldKernel } from '../../fusion/fold';
import { finishStates, toStates } from '../../fusion/states';
import type { Folding } from '../../primitives/arguments/operator';
import { decodeColumn, encodeColumn } from '../../primitives/states/columns';
import { joinParts, splitParts } from '../../primitives/states/format';
import { checkTallies, nextJoin, type Part } from '../../primitives/states/running-state';
import type { Tally } from './tallies';

type Columns = readonly Column[];

/** `folding` must have been read into that `page` of the parameters of the calls that use the tally. */
export function groupTally({ items, traced }: Folding, page: number, groupCount: number): Tally {
  const fold = foldKernel(items, traced);
  const combining = finishStates(toStates(fold), 2);
  const { indexFields = [], tallies = [] } = traced.definition.traits ?? {};

  function* mapped(runner: Runner, kernel: ItemKernel, states: readonly Columns[]): Work<Columns> {
    const outputs = kernel.outputs.map((storage) => hostColumn(newHostArray(storage, groupCount), storage));
    runner.page = page;
    yield* launch(runner, mapTask(kernel, states.flat(), outputs));
    return outputs;
  }

  /** A tally has room for the items of any one array, so it needs no look before there are more. */
  function checkRoom(parts: readonly Part<Columns>[]): void {
    if (!tallies.length || parts.reduce((sum, part) => sum + part.items, 0) <= MAX_LENGTH) return;
    const arrays = parts.map(({ state }) => state.map(hostItems));
    for (let group = 0; group < groupCount; group++) {
      checkTallies(
        traced,
        arrays.map((fields) => fields.map((field) => field[group]!)),
      );
    }
  }

  function tallyOf(parts: readonly Part<Columns>[]): Tally {
    function* plus(runner: Runner, more: readonly Part<Columns>[]): Work<Tally> {
      checkRoom([...parts, ...more]);
      const all = [...parts];
      for (const part of more.filter((each) => each.items)) {
        all.push(part);
        for (let at; (at = nextJoin(all)) >= 0;) {
          const [left, right] = [all[at]!, all[at + 1]!];
          const state = yield* mapped(runner, combining, [left.state, right.state]);
          all.splice(at, 2, { state, items: left.items + right.items });
        }
      }
      return tallyOf(all);
    }
    return {
      add: (runner, part: Part<Columns>) => plus(runner, [part]),
      merge(runner, stored, shift) {
        const decode = (text: string, field: number): Column => {
          const column = decodeColumn(traced.state[field]!, groupCount, text);
          const indices = indexFields.includes(field) ? (hostItems(column) as Uint32Array) : [];
          for (let group = 0; group < indices.length; group++)
            if (indices[group] !== NO_INDEX) indices[group]! += shift;
          return column;
        };
        const more = stored.items ? splitParts(traced.state.length, stored) : [];
        return plus(
          runner,
          more.map((part) => ({ ...part, state: part.state.map(decode) })),
        );
      },
      fields: () => joinParts(parts.map((part) => ({ ...part, state: part.state.map(encodeColumn) }))),
      *result(runner) {
        let total = parts.slice(-1).map(({ state }) => state);
        for (const { state } of parts.slice(0, -1).reverse())
          total = [yield* mapped(runner, combining, [state, ...total])];
        const results = yield* mapped(runner, finishStates(fold, total.length), total);
        return assemble(traced.result.names, results.map(hostItems));
      },
    };
  }
  return tallyOf([]);
}
