// Moves a lane's run of neighbouring items at once: a quad, or a single item.
import { outputTypes, type ValueType } from '@upsweep/core/backend';
import type { Code, Columns } from '../planners/planner';
import { bitsOf, wordsIn } from './functions';
import type { Operator } from './operator';

const FOUR = [0, 1, 2, 3];

/** Columns that have no `quads` are loaded an item at a time. Past the end, WebGPU keeps that within the binding. */
function printLoad(types: readonly ValueType[], columns: Columns): string {
  const loads = types.map((type, n) => {
    const items = FOUR.map((k) => bitsOf(type, `load_in${n}(position / 4u * 4u + ${k}u)`));
    return `let in${n} = ${columns[`in${n}`]!.quads ? `load_quad_in${n}(position / 4u)` : `vec4u(${items})`};`;
  });
  const words = FOUR.flatMap((k) => types.map((_, n) => `run[${k}][${n}] = in${n}[${k}];`));
  return `${loads.join(' ')} var run: array<Words, 4>; ${words.join(' ')} return run;`;
}

/** Whether all that an operator loads and stores is a word or less. */
export function movesWords({ ir }: Operator): boolean {
  return [...ir.lift.inputs, ...outputTypes(ir.finish)].every((type) => wordsIn(type) === 1);
}

/** `load_run(position)` and, where there is a sink, `store_run(position, results)`. A quad is the one that holds `position`. */
export function runCode({ ir }: Operator, quads: boolean): Code {
  return {
    key: `runs ${quads}`,
    text(columns) {
      const load = quads ? printLoad(ir.lift.inputs, columns) : 'return array(load_item(position));';
      const stores = Object.keys(columns)
        .filter((name) => /^out\d/.test(name))
        .map((name, n) => `store_quad_${name}(position / 4u, vec4u(${FOUR.map((k) => `results[${k}][${n}]`)}));`);
      const store = quads ? stores.join(' ') : 'store_result(position, results[0]);';
      return `fn load_run(position: u32) -> array<Words, RUN> { ${load} }
${columns.sink || columns.out0 ? `fn store_run(position: u32, results: array<Words, RUN>) { ${store} }` : ''}`;
    },
  };
}
