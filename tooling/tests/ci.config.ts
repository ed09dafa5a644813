// What `.ci/run` tests: every file, each path that a software GPU would not take by itself, and the packed packages.
import { configOf, conformance, EVERY_FILE, installed } from './projects';

/** A card's unrolled loops take LLVM's optimiser minutes, and the scheduled run has all of the cases. */
const SAMPLE = { GALLIVM_PERF: 'nopt' };

export default configOf([
  ...EVERY_FILE,
  conformance('cpu', 'lowered', { UPSWEEP_LOWERED: '1' }),
  conformance('webgpu', 'tuned for any card', { ...SAMPLE, UPSWEEP_WEBGPU_TUNING: 'hardware', UPSWEEP_SHARD: '1/12' }),
  conformance('webgpu', 'tuned for NVIDIA', { ...SAMPLE, UPSWEEP_WEBGPU_TUNING: 'nvidia', UPSWEEP_SHARD: '2/12' }),
  installed(false),
]);
