// `npm run check`: sets up, then runs every check that reads the code without running it.
import { pnpm, setUp } from './workspace.mjs';

setUp();
for (const script of ['lint', 'typecheck', 'knip', 'api:check']) pnpm(['run', script]);
