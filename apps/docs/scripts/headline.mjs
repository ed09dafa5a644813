// The README's table of speeds, drawn from the stored results.
import { readFileSync } from 'node:fs';

const ROWS = {
  sum: 'Sum',
  scan: 'Cumulative sum',
  compact: 'Filter, half passing',
  sort: 'Sort',
  'pool-max-4096': 'Rolling max, window 4,096',
  'groups-10^4': 'Sums of 10,000 groups',
  'top-1000': 'Top 1,000',
  'segments-4': 'Sums of segments of 4',
};
const PEERS = { cub: 'CUB', pytorch: 'PyTorch', cupy: 'CuPy' };

export const README = new URL('../../../README.md', import.meta.url);

const time = ({ median }) => `${median.toLocaleString('en-US', { maximumSignificantDigits: 3 })} ms`;

function headline() {
  const stored = readFileSync(new URL('../../bench/results/gpu-targets.json', import.meta.url), 'utf8');
  const { backends, measurements } = JSON.parse(stored);
  const find = (name, backend) =>
    measurements.find((row) => row.name === name && row.backend === backend && row.length === 2 ** 28 && row.resident);
  const lines = Object.entries(ROWS).flatMap(([name, work]) => {
    const [cuda, webgpu] = [find(name, 'cuda'), find(name, 'webgpu')];
    if (!cuda) return [];
    const [peer] = cuda.peers
      .filter(({ name, timing }) => timing && PEERS[name])
      .sort((a, b) => a.timing.median - b.timing.median);
    const cells = [
      work,
      time(cuda.resident),
      webgpu ? time(webgpu.resident) : '',
      peer ? `${time(peer.timing)}, ${PEERS[peer.name]}` : '',
    ];
    return `| ${cells.join(' | ')} |`;
  });
  const card = backends.find(({ name }) => name === 'cuda').description;
  return [
    `On an ${card}, with 2^28 \`f32\` already on the device (\`pnpm bench --times resident\`):`,
    '',
    '<!-- prettier-ignore -->',
    '| Work | CUDA | WebGPU | Fastest peer timed |',
    '| --- | --- | --- | --- |',
    ...lines,
  ].join('\n');
}

export function withHeadline(readme) {
  return readme.replace(
    /(<!-- pnpm headline -->)[^]*(<!-- end -->)/,
    (_, start, end) => `${start}\n\n${headline()}\n\n${end}`,
  );
}
