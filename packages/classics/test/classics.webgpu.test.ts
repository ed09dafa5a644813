import { webgpu } from '@upsweep/webgpu';
import { expect, it } from 'vitest';
import { describeClassics } from './describe-classics';

// The last length needs three levels of tiles.
const notesOf = describeClassics(webgpu(), [1, 255, 512, 513, 512 * 512 + 3]);

it('splits a launch of more workgroups than a dispatch takes', async () => {
  expect(await notesOf('pool', 'global-3', 256 * 65_535 + 77)).toMatchObject({ window: 3 });
});

it('counts the additions of every level of a tiled scan', async () => {
  const perTile = 2 * 512 - 2 - 9;
  expect(await notesOf('scan', 'brent-kung', 1024)).toMatchObject({ additions: 3 * perTile + 512, steps: 35 });
});
