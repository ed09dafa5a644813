// The site's settings.
import { fileURLToPath } from 'node:url';
import { type DefaultTheme, defineConfig, type Plugin } from 'vitepress';
import { nav, sidebar } from './navigation';

const fromRoot = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** Lets the cpu backend use threads under the development server. `pages/public/_headers` asks the same of a host. */
const isolation: Plugin = {
  name: 'cross-origin-isolation',
  configureServer(server) {
    server.middlewares.use((_, response, next) => {
      response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
      response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
      next();
    });
  },
};

/** The pages of types repeat those of the calls, and would crowd them out. */
const search: DefaultTheme.Config['search'] = {
  provider: 'local',
  options: {
    _render: (text, page, markdown) => (page.relativePath.startsWith('api/types/') ? '' : markdown.render(text, page)),
  },
};

export default defineConfig({
  title: 'Upsweep',
  description: 'Reduce, scan, pool and vote over typed arrays, on CUDA, WebGPU and the CPU',
  srcDir: 'pages',
  outDir: 'dist',
  head: [['link', { rel: 'icon', type: 'image/svg+xml', href: '/logo.svg' }]],
  themeConfig: { logo: '/logo.svg', nav, sidebar, search },
  markdown: { theme: { light: 'github-light', dark: 'github-dark-default' }, languageAlias: { mjs: 'js' } },
  transformPageData({ relativePath, frontmatter }) {
    if (relativePath.startsWith('api/'))
      Object.assign(frontmatter, {
        outline: [2, 3],
        pageClass: 'reference',
        aside: !relativePath.startsWith('api/calls/'),
      });
    // Short pages need no outline, and their code needs its room.
    else frontmatter.aside ??= false;
  },
  vite: {
    plugins: [isolation],
    worker: { format: 'es' },
    build: { target: 'es2022', chunkSizeWarningLimit: 1500 },
    resolve: {
      // The packages come from their sources, so that nothing has to be built first.
      alias: [
        { find: '@upsweep/bench/npy', replacement: fromRoot('apps/bench/src/npy/index.ts') },
        { find: '@upsweep/core/backend', replacement: fromRoot('packages/core/src/backend.ts') },
        { find: '@upsweep/cpu', replacement: fromRoot('packages/cpu/src/browser.ts') },
        { find: /^@upsweep\/(core|webgpu)$/, replacement: fromRoot('packages/$1/src/index.ts') },
      ],
    },
  },
});
