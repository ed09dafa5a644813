// `npm run pack -- FOLDER`: builds the packages, and puts a tarball of each in FOLDER.
import { join, resolve } from 'node:path';
import { pnpm, setUp } from './workspace.mjs';

const [folder, ...more] = process.argv.slice(2);
if (!folder || more.length) {
  console.error('Name one folder for the tarballs, as in: npm run pack -- ../my-app');
  process.exit(2);
}
// npm runs scripts in the root, and says in INIT_CWD where the user was.
const destination = resolve(process.env.INIT_CWD ?? '.', folder);
setUp();
const packages = ['--filter', './packages/*', '--filter', './apps/bench'];
pnpm([...packages, 'pack', '--config.ignore-scripts=true', '--out', join(destination, '%s.tgz')], { stdio: 'pipe' });
console.log(`The tarballs are in ${destination}.`);
