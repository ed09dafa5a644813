// What users get of the driver layer: their own kernels, and the means to measure.
export type { DeviceProperties, Extent, KernelInfo } from './device';
export type { MemoryUsage } from './pool';
export {
  compileKernel,
  type CudaKernel,
  type KernelDefinition,
  type Launch,
  launchOnStreams,
  type StreamLaunch,
} from './user/kernel';
export { copyOnDevice, deviceMemory, deviceProperties, timeOnDevice, uploadPageable } from './user/measure';
export type { KernelArgument, ParameterType } from './user/parameters';
export type { LaunchShape } from './user/shape';
