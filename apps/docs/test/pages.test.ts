// VitePress shows a whole file for a region that is missing, and builds on. These tests do not let that pass.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

const PAGES = fileURLToPath(new URL('../pages', import.meta.url));

const pages = readdirSync(PAGES, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md') && !file.startsWith('api'))
  .map((file) => ({ file, text: readFileSync(join(PAGES, file), 'utf8') }));

it('every included sample exists', () => {
  const includes = pages.flatMap(({ text }) => [...text.matchAll(/^<<< @\/([^\s#{]+)(?:#([\w-]+))?/gm)]);
  expect(includes.length).toBeGreaterThan(0);
  for (const [, path, region] of includes) {
    const lines = readFileSync(join(PAGES, path!), 'utf8').split(/\r?\n/);
    if (region)
      expect(lines, path).toEqual(expect.arrayContaining([`// #region ${region}`, `// #endregion ${region}`]));
  }
});

it('no page has a code sample of its own, which no test would run', () => {
  const typed = pages.filter(({ text }) => /^```(?!sh$|text$)\w/m.test(text));
  expect(typed.map(({ file }) => file)).toEqual([]);
});
