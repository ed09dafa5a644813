import { describeConformance } from '@upsweep/conformance';
import { afterAll, describe, it } from 'vitest';
import { cpu } from '../src';

const threads = Number(process.env.UPSWEEP_CPU_THREADS ?? 3);

describeConformance({ describe, it, afterAll }, cpu({ threads }), { level: process.env.UPSWEEP_CONFORMANCE });
