// The built site, as a reader meets it.
import { readdirSync, readFileSync } from 'node:fs';
import { tableFromArrays, tableToIPC } from '@uwdata/flechette';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { BACKENDS, PRIMITIVES } from '../src/playground/messages';
import { buildSite, BUILT, launchChromium, serveSite, type Site, watchedPage } from './site';

const problems: string[] = [];
let browser: Browser;
let site: Site;
let page: Page;

beforeAll(async () => {
  await buildSite();
  [browser, site] = await Promise.all([launchChromium(), serveSite({ isolated: true })]);
  page = await watchedPage(browser, site, problems);
});
afterEach(() => expect(problems.splice(0)).toEqual([]));
afterAll(async () => {
  await browser?.close();
  site?.close();
});

async function open(path: string, on = page): Promise<void> {
  await on.goto(path);
  await on.waitForFunction(() => '__vue_app__' in document.querySelector('#app')!);
}

function builtPages(): string[] {
  const files = readdirSync(BUILT, { recursive: true, encoding: 'utf8' });
  return files
    .filter((file) => file.endsWith('.html') && file !== '404.html')
    .map((file) => `/${file.replace(/index\.html$/, '')}`);
}

it('every page loads and fits a phone', async () => {
  // The pages of the calls are all made alike, and that of pool has the most in it.
  const paths = builtPages().filter((path) => !path.startsWith('/api/calls/') || path.includes('ctx-pool'));
  await page.setViewportSize({ width: 375, height: 700 });
  for (const path of paths) {
    await open(path);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(375);
  }
  await page.setViewportSize({ width: 1280, height: 800 });
});

it('links lead to pages and anchors that exist, and to every page', async () => {
  await open('/');
  const [targets, links] = [new Set<string>(), new Map<string, string>()];
  for (const path of builtPages()) {
    const found = await page.evaluate(async (url) => {
      const parsed = new DOMParser().parseFromString(await (await fetch(url)).text(), 'text/html');
      return {
        ids: Array.from(parsed.querySelectorAll('[id]'), ({ id }) => id),
        links: Array.from(parsed.links, (link) => new URL(link.getAttribute('href'), url).href),
      };
    }, `${site.origin}${path}`);
    for (const hash of ['', ...found.ids.map((id) => `#${id}`)]) targets.add(`${site.origin}${path}${hash}`);
    for (const link of found.links) links.set(decodeURI(link).replace(/index\.html|#$/, ''), path);
  }
  expect([...links].filter(([link]) => link.startsWith(site.origin) && !targets.has(link))).toEqual([]);
  expect(builtPages().filter((path) => !links.has(`${site.origin}${path}`))).toEqual([]);
});

it.each([
  ['moving average', 'primitives/pool'],
  ['cumulative sum', 'primitives/scan'],
  ['prefix sum', 'primitives/scan'],
  ['group by', 'primitives/groups'],
  ['filter', 'primitives/compact'],
  ['percentile', 'guide/quantiles'],
])('a search for "%s" finds %s among its first results', async (words, path) => {
  await open('/');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.locator('#localsearch-input').fill(words);
  await page.locator('.result').first().waitFor();
  const links = await page
    .locator('.result')
    .evaluateAll((results) => results.map((link) => link.getAttribute('href')));
  expect(links.slice(0, 3)).toContainEqual(expect.stringContaining(path));
});

it('the benchmarks page shows every column of its tables', async () => {
  await open('/benchmarks.html');
  await page.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
  const overflows = await page
    .locator('.figures table')
    .evaluateAll((all) => all.map((table) => table.scrollWidth - table.clientWidth));
  expect(new Set(overflows)).toEqual(new Set([0]));
});

it('a diagram steps through the numbers that the reader types', async () => {
  await open('/how-it-works/scans.html');
  const diagram = page.getByLabel('brent-kung, step by step');
  await diagram.getByLabel('Item 0').fill('50');
  for (let step = 1; step < 5; step++) await diagram.getByRole('button', { name: 'Next' }).click();
  expect((await diagram.locator('.now .cell').allInnerTexts()).map(Number)).toEqual([50, 51, 58, 58, 62, 63, 69, 72]);
});

describe('the playground', () => {
  /** All that it shows once it has caught up with the controls. */
  const shown = (on = page): Promise<string> => on.locator('.playground[aria-busy=false]').innerText();
  const choose = (name: string, label: string): Promise<unknown> => page.selectOption(`[name=${name}]`, { label });
  const type = (name: string, text: string): Promise<void> =>
    page.fill(`[name=${name}]`, text).then(() => page.press(`[name=${name}]`, 'Enter'));

  async function drop(name: string, bytes: Uint8Array): Promise<void> {
    const dataTransfer = await page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
        return transfer;
      },
      { name, bytes: [...bytes] },
    );
    await page.dispatchEvent('.playground', 'drop', { dataTransfer });
  }

  function npy(descr: string, items: Float64Array | Int32Array | Uint16Array): Uint8Array {
    const header = `{'descr': '${descr}', 'fortran_order': False, 'shape': (${items.length},), }`.padEnd(117);
    return Buffer.concat([Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header}\n`, 'latin1'), Buffer.from(items.buffer)]);
  }

  it.each(BACKENDS)('computes a checked result of each call on %s', async (backend) => {
    await open('/playground.html');
    expect(await shown()).toMatch(/Correct\.[^]*4,000,000 generated/);
    await choose('data', '100,000 rows');
    await choose('backend', backend);
    await type('window', '100');
    expect(await shown()).toContain('window: 100,');
    await choose('operator', 'std');
    for (const primitive of Object.keys(PRIMITIVES)) {
      await page.selectOption('[name=primitive]', primitive);
      const text = await shown();
      expect(text).toContain(`await ctx.${primitive}(`);
      expect(text).toContain('Correct.');
      expect(text).toMatch(backend === 'cpu' ? /Device: .*SIMD/ : /Device: .*swiftshader/i);
    }
  });

  it.each(BACKENDS)('takes windows over the times and groups of a CSV file, and saves them, on %s', async (backend) => {
    await open('/playground.html');
    const rows = [
      '2024-01-01 10:00;=A1;1,5',
      '2024-01-01 10:01;b;10',
      '2024-01-01 10:02;=A1;2,5',
      '2024-01-01 10:09;=A1;7',
    ];
    await drop('trades.csv', Buffer.from(['at;symbol;price', ...rows].join('\r\n')));
    await choose('backend', backend);
    await choose('operator', 'median');
    await choose('time', 'at');
    await choose('group', 'symbol');
    await choose('unit', 'minutes');
    await type('window', '5');
    expect(await shown()).toMatch(/by, window: 300000, groups[^]*Correct\. All 4 results[^]*rolling median/);
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save as CSV').click()]);
    const saved = readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\r\n');
    expect(saved[3]).toBe(`2,"2024-01-01T10:02:00.000Z","'=A1",2.5,2`);
    expect(saved.map((line) => line.split(',').at(-1))).toEqual(['"rolling median"', '1.5', '10', '2', '7']);
  });

  it('reads an Arrow file, and keeps a typed limit as it is', async () => {
    await open('/playground.html');
    await drop('data.arrow', tableToIPC(tableFromArrays({ x: [0.12345678, null, 0.1234568] }), { format: 'file' }));
    await page.selectOption('[name=primitive]', 'vote.count');
    await type('limit', '0.12345679');
    expect(await shown()).toContain('v.gt(0.12345679)');
    expect(await page.innerText('.answer')).toBe('1');
  });

  it('reads a dropped .npy file, and says what is wrong with a bad one', async () => {
    await open('/playground.html');
    await page.selectOption('[name=primitive]', 'reduce');
    await choose('operator', 'sum');
    await drop('notes.npy', Buffer.from('not an array at all'));
    expect(await shown()).toContain('.npy file');
    expect(await page.getByRole('alert').count()).toBe(1);
    const files = [
      ['<f8', Float64Array.of(1.5, NaN, -4, 10), '7.5'],
      ['<i4', Int32Array.of(156_219_000, 717, -1), '156,219,716'],
      ['<f2', Uint16Array.of(0x3e00, 0xc400), '-2.5'],
    ] as const;
    for (const [descr, items, sum] of files) {
      await drop('<b>data.npy', npy(descr, items));
      expect(await shown()).toMatch(/Correct\.[^]*<b>data\.npy/);
      expect(await page.innerText('.answer')).toBe(sum);
    }
  });

  it('uses threads only where the page is isolated', async () => {
    await open('/playground.html');
    const cores = await page.evaluate(() => navigator.hardwareConcurrency);
    expect(await shown()).toContain(`${cores} thread`);
    const plain = await serveSite({ isolated: false });
    try {
      const other = await watchedPage(browser, plain, problems);
      await open('/playground.html', other);
      expect(await shown(other)).toMatch(/Correct\.[^]*\b1 thread[^]*not cross-origin isolated/);
      await other.close();
    } finally {
      plain.close();
    }
  });
});
