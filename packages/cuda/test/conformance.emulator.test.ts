import { describeConformance } from '@upsweep/conformance';
import { cuda } from '@upsweep/cuda';
import { emulatorEnv } from '@upsweep/cuda-emulator';
import { afterAll, describe, it } from 'vitest';

Object.assign(process.env, emulatorEnv());

describeConformance({ describe, it, afterAll }, cuda(), { level: 'quick', shard: process.env.UPSWEEP_SHARD });
