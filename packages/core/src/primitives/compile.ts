// An operator on its own as IR, for the building blocks that users put in their own kernels.
import type { Storage } from '../contract/plan';
import { foldKernel } from '../fusion/fold';
import { ParamTable } from '../ir/params';
import type { KernelOperator } from '../ir/types';
import { checkHasState } from '../operators/operator';
import { checkOperators, declaredInput, membersOf, OperatorRecord } from '../operators/record';
import type { Fields, Operators } from '../operators/types';
import { JointRecipe } from './arguments/joint-recipe';
import { readFold } from './arguments/operator';

export interface CompiledOperator {
  readonly operator: KernelOperator;
  readonly inputs: readonly Storage[];
  readonly outputs: readonly Storage[];
  /** Chosen by the user, so never put them in source text unchecked. A lone state is named `value`. */
  readonly stateNames: readonly string[];
  /** The values of its `param` nodes, as they are now. */
  readonly params: Uint32Array;
}

/** The operator as `scan` would use it, but that integers wrap. `dtype` is needed for a built-in. */
export function compileOperator(op: Operators, dtype?: Fields): CompiledOperator {
  const given = checkOperators(op, 'this block');
  for (const member of membersOf(given)) checkHasState(member.operator, 'A block');
  const recipe = given instanceof OperatorRecord ? new JointRecipe(given.members) : given;
  const [params, layout] = [new ParamTable(), declaredInput(given, dtype)];
  const { items, traced } = readFold(params, { layout }, recipe, {}, { reduces: false, unchecked: true });
  const { operator, inputs, outputs } = foldKernel(items, traced);
  const stateNames = traced.definition.state.names ?? ['value'];
  return { operator, inputs, outputs, stateNames, params: params.snapshot() };
}
