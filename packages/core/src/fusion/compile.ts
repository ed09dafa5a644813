// An operator on its own as IR, for the building blocks that users put in their own kernels.
import type { Storage } from '../contract/plan';
import { ParamTable } from '../ir/params';
import type { KernelOperator } from '../ir/types';
import { foldKernel } from './fold';
import { plainItems } from './items';
import { checkHasState, checkOperatorArgument, declaredInput } from '../operators/operator';
import type { Fields, Operator } from '../operators/types';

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
export function compileOperator(op: Operator, dtype?: Fields): CompiledOperator {
  const recipe = checkHasState(checkOperatorArgument(op, 'this block'), 'This block');
  const input = declaredInput(recipe, dtype);
  const params = new ParamTable();
  const traced = recipe.trace(input, { reduces: false, unchecked: true }, params);
  const { operator, inputs, outputs } = foldKernel(plainItems(input), traced);
  const stateNames = traced.definition.state.names ?? ['value'];
  return { operator, inputs, outputs, stateNames, params: params.snapshot() };
}
