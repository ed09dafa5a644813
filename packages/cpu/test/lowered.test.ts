// Conformance with every extension switched off, so that core's lowerings do the work.
import { describeConformance, withoutExtensions } from '@upsweep/conformance';
import { afterAll, describe, it } from 'vitest';
import { cpu } from '../src';

describeConformance({ describe, it, afterAll }, withoutExtensions(cpu()), { level: process.env.UPSWEEP_CONFORMANCE });
