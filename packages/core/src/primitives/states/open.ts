// Takes a stored state in, for an accumulator to merge or a scan to go on from.
import type { Options } from '../../base/checks';
import { invalid } from '../../base/errors';
import type { FoldKernel } from '../../contract/plan';
import { type Origin, originAfter } from '../../execute/origin';
import { foldKernel } from '../../fusion/fold';
import { isJoint } from '../../fusion/members';
import { continuing, placeStates } from '../../fusion/states';
import { uses } from '../../ir/inspect';
import { ParamTable } from '../../ir/params';
import type { TracedOperator } from '../../operators/definition';
import { checkHasState, type OperatorRecipe } from '../../operators/operator';
import { JointRecipe } from '../arguments/joint-recipe';
import { type Columns, type Folding, readFold } from '../arguments/operator';
import type { Source } from '../arguments/source';
import { type AccumulatorState, checkState, decodeParts, type StateName } from './format';
import { checkName, nameState } from './names';
import { type Part, RunningState } from './running-state';
import { checkOldName, upgradeParts } from './version-1';

export function matchState(
  stored: AccumulatorState,
  name: StateName,
  operator: OperatorRecipe,
  folding: Folding,
): void {
  if (stored.version === 1 && name.groupCount === undefined) checkOldName(stored, operator.recipe, folding);
  else checkName(stored, name);
}

export function partsOf(stored: AccumulatorState, folding: Folding): Part[] {
  return stored.version === 1 ? upgradeParts(stored, folding) : decodeParts(folding.traced.state, stored);
}

/** The option `after` of a scan: all the items that came before, as one part. */
export function readAfter(source: Columns, operator: OperatorRecipe, options: Options, scan: TracedOperator): Part {
  if (operator instanceof JointRecipe && isJoint(scan)) {
    const parts = operator.members.map(({ name, operator: member }, at) =>
      readAfter(source, member, { ...options, after: (options.after as Options)[name] }, scan.members[at]!.traced),
    );
    return { state: parts.flatMap(({ state }) => state), items: parts[0]!.items };
  }
  checkHasState(operator, 'The option after');
  const stored = checkState(options.after, 'The option after');
  const params = new ParamTable();
  const folding = readFold(params, { layout: source.layout }, operator, options, { reduces: true });
  matchState(stored, nameState(operator, options, folding), operator, folding);
  if (`${folding.traced.state}` !== `${scan.state}`) {
    throw invalid(
      `The state in after is not kept in the dtype that out asks for. Give the operator of both the scan and the ` +
        `accumulator { as: '${scan.result.dtypes[0]}' }.`,
    );
  }
  const running = new RunningState(folding.traced, params.snapshot());
  for (const part of partsOf(stored, folding)) running.append(part);
  return { state: running.total, items: stored.items };
}

/** The kernel and the origin of a scan that goes on from the option `after`. */
export function continueAfter(
  params: ParamTable,
  source: Source,
  operator: OperatorRecipe,
  options: Options,
  { items, traced }: Folding,
): [FoldKernel, Origin] {
  const kernel = foldKernel(items, traced);
  const before = readAfter(source, operator, options, traced);
  const origin = originAfter(before.items, source.length, uses(kernel.operator.lift, 'index'));
  return [continuing(kernel, placeStates(traced, [before.state], params)), origin];
}
