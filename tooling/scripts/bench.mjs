// `npm start` and `pnpm bench`: sets up, so that no stale build is ever timed, then starts the bench runner.
import { join } from 'node:path';
import { root, run, setUp } from './workspace.mjs';

setUp();
run(process.execPath, [join(root, 'apps/bench/dist/cli.js'), ...process.argv.slice(2)]);
