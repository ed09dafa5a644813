// Finds where a running integer sum has wrapped, from its results alone: each item is the gap between two of them.
import { loadedType, type Node } from '@upsweep/core/backend';
import { raise } from '../../codegen/faults';
import { type Column, loadPack } from '../../codegen/simd/columns';
import { operate } from '../../codegen/simd/operations';
import { constant, forPacks, type Pack, resizeMask, splitWords, vector } from '../../codegen/simd/pack';
import { type Expr, instr } from '../../codegen/wasm/code';
import { SHAPES } from '../../tuning';
import { derived } from '../lines';

/** A wrapping sum with a second field that no item's magnitude exceeds: all their bits together. */
export const withBound = /* @__PURE__ */ derived(({ state: [type], identity, lift, finish }) => {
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

/** Raises the code 1 if any of the first `count` lanes wrapped on the way from `before` to `after`. */
export function checkStep({ storage }: Column, before: Pack, after: Pack, count: Expr | number): void {
  const type = loadedType(storage);
  const apply = (op: 'sub' | 'xor' | 'and', a: Pack, b: Pack): Pack => operate(op, type, type, [a, b], false);
  let signs: Pack;
  if (type[0] === 'u') signs = resizeMask(operate('lt', 'bool', type, [after, before], false), 1);
  else signs = apply('and', apply('xor', after, before), apply('xor', after, apply('sub', after, before)));
  raise([vector('i32x4.shr_u', signs.length > 1 ? splitWords(signs)[1] : signs[0]!, 31)], count);
}

/** Whether a tile of items, none of a magnitude above `bound`, could take a sum from `before` out of its range. */
export function mayWrap({ storage }: Column, before: Pack, bound: Pack): Expr {
  const type = loadedType(storage);
  const [unsigned, bits] = before.length > 1 ? (['u64', 64n] as const) : (['u32', 32n] as const);
  const exceeds = (value: Pack, limit: bigint): Expr =>
    operate('lt', 'bool', unsigned, [constant(unsigned, bits > 32 ? limit : Number(limit)), value], false)[0]!;
  const quarter = 1n << (bits - 2n);
  const size = operate('abs', type, type, [before], false);
  const isNearEnd = exceeds(size, (type[0] === 'u' ? 3n : 1n) * quarter - 1n);
  return instr('v128.any_true', instr('v128.or', isNearEnd, exceeds(bound, quarter / BigInt(SHAPES.tileItems))));
}

/** Checks the steps among the results from `begin` up to `end`, of which there is at least one. */
export function checkSteps(results: Column, begin: Expr, end: Expr): void {
  forPacks(begin, end.sub(1), (position, count) =>
    checkStep(results, loadPack(results, position), loadPack(results, position, 1), count),
  );
}
