// Moves a lane's run of neighbouring items at once: a quad, or a single item.
import { outputTypes, type ValueType } from '@upsweep/core/backend';
import type { Code, Columns } from '../planners/planner';
import { bitsOf, wordsIn } from './functions';
import type { Operator } from './operator';

const FOUR = [0, 1, 2, 3];

/** Columns that have no `quads` are loaded an item at a time. */
function loadQuad(types: readonly ValueType[], columns: Columns): string {
  const loads = types.map((type, n) => {
    const items = FOUR.map((k) => bitsOf(type, `load_in${n}(position_of(row + ${k}u))`));
    return `let in${n} = ${columns[`in${n}`]!.quads ? `load_quad_in${n}(position_of(row) / 4u)` : `vec4u(${items})`};`;
  });
  return [...loads, ...FOUR.flatMap((k) => types.map((_, n) => `run[${k}][${n}] = in${n}[${k}];`))].join(' ');
}

function storeQuad(columns: Columns): string {
  const outputs = Object.keys(columns).filter((name) => /^out\d/.test(name));
  const words = (n: number): string[] => FOUR.map((k) => `results[${k}][${n}]`);
  return outputs.map((name, n) => `store_quad_${name}(position / 4u, vec4u(${words(n)}));`).join(' ');
}

/** Whether all that an operator loads and stores is a word or less. */
export function movesWords({ ir }: Operator): boolean {
  return [...ir.lift.inputs, ...outputTypes(ir.finish)].every((type) => wordsIn(type) === 1);
}

/** `RUN`, `load_run(row)` and, where there is a sink, `store_run(position, results)`. `run` is 1 or 4. */
export function runCode({ ir }: Operator, run: number): Code {
  return {
    key: `run ${run}`,
    text(columns) {
      const load = run === 1 ? 'run[0] = load_item(position_of(row));' : loadQuad(ir.lift.inputs, columns);
      const store = run === 1 ? 'store_result(position, results[0]);' : storeQuad(columns);
      return `const RUN = ${run}u;
fn load_run(row: u32) -> array<Words, RUN> { var run: array<Words, RUN>; ${load} return run; }
${columns.sink || columns.out0 ? `fn store_run(position: u32, results: array<Words, RUN>) { ${store} }` : ''}`;
    },
  };
}
