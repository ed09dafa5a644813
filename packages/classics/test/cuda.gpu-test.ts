import { cuda } from '@upsweep/cuda';
import { describeClassics } from './describe-classics';

describeClassics(cuda(), [1, 255, 512, 513, 512 * 512 + 3, 3_000_017]);
