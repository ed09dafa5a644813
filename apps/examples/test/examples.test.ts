// The examples that take a context, on the cpu backend.
import { cpu } from '@upsweep/cpu';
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
