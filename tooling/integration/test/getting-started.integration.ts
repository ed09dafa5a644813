// The manual's first page, command by command, from a fresh clone of what is committed.
import { readFileSync, writeFileSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, it } from 'vitest';
import { ROOT, run } from './support/project';

it('a newcomer gets from a clone to a first result', async () => {
  const home = mkdtempSync(join(inject('outside'), 'home-'));
  await run(home, 'git', 'clone', '--quiet', ROOT, 'upsweep');
  const read = (path) => readFileSync(join(home, 'upsweep', path), 'utf8');
  const page = read('apps/docs/pages/guide/getting-started.md');
  const [install, start] = Array.from(page.matchAll(/```sh\n(.*?)```/gs), ([, commands]) => commands);
  const [, folder, file] = /Save this in `(.+?)` as `(.+?)`/.exec(page);

  // Where a package's inputs are the same as in the checkout, Turbo replays that build.
  const cache = inject('whole') ? [] : [`TURBO_CACHE_DIR=${join(ROOT, '.turbo/cache')}`];
  await run(join(home, 'upsweep'), 'env', ...cache, 'bash', '-ec', install);
  writeFileSync(join(home, folder, file), read('apps/examples/src/getting-started.ts'));
  expect(await run(join(home, folder), 'bash', '-ec', start)).toMatch(/^24\n[^]*4, 4, 5, 4[^]*1, 3, 3, 4, 5, 8/);
});
