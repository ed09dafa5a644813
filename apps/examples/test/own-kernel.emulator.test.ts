// The CUDA kernel of one's own, on the emulator.
import { cuda } from '@upsweep/cuda';
import { emulatorEnv } from '@upsweep/cuda-emulator';
import { it } from 'vitest';
import { shareOfTile } from '../src/own-cuda-kernel';
import { contextOn } from './support';
import { expectTileShares } from './tile-shares';

Object.assign(process.env, emulatorEnv());
const ctx = contextOn(cuda());

it('divides each item by the sum of its tile', () => expectTileShares(ctx(), shareOfTile));
