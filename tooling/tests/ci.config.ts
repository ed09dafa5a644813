// What `.ci/run` tests: every file, each path that a software GPU would not take by itself, and the packed packages.
import {
  configOf,
  conformance,
  CORE,
  EVERY_FILE,
  installed,
  onBuiltCore,
  SAMPLES_ON_WEBGPU,
  without,
} from './projects';

const ONCE = EVERY_FILE.map((project) => without(SAMPLES_ON_WEBGPU, project));

const AGAIN = [
  conformance('cpu', 'lowered', { UPSWEEP_LOWERED: '1' }),
  // These take a twelfth of the cases each, and the scheduled run all of them.
  conformance('webgpu', 'tuned for any card', { UPSWEEP_WEBGPU_TUNING: 'hardware', UPSWEEP_SHARD: '1/12' }),
  conformance('webgpu', 'tuned for NVIDIA', { UPSWEEP_WEBGPU_TUNING: 'nvidia', UPSWEEP_SHARD: '2/12' }),
];

export default configOf([CORE, ...[...ONCE, ...AGAIN].map(onBuiltCore), installed(false)]);
