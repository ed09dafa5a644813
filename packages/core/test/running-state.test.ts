// Whatever the sizes of the chunks, the parts stay few and no item goes through many combines.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { buildFn } from '../src/ir/build';
import { add, max } from '../src/ir/term';
import { RunningState } from '../src/primitives/states/running-state';

/** Its state is the depth of the tree of combines. */
const depth = { identity: [0], combine: buildFn(['u32', 'u32'], ([left, right]) => [add(max(left, right), 1)]) };

it('stays shallow through any mix of adds, and of merges before and after', () => {
  const size = fc.tuple(fc.nat(12), fc.integer({ min: 1, max: 9 })).map(([bits, factor]) => factor * 2 ** bits);
  const pattern = fc.array(fc.tuple(size, fc.boolean()), { minLength: 1, maxLength: 6 });
  const property = fc.property(pattern, (steps) => {
    let running = new RunningState(depth, new Uint32Array());
    let total = 0;
    for (let round = 0; round < 2000; round++) {
      const [items, comesFirst] = steps[round % steps.length];
      const earlier = comesFirst ? running.parts : [];
      if (comesFirst) running = new RunningState(depth, new Uint32Array());
      for (const part of [{ state: [0], items }, ...earlier]) running.append(part);
      total += items;
    }
    expect(running.parts.reduce((sum, { items }) => sum + items, 0)).toBe(total);
    expect(running.parts.length).toBeLessThanOrEqual(2 * Math.log2(total));
    expect(running.total[0]).toBeLessThanOrEqual(3 * Math.log2(total));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
