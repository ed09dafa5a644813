// The examples that take a context, on the webgpu backend.
import { webgpu } from '@upsweep/webgpu';
import { testGroups } from './groups';
import { testGuide } from './guide';
import { testOrder } from './order';
import { testPrimitives } from './primitives';
import { testRecipes } from './recipes';
import { contextOn } from './support';

const ctx = contextOn(webgpu());
testPrimitives(ctx);
testOrder(ctx);
testGroups(ctx);
testRecipes(ctx);
testGuide(ctx);
