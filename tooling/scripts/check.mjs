// `npm run check`: every check that reads the code without running it. Those that need no build come first.
import { build, install, pnpm } from './workspace.mjs';

install();
for (const script of ['lint', 'typecheck', 'knip']) pnpm(['run', script]);
build();
pnpm(['run', 'api:check']);
