// Says what a fold computes, with no context, so that two processes can tell whether they agree.
import type { Options } from '../../base/checks';
import { readingArguments } from '../../base/errors';
import { assemble, describeLayout } from '../../base/fields';
import { ParamTable } from '../../ir/params';
import { checkOperators, declaredInput, membersOf } from '../../operators/record';
import { spell } from '../../operators/spelling';
import type { Fields } from '../../operators/types';
import { readFold } from '../arguments/operator';
import { nameState } from './names';

export interface FoldDescription {
  /** Of the chunks. */
  readonly dtype: Fields;
  /** It is equal for folds that compute the same, however their functions are written or bundled. */
  readonly text: string;
}

/** Takes `dtype`, `map` and `skipNaN` as an accumulator does, and throws at a mistake in them. `what` names the call. */
export function describeFold(op: unknown, options: Options, what: string): FoldDescription {
  return readingArguments(what, () => {
    const operators = checkOperators(op, what);
    const layout = declaredInput(operators, options.dtype);
    const members = membersOf(operators).map(({ name, operator }) => {
      const use = { reduces: true };
      const folding = readFold(new ParamTable(), { layout }, operator, options, use);
      const own = operator.recipe.signature ? undefined : operator.recipe.define(folding.items.layout, use);
      const { operator: state, map, skipNaN } = nameState(operator, options, folding);
      const parts = [name && `${name}:`, state, map && `map ${map}`, skipNaN && 'skipNaN'];
      return [...parts, own && `finish ${spell(own.finish, [own.state])}`, own?.commutative && 'commutative']
        .filter(Boolean)
        .join(' ');
    });
    return {
      dtype: assemble(layout.names, layout.dtypes),
      text: `${members.join(', ')}, from ${describeLayout(layout)}`,
    };
  });
}
