// The tests that every backend's classics must pass.
import { type Context, createContext } from '@upsweep/core';
import type { BackendPlugin } from '@upsweep/core/backend';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { experiments, type Notes } from '../src';

export type NotesOf = (family: string, name: string, length?: number) => Promise<Notes>;

/** Checks each classic of the plugin's backend at each length, and gives a way to run one by name. */
export function describeClassics(plugin: BackendPlugin, lengths: readonly number[]): NotesOf {
  const classics = experiments.filter(({ backend }) => backend === plugin.name);
  let ctx: Context;
  beforeAll(async () => {
    ctx = await createContext({ backend: plugin });
  });
  afterAll(() => ctx.dispose());

  const notesOf: NotesOf = async (family, name, length) => {
    const experiment = classics.find((each) => each.family === family && each.name === name)!;
    const trial = await experiment.prepare(ctx, length ?? experiment.lengths[0]!, { threads: 3 });
    try {
      // A second run shows a total that is not cleared, or an input that was changed.
      await trial.run();
      return await trial.verify();
    } finally {
      await trial.dispose();
    }
  };

  it.each(classics)('$family: $name agrees with a plain loop', async ({ family, name }) => {
    for (const length of family === 'accuracy' ? [777] : lengths) {
      await expect(notesOf(family, name, length), `${length} items`).resolves.toBeTypeOf('object');
    }
  });

  it.each([
    ['f32-in-sequence', '1000.9765625'],
    ['f32-ours-exact', '1001'],
    ['f16-in-f16', '256'],
    ['f16-in-f32', '999.755859375'],
    ['f16-ours', '999.755859375'],
  ])('%s comes to %s', async (name, total) => {
    expect(await notesOf('accuracy', name)).toMatchObject({ total });
  });

  return notesOf;
}
