// What a case is, and what it is given to work with.
import type { BackendPlugin } from '@upsweep/core/backend';
import type { Context } from './api';
import { show, trying } from './expect';
import { Random } from './random';
import { type Placement, PLACEMENTS, Stage } from './stage';

/** `quick` reaches every kind of plan. `full` crosses every operator, dtype and kind of layout. */
export type Level = 'quick' | 'full';

export interface Case {
  readonly name: string;
  /** A rough share of the time, in kernels compiled, by which shards are evened out. */
  readonly cost: number;
  run(trial: Trial): Promise<void>;
}

export type Group = (level: Level) => Case[];

export function defineCase(name: string, run: Case['run'], cost = 1): Case {
  return { name, cost, run };
}

/** A case of prepared steps that gather or scatter. A backend that can do neither has to refuse them, and say why. */
export function defineIndexedSteps(name: string, run: Case['run'], cost: number): Case {
  const runOrRefuse = (trial: Trial): Promise<void> =>
    run(trial).catch((error: { code?: string; message: string }) => {
      if (error.code !== 'unsupported' || !/has no (gather|scatter)/.test(error.message)) throw error;
    });
  return { name, cost, run: runOrRefuse };
}

/** The items of `quick`, and at the full level those of `more` too. */
export function atLevel<Item>(level: Level, quick: readonly Item[], more: readonly Item[]): Item[] {
  return level === 'full' ? [...quick, ...more] : [...quick];
}

export interface Contexts {
  readonly plugin: BackendPlugin;
  readonly ctx: Context;
  /** The same backend behind limits of a few kilobytes, so that core cuts up small inputs. */
  readonly cramped: Context;
}

export class Trial {
  readonly random: Random;
  private turn: number;

  constructor(
    readonly contexts: Contexts,
    readonly seed: number,
    readonly ctx = contexts.ctx,
  ) {
    this.random = new Random(seed);
    this.turn = seed;
  }

  cramped(): Trial {
    return new Trial(this.contexts, this.seed, this.contexts.cramped);
  }

  /** Each way that an array reaches a backend: it is there already, it is sent whole, or it is sent in pieces. */
  routes(): { ctx: Context; place(items: ArrayBufferView): Promise<unknown> }[] {
    const onHost = (items: ArrayBufferView): Promise<unknown> => Promise.resolve(items);
    const { ctx } = this;
    return [
      { ctx, place: (items) => ctx.upload(items) },
      { ctx, place: onHost },
      { ctx: this.contexts.cramped, place: onHost },
    ];
  }

  reseeded(seed: number): Trial {
    return new Trial(this.contexts, seed, this.ctx);
  }

  /** The next few placements in turn, of those in `home` if that is given. */
  placements(count: number, home?: Placement['home']): Placement[] {
    const choices = PLACEMENTS.filter((placement) => !home || placement.home === home);
    return Array.from({ length: count }, () => choices[this.turn++ % choices.length]!);
  }

  /** Runs `check` once for each placement, and then sees that it wrote nothing but its results. */
  async staged(what: string, placements: readonly Placement[], check: (stage: Stage) => Promise<void>): Promise<void> {
    for (const placement of placements) {
      const stage = new Stage(this.ctx, placement);
      await trying(`${what}, placed ${show(placement)}`, async () => {
        await check(stage);
        await stage.expectGuardsWhole();
      }).finally(() => stage.dispose());
    }
  }
}
