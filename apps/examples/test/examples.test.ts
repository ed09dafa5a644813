// The examples that take a context, on the cpu backend.
import { cpu } from '@upsweep/cpu';
import { expect, it } from 'vitest';
import { steadiestFirst } from '../src/synchronous';
import { testGroups } from './groups';
import { testGuide } from './guide';
import { testOrder } from './order';
import { testPrimitives } from './primitives';
import { testRecipes } from './recipes';
import { contextOn } from './support';

const ctx = contextOn(cpu());
testPrimitives(ctx);
testOrder(ctx);
testGroups(ctx);
testRecipes(ctx);
testGuide(ctx);

it('orders series by their spread, without awaiting', () => {
  const [wild, calm, gappy] = [Float64Array.of(0, 90), Float64Array.of(5, 6, 5), Float64Array.of(1, NaN, 9)];
  expect(steadiestFirst([wild, calm, gappy])).toEqual([calm, gappy, wild]);
});
