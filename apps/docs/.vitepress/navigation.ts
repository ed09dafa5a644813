// The top bar and the sidebars.
import { readFileSync } from 'node:fs';
import type { DefaultTheme } from 'vitepress';
import apiEntries from './api-entries.json';

function group(text: string, folder: string, pages: Record<string, string>): DefaultTheme.SidebarItem {
  return { text, items: Object.entries(pages).map(([page, title]) => ({ text: title, link: `/${folder}/${page}` })) };
}

export const nav: DefaultTheme.NavItem[] = [
  { text: 'Guide', link: '/guide/getting-started', activeMatch: '^/(guide|primitives|project)/' },
  { text: 'Playground', link: '/playground' },
  { text: 'How it works', link: '/how-it-works/sums', activeMatch: '^/how-it-works/' },
  { text: 'Benchmarks', link: '/benchmarks' },
  { text: 'API', link: '/api/', activeMatch: '^/api/' },
];

const guide = [
  group('Start', 'guide', {
    'getting-started': 'Getting started',
    backends: 'Choosing a backend',
    arrays: 'Arrays',
    synchronous: 'Synchronous calls',
    'set-ups': 'Set-ups',
    'coming-from': 'Coming from other libraries',
    glossary: 'Glossary',
  }),
  group('Primitives', 'primitives', {
    reduce: 'reduce: totals',
    scan: 'scan: running values',
    pool: 'pool: rolling windows',
    time: 'Windows over time',
    groups: 'Group by',
    histogram: 'histogram',
    vote: 'vote: any, all, count',
    compact: 'compact: filters',
    runs: 'runs',
    sort: 'sort, argsort, topK',
    indexed: 'gather, scatter, shift, searchSorted',
    map: 'map',
    options: 'Common options',
  }),
  group('Operators', 'guide', {
    operators: 'Built-in operators',
    quantiles: 'Medians and quantiles',
    expressions: 'Expressions',
    'own-operators': 'Own operators',
    numbers: 'Rules for numbers',
  }),
  group('In practice', 'guide', {
    recipes: 'Recipes',
    frames: 'Inside a frame',
    arrow: 'Arrow',
    'own-kernels': 'Own kernels and blocks',
    'large-data': 'Large data',
    'across-machines': 'Across machines',
    limits: 'Limits',
    errors: 'Errors',
  }),
  group('The project', 'project', {
    platforms: 'Platforms',
    'bench-runner': 'The bench runner',
    architecture: 'Architecture',
    cpu: 'Inside cpu',
    webgpu: 'Inside webgpu',
    cuda: 'Inside cuda',
    'writing-a-backend': 'Writing a backend',
    conformance: 'Conformance',
  }),
];

const howItWorks = group('How it works', 'how-it-works', {
  sums: 'Sums: two trees',
  scans: 'Scans: two networks',
  pools: 'Pools: the halo',
  votes: 'Votes: the ballot',
  sorts: 'Sorts: a scan a digit',
  accuracy: 'Accuracy',
  classics: 'Running the classics',
});

const types = Object.keys(apiEntries).flatMap((entry) => {
  // An entry that has a namespace gets a folder.
  if (entry !== '@upsweep/core') return [{ text: entry, link: `/api/types/${entry}` }];
  return [
    { text: entry, link: `/api/types/${entry}/` },
    { text: `${entry}: ops`, link: `/api/types/${entry}/namespaces/ops` },
  ];
});

/** `scripts/write-api.mjs` lists the calls before each build. */
function callGroups(): DefaultTheme.SidebarItem[] {
  return JSON.parse(readFileSync(new URL('../pages/api/sidebar.json', import.meta.url), 'utf8'));
}

export const sidebar: DefaultTheme.Sidebar = {
  '/guide/': guide,
  '/primitives/': guide,
  '/project/': guide,
  '/how-it-works/': [howItWorks],
  '/api/': [
    { text: 'API reference', link: '/api/' },
    ...callGroups(),
    { text: 'Types by package', link: '/api/types/', items: types },
  ],
};
