// `npm start`: sets up, then runs the four primitives on every backend that opens.
import { join } from 'node:path';
import { root, run, setUp } from './workspace.mjs';

setUp();
run(process.execPath, [join(root, 'apps/bench/dist/cli.js'), '--suite', 'first-run', ...process.argv.slice(2)]);
