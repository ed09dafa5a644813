// `npm run check`: every check that reads the code without running it. Those that need no build come first,
// side by side.
import { build, install, pnpm } from './workspace.mjs';

install();
pnpm(['run', '/^(lint|typecheck|knip)$/']);
build();
pnpm(['run', 'api:check']);
