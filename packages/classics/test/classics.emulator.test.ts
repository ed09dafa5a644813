// The CUDA classics with no card: run on the emulator, which traps stray accesses and shows missing barriers.
import { cuda } from '@upsweep/cuda';
import { emulatorEnv } from '@upsweep/cuda-emulator';
import { describeClassics } from './describe-classics';

Object.assign(process.env, emulatorEnv());

describeClassics(cuda(), [1, 513, 20_011]);
