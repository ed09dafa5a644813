import { describeConformance } from '@upsweep/conformance';
import { cuda } from '@upsweep/cuda';
import { afterAll, describe, it } from 'vitest';

describeConformance({ describe, it, afterAll }, cuda(), { level: 'full' });
