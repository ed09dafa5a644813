// The peers: which apply to a backend, how each starts, and its checked time for a piece of work.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '@upsweep/core/backend';
import type { Participant, PeerTime } from '../results/types';
import type { Rig } from '../base/rig';
import { type Effort, summarize } from '../base/timing';
import { checkItem } from '../work/check';
import type { Task, Work } from '../work/task';
import { answerWithLoop } from './plain';
import { PeerProcess } from './process';
import type { Greeting, Reply } from './protocol';
import { filesOf, type Job, requestFor, takenByPeers } from './request';
import { cubHarness, packageFile, peersFolder } from './setup';

interface Definition {
  applies(rig: Rig): boolean;
  /** How to start it. Without this, it is the plain loop, which runs in this process. */
  command?(): Promise<string[]> | string[];
  /** Past this many items it is not asked. */
  readonly maxLength?: number;
  /** It is not even started for other tasks. */
  only?(task: Task): boolean;
}

const onNvidia = ({ name, ctx }: Rig): boolean =>
  name === 'cuda' || (name === 'webgpu' && /nvidia/i.test(ctx.info.device));
const on =
  (backend: Rig['name']) =>
  ({ name }: Rig): boolean =>
    name === backend;
const python = (library: string) => (): string[] => ['python3', packageFile('peers', 'arrays.py'), library];
const node = (library: string) => (): string[] => [
  process.execPath,
  packageFile('dist', 'peer.js'),
  library,
  peersFolder(),
];

const PEERS = {
  cub: { applies: onNvidia, command: async () => [await cubHarness()] },
  pytorch: { applies: onNvidia, command: python('pytorch') },
  'pytorch-deterministic': {
    applies: onNvidia,
    command: python('pytorch-deterministic'),
    only: ({ groups }) => !!groups,
  },
  cupy: { applies: onNvidia, command: python('cupy') },
  'webgpu-api': { applies: on('webgpu'), command: node('webgpu-api') },
  tfjs: { applies: on('webgpu'), command: node('tfjs'), maxLength: 2 ** 26 },
  'jax-js': { applies: on('webgpu'), command: node('jax-js'), maxLength: 2 ** 24 },
  'luma.gl': {
    applies: on('webgpu'),
    command: node('luma.gl'),
    maxLength: 2 ** 24,
    only: ({ values, groups, bins }) => !!(values ?? groups ?? bins),
  },
  playcanvas: {
    applies: on('webgpu'),
    command: node('playcanvas'),
    maxLength: 2 ** 24,
    only: ({ values }) => !!values,
  },
  loop: { applies: on('cpu') },
  numpy: { applies: on('cpu'), command: python('numpy') },
  polars: { applies: on('cpu'), command: node('polars') },
} satisfies Record<string, Definition>;

export type PeerName = keyof typeof PEERS;
export const PEER_NAMES = Object.keys(PEERS) as PeerName[];

/** Peers promise less than Upsweep does, and some of them drift. */
const PEER_TOLERANCE = 1e-3;

export class Peers {
  private readonly met = new Map<PeerName, Participant>();
  private readonly processes = new Map<PeerName, PeerProcess>();
  /** Both GPU backends are held against the same measurement of a peer. */
  private readonly times = new Map<string, PeerTime | undefined>();
  private folder?: string;

  constructor(private readonly wanted: readonly PeerName[]) {}

  /** The peers that were called on so far, found or missing. */
  get participants(): Participant[] {
    return [...this.met.values()];
  }

  /** The times of those peers that apply to the backend and have a call for this work. */
  async measure(rig: Rig, work: Work, effort: Effort, job: Job = {}): Promise<PeerTime[]> {
    if (!takenByPeers(work)) return [];
    const names = this.wanted.filter((name) => {
      const { applies, only, maxLength = Infinity }: Definition = PEERS[name];
      return applies(rig) && work.length <= maxLength && only?.(work.task) !== false && (job.only ?? name) === name;
    });
    // Libraries take seconds to load, so they start together. They are timed one by one.
    await Promise.all(names.map((name) => name !== 'loop' && this.start(name)));
    const times = [];
    for (const name of names) {
      const key = JSON.stringify([name, job.kind, work.task, work.dtype, work.length]);
      if (!this.times.has(key)) this.times.set(key, await this.measureOne(name, work, effort, job));
      times.push(this.times.get(key));
    }
    return times.filter((time) => time !== undefined);
  }

  close(): void {
    for (const peer of this.processes.values()) peer.stop();
    if (this.folder) rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  private async measureOne(name: PeerName, work: Work, effort: Effort, job: Job): Promise<PeerTime | undefined> {
    const { request, output } = requestFor(work, effort, job);
    try {
      let reply: Reply | undefined;
      if (name === 'loop') {
        this.met.set(name, { name, description: `a plain loop in Node ${process.versions.node}` });
        reply = await answerWithLoop(request, work);
      } else {
        const peer = await this.start(name);
        if (!peer) return undefined;
        for (const [file, bytes] of filesOf(work)) {
          if (!existsSync(join(this.folder!, file))) writeFileSync(join(this.folder!, file), bytes);
        }
        reply = await peer.ask<Reply>(request);
      }
      if (reply.problem) return { name, problem: reply.problem };
      if (!reply.times) return undefined;
      const { values = [] } = reply;
      const tolerance = output.tolerance && PEER_TOLERANCE;
      request.probes.forEach((index, k) => checkItem(output, index, asStored(values[k], output.dtype), tolerance));
      return { name, timing: summarize(reply.times) };
    } catch (error) {
      return { name, problem: messageOf(error) };
    }
  }

  /** Gives nothing for a peer that is missing. One that crashed on an earlier row starts again. */
  private async start(name: Exclude<PeerName, 'loop'>): Promise<PeerProcess | undefined> {
    const running = this.processes.get(name);
    if (running && !running.gone) return running;
    if (this.met.get(name)?.problem) return undefined;
    this.folder ??= mkdtempSync(join(tmpdir(), 'upsweep-bench-'));
    let greeting: Greeting;
    try {
      const peer = new PeerProcess(await PEERS[name].command(), this.folder);
      this.processes.set(name, peer);
      greeting = await peer.ask<Greeting>();
    } catch (error) {
      greeting = { problem: messageOf(error) };
    }
    this.met.set(name, { name, ...greeting });
    if (!('problem' in greeting)) return this.processes.get(name);
    this.processes.get(name)?.stop();
    return undefined;
  }
}

/** JSON has no NaN, and a peer may hold a wider type than the result's. */
function asStored(value: number | null | undefined, dtype: string): number {
  return dtype === 'f32' ? Math.fround(value ?? NaN) : (value ?? NaN);
}
