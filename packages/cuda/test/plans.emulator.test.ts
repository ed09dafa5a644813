// The kernels that only large inputs reach, brought down to small ones by tiny tiles.
import { emulatorEnv } from '@upsweep/cuda-emulator';
import { describeHastyPools } from './hasty-suite';
import { describePlans } from './plans/suite';
import { TINY } from './plans/tunings';

Object.assign(process.env, emulatorEnv());

describePlans('random plans in tiny tiles', TINY, 10, 30_000);
describeHastyPools();
