// Charts, drawn here as SVG, so that the report needs no script.
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { bandwidth, bestPeer, groupBy, shareOfCopy } from '../results/derive';
import { formatLength, formatNumber, formatPeer, formatShare, formatTime } from '../results/format';
import type { Measurement } from '../results/types';

export interface Chart {
  readonly caption: string;
  readonly svg: string;
  readonly legend: readonly (readonly [label: string, color: string])[];
}

const COLORS = '#4269d0 #e8871e #3ca951 #ff725c #a463f2 #6cc5b0 #ff8ab7 #97bbf5 #9c6b4e #9498a0'.split(' ');
const WIDTH = 560;

function draw(options: Plot.PlotOptions): string {
  const { document } = parseHTML('<html></html>');
  return Plot.plot({ document, width: WIDTH, style: { fontSize: '12px' }, ...options }).outerHTML;
}

/** Charts for the rows of one suite on one backend. */
export function chartsOf(all: readonly Measurement[]): Chart[] {
  const rows = all.filter((row) => row.resident ?? row.host);
  if (rows.some((row) => shareOfCopy(row))) return [sharesOfCopy(rows.filter((row) => shareOfCopy(row)))];
  return [...groupBy(rows, (row) => row.group ?? '')].flatMap(([group, members]) => {
    const swept = [...groupBy(members, (row) => row.name).values()].some((series) => series.length > 2);
    if (swept) return [timesBySize(group, members)];
    const kind = members.some((row) => row.resident) ? 'resident' : 'host';
    const moving = members.filter((row) => row.bytes && row[kind]);
    return moving.length > 0 ? [bandwidths(group, moving)] : [];
  });
}

function barLayout(names: readonly string[]): Plot.PlotOptions {
  return {
    height: 50 + 20 * names.length,
    marginLeft: 20 + 7 * Math.max(...names.map((name) => name.length)),
    marginRight: 50,
    y: { domain: names, label: null, tickSize: 0 },
  };
}

function sharesOfCopy(rows: readonly Measurement[]): Chart {
  const ours = rows.map((row) => ({ name: row.name, share: shareOfCopy(row)! }));
  const peers = rows.flatMap((row) => {
    const peer = bestPeer(row);
    return peer ? [{ name: row.name, peer: formatPeer(peer.name), share: shareOfCopy(row, peer.timing)! }] : [];
  });
  const names = ['Upsweep', ...new Set(peers.map(({ peer }) => peer))];
  const colorOf = (name: string): string => COLORS[names.indexOf(name) % COLORS.length]!;
  const svg = draw({
    ...barLayout(ours.map(({ name }) => name)),
    x: { label: null, grid: true, tickFormat: formatShare },
    color: { type: 'identity' },
    marks: [
      Plot.barX(ours, { x: 'share', y: 'name', fill: COLORS[0] }),
      Plot.ruleX([1], { strokeDasharray: '3 3' }),
      Plot.dot(peers, { x: 'share', y: 'name', fill: ({ peer }) => colorOf(peer), stroke: 'white', r: 5 }),
    ],
  });
  const legend = names.map((name) => [name, colorOf(name)] as const);
  return { caption: "Bandwidth as a share of a plain copy's. A dot is the row's fastest peer", svg, legend };
}

function bandwidths(group: string, rows: readonly Measurement[]): Chart {
  const repeats = new Set(rows.map((row) => row.name)).size < rows.length;
  const bars = rows.map((row) => ({
    name: repeats ? `${row.name}, ${formatLength(row.length)}` : row.name,
    speed: row.resident ? bandwidth(row.bytes!, row.resident.median) : bandwidth(row.host!.bytes, row.host!.median),
  }));
  const label = ({ speed }: { speed: number }): string => formatNumber(speed);
  const svg = draw({
    ...barLayout(bars.map(({ name }) => name)),
    x: { label: null, grid: true },
    marks: [
      Plot.barX(bars, { x: 'speed', y: 'name', fill: COLORS[0] }),
      Plot.text(bars, { x: 'speed', y: 'name', text: label, textAnchor: 'start', dx: 4 }),
    ],
  });
  return {
    caption: `${rows[0]!.resident ? 'Resident' : 'Host to host'} GB/s${group && `: ${group}`}`,
    svg,
    legend: [],
  };
}

function timesBySize(group: string, rows: readonly Measurement[]): Chart {
  const names = [...new Set(rows.map((row) => row.name))];
  const colorOf = (name: string): string => COLORS[names.indexOf(name) % COLORS.length]!;
  const lines = (kind: 'resident' | 'host', strokeDasharray?: string): Plot.Markish =>
    Plot.line(
      rows.filter((row) => row[kind]),
      { x: 'length', y: (row) => row[kind].median, z: 'name', stroke: (row) => colorOf(row.name), strokeDasharray },
    );
  const times = rows.flatMap((row) => [row.resident?.median ?? [], row.host?.median ?? []].flat());
  const [low, high] = [Math.floor(Math.log10(Math.min(...times))), Math.ceil(Math.log10(Math.max(...times)))];
  const decades = Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step));
  const svg = draw({
    height: 320,
    marginLeft: 60,
    marginRight: 40,
    marginBottom: 40,
    x: { type: 'log', label: 'items', ticks: [...new Set(rows.map((row) => row.length))], tickFormat: formatLength },
    y: {
      type: 'log',
      label: null,
      grid: true,
      domain: [10 ** low, 10 ** high],
      ticks: decades,
      tickFormat: formatTime,
    },
    color: { type: 'identity' },
    marks: [lines('resident'), lines('host', '4 3')],
  });
  const dashes = rows.some((row) => row.host) ? ' (dashed: from host array to host array)' : '';
  const legend = names.map((name) => [name, colorOf(name)] as const);
  return { caption: `Time by size${group && `: ${group}`}${dashes}`, svg, legend };
}
