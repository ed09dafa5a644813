// What `.ci/run scheduled` tests: conformance again on each adapter, tuning table, thread count and runtime.
import { configOf, conformance, installed, onBuiltCore, project, SAMPLES_ON_WEBGPU } from './projects';

const SWIFTSHADER = process.env.UPSWEEP_SWIFTSHADER_ICD ?? '/usr/lib/chromium/vk_swiftshader_icd.json';

const WEBGPU: Record<string, Record<string, string>> = {
  'full, optimised': { UPSWEEP_CONFORMANCE: 'full', GALLIVM_PERF: '' },
  lowered: { UPSWEEP_LOWERED: '1' },
  'tuned for any card': { UPSWEEP_WEBGPU_TUNING: 'hardware' },
  'tuned for NVIDIA': { UPSWEEP_WEBGPU_TUNING: 'nvidia', LP_NATIVE_VECTOR_WIDTH: '512' },
  'subgroups of 4': { LP_NATIVE_VECTOR_WIDTH: '128' },
  'subgroups of 16': { LP_NATIVE_VECTOR_WIDTH: '512' },
  'no subgroups': { UPSWEEP_WEBGPU_DEVICE: 'no-subgroups' },
  'default limits': { UPSWEEP_WEBGPU_DEVICE: 'default-limits' },
  SwiftShader: { VK_ICD_FILENAMES: SWIFTSHADER },
};

const AGAIN = [
  ...Object.entries(WEBGPU).map(([name, env]) => conformance('webgpu', name, env)),
  conformance('cpu', 'full', { UPSWEEP_CONFORMANCE: 'full' }),
  conformance('cpu', '1 thread', { UPSWEEP_CPU_THREADS: '1' }),
  conformance('cpu', '4 threads', { UPSWEEP_CPU_THREADS: '4' }),
  project('example', ['apps/examples/test/backend.test.ts', SAMPLES_ON_WEBGPU], {
    env: { UPSWEEP_SHARD: process.env.UPSWEEP_SHARD ?? '1/1' },
  }),
];

export default configOf([...AGAIN.map(onBuiltCore), installed(true)]);
