import { describeConformance } from '@upsweep/conformance';
import { afterAll, describe, it } from 'vitest';
import { testPlugin } from './support';

describeConformance({ describe, it, afterAll }, testPlugin(), { level: process.env.UPSWEEP_CONFORMANCE });
