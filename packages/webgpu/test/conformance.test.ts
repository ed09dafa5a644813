import { describeConformance, withoutExtensions } from '@upsweep/conformance';
import { afterAll, describe, it } from 'vitest';
import { testPlugin } from './support';

const { UPSWEEP_CONFORMANCE: level, UPSWEEP_SHARD: shard, UPSWEEP_LOWERED: lowered } = process.env;
const plugin = testPlugin();

describeConformance({ describe, it, afterAll }, lowered ? withoutExtensions(plugin) : plugin, { level, shard });
