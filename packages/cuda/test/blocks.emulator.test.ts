import { emulatorEnv } from '@upsweep/cuda-emulator';
import { describeBlocks } from './blocks-suite';

Object.assign(process.env, emulatorEnv());

describeBlocks();
