// `npm test`: sets up, then runs the tests that need only Node. Arguments go to Vitest, and may pick any others.
import { pnpm, setUp } from './workspace.mjs';

const chosen = process.argv.slice(2);
setUp();
pnpm(['exec', 'vitest', 'run', ...(chosen.length ? chosen : ['--project', 'node'])]);
if (!chosen.length) console.log('These were the tests that need only Node. CONTRIBUTING.md says how to run the rest.');
