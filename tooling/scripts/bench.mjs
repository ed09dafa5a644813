// `npm start` and `pnpm bench`: sets up, so that no stale build is ever timed, then starts the bench runner.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root, setUp } from './workspace.mjs';

/** Dawn's native code writes these itself, and cannot be told not to. The report says why a backend did not open. */
const FROM_DAWN = /^(Warning: | +at \w+ \(.*dawn|$)/;

setUp();
const runner = spawn(process.execPath, [join(root, 'apps/bench/dist/cli.js'), ...process.argv.slice(2)], {
  cwd: root,
  stdio: ['inherit', 'inherit', 'pipe'],
});
createInterface({ input: runner.stderr }).on('line', (line) => FROM_DAWN.test(line) || console.error(line));
runner.on('close', (status) => (process.exitCode = status ?? 1));
