import { describeConformance, withoutExtensions } from '@upsweep/conformance';
import { afterAll, describe, it } from 'vitest';
import { cpu } from '../src';
import { PACE } from '../src/tuning';

Object.assign(PACE, { startWork: 0 });
const threads = Number(process.env.UPSWEEP_CPU_THREADS ?? 3);
const { UPSWEEP_CONFORMANCE: level, UPSWEEP_SHARD: shard, UPSWEEP_LOWERED: lowered } = process.env;
const plugin = cpu({ threads });

describeConformance({ describe, it, afterAll }, lowered ? withoutExtensions(plugin) : plugin, { level, shard });
