// `npm test`: sets up, then runs every test that this machine can, and says which it cannot. Arguments go to vitest.
import { isRequired, NEEDS } from './needs.mjs';
import { pnpm, setUp } from './workspace.mjs';

setUp();
const missing = Object.entries(NEEDS).filter(([, need]) => !need.present());
const required = missing.filter(([name]) => isRequired(name));
for (const [, { what }] of required) console.error(`UPSWEEP_REQUIRE asks for ${what}, but there is none.`);
if (required.length) process.exit(1);

const excluded = missing.flatMap(([, { files }]) => files.map((pattern) => `--exclude=${pattern}`));
pnpm(['exec', 'vitest', 'run', ...excluded, ...process.argv.slice(2)]);
for (const [, { what }] of missing) console.log(`Not run: the tests that need ${what}. See CONTRIBUTING.md.`);
