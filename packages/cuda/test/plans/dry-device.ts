// A device that holds no memory and runs nothing, but compiles with the real NVRTC. Plans of any size can be made for it.
import { compileProgram, type Device, type DeviceProperties, type Kernel } from '../../src/driver';

export interface Compiled {
  readonly key: string;
  readonly names: readonly string[];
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
  const programs = new Map<string, Promise<Kernel[]>>();
  const device: Partial<Device> = {
    properties,
    alloc: (bytes) => ({ address: 256, bytes }),
    ...{ free: nothing, write: nothing, read: nothing, sync: nothing, close: nothing, launch: nothing },
    compile(key, make) {
      const build = async (): Promise<Kernel[]> => {
        const { source, names, flags = [] } = make();
        const program = { source, names, flags: [...flags, '--ptxas-options=-v'] };
        const { image, log } = await compileProgram(program, properties.computeCapability);
        compiled.push({ key, names, image, log });
        return names.map((name) => ({ name, occupancy: () => 2 }) as unknown as Kernel);
      };
      if (!programs.has(key)) programs.set(key, build());
      return programs.get(key)!;
    },
  };
  return device as Device;
}
