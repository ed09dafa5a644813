// The WGSL kernel of one's own.
import { webgpu } from '@upsweep/webgpu';
import { it } from 'vitest';
import { shareOfTile } from '../src/own-wgsl-kernel';
import { contextOn } from './support';
import { expectTileShares } from './tile-shares';

const ctx = contextOn(webgpu());

it('divides each item by the sum of its tile', () => expectTileShares(ctx(), shareOfTile));
