// Serves a built project on the loopback, opens it in a browser, and waits for the page to post to /report.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { inject } from 'vitest';

export const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const CHROMIUM_FLAGS = ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader'];

const FIREFOX_SETTINGS = {
  'dom.webgpu.enabled': true,
  'gfx.webgpu.ignore-blocklist': true,
  // This keeps it from reaching any other host.
  'network.dns.disabled': true,
};

/** Each opens a page, and gives the function that closes the browser. `lost` hears of a crash. */
const BROWSERS = {
  async Chromium(url, lost) {
    const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
    const browser = await chromium.launch({
      executablePath: process.env.CHROMIUM_PATH ?? onPath.find(existsSync),
      env: { ...process.env, VK_ICD_FILENAMES: undefined },
      args: CHROMIUM_FLAGS,
    });
    const page = await browser.newPage();
    await page.on('crash', () => lost(new Error('The page crashed.'))).goto(url, { waitUntil: 'commit' });
    return () => browser.close();
  },
  // Playwright drives only its own build of Firefox.
  async Firefox(url, lost) {
    const profile = mkdtempSync(join(inject('outside'), 'firefox-'));
    const settings = Object.entries(FIREFOX_SETTINGS).map(([name, value]) => `user_pref("${name}", ${value});`);
    writeFileSync(join(profile, 'user.js'), settings.join('\n'));
    const child = spawn('firefox', ['--headless', '--no-remote', '--profile', profile, url], {
      // As root, it refuses a home that belongs to someone else.
      env: { ...process.env, HOME: profile },
      stdio: 'ignore',
      detached: true,
    });
    await once(child, 'spawn');
    const ended = once(child, 'exit').then(([status]) => lost(new Error(`Firefox ended with ${status}.`)));
    return () => (child.exitCode === null && process.kill(-child.pid, 'SIGKILL'), ended);
  },
};

/** Gives the page's report, and the paths that it had asked for by then. */
export async function visit(browser, root, { query = '', headers = {} } = {}) {
  let reported, lost;
  const outcome = new Promise((...settle) => ([reported, lost] = settle));
  const requested = [];
  const listen = (request, response, next) => {
    if (request.url === '/report')
      return json(request)
        .then(reported, lost)
        .then(() => response.end());
    requested.push(request.url);
    next();
  };
  const server = await preview({
    root,
    configFile: false,
    preview: { host: '127.0.0.1', port: 0, headers },
    plugins: [{ name: 'report', configurePreviewServer: ({ middlewares }) => void middlewares.use(listen) }],
  });
  let close;
  try {
    close = await BROWSERS[browser](`${server.resolvedUrls.local[0]}?${query}`, lost);
    return { report: await outcome, requested };
  } finally {
    await close?.();
    await server.close();
  }
}
