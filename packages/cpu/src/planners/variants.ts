// Kernels that the planner of lines makes of those that it is given.
import { type FoldKernel, type KernelOperator, type Node, withSplitExtremes } from '@upsweep/core/backend';

function remembered(derive: (operator: KernelOperator) => KernelOperator | undefined) {
  const known = new WeakMap<FoldKernel, FoldKernel>();
  return (kernel: FoldKernel): FoldKernel => {
    if (!known.has(kernel)) known.set(kernel, { ...kernel, operator: derive(kernel.operator) ?? kernel.operator });
    return known.get(kernel)!;
  };
}

export const forLongLines = /* @__PURE__ */ remembered(withSplitExtremes);

/** A wrapping sum with a second field that no item's magnitude exceeds: all their bits together. */
export const withBound = /* @__PURE__ */ remembered(({ state: [type], identity, lift, finish }) => {
  const state = [type!, type!];
  const inputs = [0, 1, 2, 3].map((slot): Node => ({ op: 'input', type: type!, slot }));
  const node = (op: 'abs' | 'add' | 'or', ...args: number[]): Node => ({ op, type: type!, args });
  return {
    state,
    identity: [identity[0]!, identity[0]!],
    lift: {
      ...lift,
      nodes: [...lift.nodes, node('abs', lift.outputs[0]!)],
      outputs: [lift.outputs[0]!, lift.nodes.length],
    },
    combine: { inputs: [...state, ...state], nodes: [...inputs, node('add', 0, 2), node('or', 1, 3)], outputs: [4, 5] },
    finish: { ...finish, inputs: state },
    commutative: true,
  };
});
