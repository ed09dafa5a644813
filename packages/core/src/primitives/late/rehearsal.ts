// Traces the functions of any primitive's call, with none of that primitive's own code.
import { checkFunction, type Options } from '../../base/checks';
import type { OperatorRecipe } from '../../operators/operator';
import { checkOperators, membersOf } from '../../operators/record';
import type { Call } from '../../session/call';
import { type Columns, readReceived } from '../arguments/operator';
import { readItems, readSource, testAndOptions, withTest } from '../arguments/source';

/** What a primitive takes between its data and its options. */
export type Second = 'operator' | 'test' | 'function' | 'value' | undefined;

function rehearseOperator({ params }: Call, source: Columns, operator: OperatorRecipe, options: Options): void {
  params.turnPage();
  const { layout } = readReceived(params, source, operator, options);
  if (!operator.recipe.signature) operator.trace(layout, { reduces: false }, params);
}

export function rehearse(call: Call, args: readonly unknown[], kind: Second, known: readonly string[]): void {
  const [second, given] =
    kind === 'test' ? testAndOptions(args[1], args[2]) : kind ? [args[1], args[2]] : [undefined, args[1]];
  const options = call.options(given, known);
  if (kind === 'value') return;
  const source = readSource(call, args[0], options);
  if (kind === 'operator') {
    for (const { operator } of membersOf(checkOperators(second, call.name)))
      rehearseOperator(call, source, operator, options);
    return;
  }
  const map = kind === 'function' ? checkFunction(second, 'The function of map') : options.map;
  const items = readItems(call.params, source, { ...options, map });
  if (kind === 'test' && second !== undefined) withTest(call, items, second);
}
