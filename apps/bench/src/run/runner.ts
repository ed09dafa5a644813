// Opens the backends, runs the suites, and records each row as it ends.
import { type Context, createContext } from '@upsweep/core';
import { backendOf, type BackendPlugin, messageOf } from '@upsweep/core/backend';
import { Peers } from '../peers/registry';
import { formatLength, formatTime } from '../results/format';
import type { BenchResult, Figures, Measurement, Participant, RowId } from '../results/types';
import { hasCode } from '../base/calls';
import { releaseInputs } from '../work/inputs';
import { save } from '../base/files';
import type { Options } from './options';
import { describeRun, serialize } from './record';
import { Skip, UsageError } from '../base/errors';
import type { Rig } from '../base/rig';

/** Told when a row starts, and again with its outcome. */
export type Progress = (line: string, done: boolean) => void;

const PLUGINS: Record<Rig['name'], (options: Options) => Promise<BackendPlugin>> = {
  cuda: async () => (await import('@upsweep/cuda')).cuda(),
  webgpu: async () => (await import('@upsweep/webgpu')).webgpu(),
  cpu: async ({ threads }) => (await import('@upsweep/cpu')).cpu({ threads }),
};

/** Opens the plugin itself, so that a failure is the backend's own reason and remedy. */
async function open(name: Rig['name'], options: Options): Promise<Context> {
  const backend = await (await PLUGINS[name](options)).open();
  return createContext({ backend: { name, open: async () => backend } });
}

export class Runner {
  private readonly rigs: (Rig & { ctx: Context })[] = [];
  private readonly backends: Participant[] = [];
  private readonly measurements: Measurement[] = [];
  private readonly passedOver = new Set<string>();
  private chosen = 0;
  private readonly peers: Peers;
  private readonly heading: ReturnType<typeof describeRun>;

  constructor(
    private readonly options: Options,
    private readonly progress: Progress,
  ) {
    this.peers = new Peers(options.peers);
    this.heading = describeRun(options.command);
  }

  async run(): Promise<BenchResult> {
    const { options, rigs, peers } = this;
    try {
      await this.openBackends();
      for (const suite of options.suites) {
        await suite.run({ options, rigs, peers, row: (id, measure) => this.row(suite.name, id, measure) });
        releaseInputs();
      }
    } finally {
      peers.close();
      await Promise.allSettled(rigs.map(({ ctx }) => ctx.dispose()));
    }
    if (this.chosen === 0 && this.passedOver.size > 0) {
      throw new UsageError(`--rows matches no row. Choose from: ${[...this.passedOver].join(', ')}.`);
    }
    return this.result();
  }

  private result(): BenchResult {
    return {
      ...this.heading,
      backends: this.backends,
      peers: this.peers.participants,
      measurements: this.measurements,
    };
  }

  private async openBackends(): Promise<void> {
    for (const name of this.options.backends) {
      try {
        const ctx = await open(name, this.options);
        const software = backendOf(ctx).software ?? false;
        this.rigs.push({ name, ctx, software });
        this.backends.push({ name, description: `${ctx.info.device}${software ? ' (software)' : ''}` });
      } catch (error) {
        this.backends.push({ name, problem: messageOf(error) });
      }
    }
  }

  private async row(suite: string, id: RowId, measure: () => Promise<Figures>): Promise<Measurement | undefined> {
    const { rows, part } = this.options;
    if (rows && !rows.test(id.name) && !(id.topic && rows.test(id.topic))) {
      this.passedOver.add(id.name);
      return undefined;
    }
    if (this.chosen++ % (part?.of ?? 1) !== (part?.index ?? 0)) return undefined;
    const label = `${suite} ${id.backend} ${id.name} ${formatLength(id.length)}`;
    this.progress(label, false);
    let row: Measurement;
    try {
      row = { suite, ...id, status: 'ok', ...(await measure()) };
    } catch (error) {
      row = { suite, ...id, status: error instanceof Skip ? 'skipped' : 'failed', problem: messageOf(error) };
      if (hasCode(error, 'device-lost')) await this.reopen(id.backend);
    }
    this.measurements.push(row);
    const timing = row.resident ?? row.host;
    const outcome = row.problem ? `${row.status}. ${row.problem}` : timing ? formatTime(timing.median) : 'done';
    const peers = (row.peers ?? []).map(
      ({ name, timing }) => `; ${name} ${timing ? formatTime(timing.median) : 'failed'}`,
    );
    const verdicts = (row.outcomes ?? []).map(({ target, measured }) => `; ${measured} for "${target}"`);
    this.progress(`${label}: ${outcome}${[...peers, ...verdicts].join('')}`, true);
    if (this.options.json) save(this.options.json, serialize(this.result()));
    return row;
  }

  /** If the device stays lost, the rows that follow fail with that error. */
  private async reopen(backend: string): Promise<void> {
    const rig = this.rigs.find(({ name }) => name === backend);
    const fresh = rig && (await open(rig.name, this.options).catch(() => undefined));
    if (!rig || !fresh) return;
    releaseInputs();
    await Promise.allSettled([rig.ctx.dispose()]);
    rig.ctx = fresh;
  }
}
