// A device that holds no memory and runs nothing, but compiles with the real NVRTC. Plans of any size can be made for it.
import {
  compileProgram,
  type CompileUnit,
  type Device,
  type DeviceProperties,
  type KernelInfo,
} from '../../src/runtime';

export interface Compiled {
  readonly key: string;
  readonly unit: CompileUnit;
  readonly image: Uint8Array;
  /** With the assembler's report of registers and spills. */
  readonly log: string;
}

const HOPPER: DeviceProperties = {
  name: 'a dry device',
  computeCapability: 90,
  multiprocessors: 132,
  threadsPerMultiprocessor: 2048,
  sharedBytesPerBlock: 227 * 1024,
  sharedBytesPerMultiprocessor: 228 * 1024,
  l2Bytes: 50 * 2 ** 20,
  memoryBytes: 80 * 2 ** 30,
};

export function dryDevice(compiled: Compiled[], changes: Partial<DeviceProperties> = {}): Device {
  const properties = { ...HOPPER, ...changes };
  const nothing = (): void => {};
  const units = new Map<string, Promise<KernelInfo[]>>();
  const device: Partial<Device> = {
    properties,
    alloc: (bytes) => ({ address: 256, bytes }),
    ...{ free: nothing, write: nothing, read: nothing, sync: nothing, close: nothing, launch: nothing, fill: nothing },
    compile(key, make) {
      const build = async (): Promise<KernelInfo[]> => {
        const { source, names, flags = [] } = make();
        const unit = { source, names, flags: [...flags, '--ptxas-options=-v'] };
        const { image, log } = await compileProgram(unit, properties.computeCapability);
        compiled.push({ key, unit, image, log });
        return names.map((name) => ({ name, staticSharedBytes: 0, occupancy: () => 2 }) as unknown as KernelInfo);
      };
      if (!units.has(key)) units.set(key, build());
      return units.get(key)!;
    },
  };
  return device as Device;
}
