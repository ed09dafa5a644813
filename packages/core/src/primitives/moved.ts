// What the calls that move items share.
import type { DType } from '../base/dtypes';
import type { Work } from '../base/work';
import { type Column, hostItems, slice } from '../execute/column';
import { missingFill } from '../fusion/fill';
import type { Call } from '../session/call';
import { hasNulls, nullFlags, withNullsAs } from '../session/nulls';
import { readFillBits } from './arguments/fill';
import type { Runner } from '../execute/runner';
import type { Destination } from './arguments/destination';
import type { Source } from './arguments/source';
import { likeSource } from './compact';

/** The result, in the same kind of array as `source`. Pass no source if the items were mapped. */
export function closeLike(runner: Runner, to: Destination, outputs: readonly Column[], source?: Source): unknown {
  const result = to.close(runner, outputs);
  return to.given || !source ? result : likeSource(result, source);
}

/** The data's columns with `fill`, or NaN, at each null. Those that have neither are `unfilled`. */
function fillNulls({ columns, layout }: Source, fill: unknown): { columns: Column[]; unfilled: number[] } {
  const data = columns.slice(0, layout.dtypes.length);
  if (!data.some(hasNulls)) return { columns: data, unfilled: [] };
  const fills = readFillBits(fill, layout);
  return {
    columns: data.map((column, at) => withNullsAs(column, fills[at] ?? 0n)),
    unfilled: data.flatMap((column, at) => (hasNulls(column) && fills[at] === undefined ? [at] : [])),
  };
}

function nullMoved({ operands, layout }: Source, field: number): Error {
  return missingFill(`A null of ${operands[field]!.what} goes into the result`, layout.dtypes[field]!);
}

/** The source's columns for a call that moves every active item. */
export function withNullsFilled(call: Call, source: Source, fill: unknown, activeLength: Column | undefined): Column[] {
  const { columns, unfilled } = fillNulls(source, fill);
  for (const field of unfilled) {
    call.checks.push(function* (runner) {
      const moved = Math.min(activeLength ? yield* runner.readNumber(activeLength) : Infinity, source.length);
      if (hasNulls(slice(source.columns[field]!, 0, moved))) throw nullMoved(source, field);
    });
  }
  return [...columns, ...source.columns.slice(columns.length)];
}

export interface Cargo<Fills> {
  readonly columns: readonly Column[];
  readonly dtypes: readonly DType[];
  readonly fills: Fills;
  readonly outputs: readonly Column[];
}

/**
 * For a call that moves some items. A null that nothing stands for is an error only if it is moved, so its flags are
 * moved as one more column. `fills` are for the places to which nothing moves.
 */
export function moverOf<Fills extends readonly (bigint | undefined)[] | undefined>(
  source: Source,
  fill: unknown,
  fills: Fills,
): (runner: Runner, outputs: readonly Column[], move: (cargo: Cargo<Fills>) => Work) => Work {
  const { columns, unfilled } = fillNulls(source, fill);
  const bytes = unfilled.map(() => 'u8' as const);
  return function* (runner, outputs, move) {
    const flags = yield* runner.scratch(bytes, outputs[0]!.length, true);
    yield* move({
      columns: [...columns, ...unfilled.map((field) => nullFlags(source.columns[field]!, 1))],
      dtypes: [...source.layout.dtypes, ...bytes],
      fills: fills?.concat(unfilled.map(() => 0n)) as Fills,
      outputs: [...outputs, ...flags],
    });
    const lost = flags.findIndex((column) => (hostItems(column) as Uint8Array).includes(1));
    if (lost >= 0) throw nullMoved(source, unfilled[lost]!);
  };
}
