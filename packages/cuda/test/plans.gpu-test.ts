import { TUNING } from '../src/tuning';
import { describeHastyPools } from './hasty-suite';
import { describePlans } from './plans/suite';
import { TINY } from './plans/tunings';

describePlans('random plans in tiny tiles', TINY, 30, 200_000);
describePlans('random plans', { ...TUNING, pipeline: { ...TUNING.pipeline, minBytes: 2 ** 20 } }, 15, 1_000_000);
describeHastyPools();
