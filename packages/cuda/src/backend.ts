// The backend: memory and transfers come from the driver layer, and plans become launches here.
import { CodeBook } from './codegen/code';
import type { CudaBackend, Device } from './runtime';
import { planLaunches, supports } from './planners';
import { Planner } from './planners/planner';
import { wholeChunks } from './planners/sizes';
import { makeStep } from './runtime/step';
import type { Tuning } from './tuning';
import { openWorkspace } from './runtime/workspace';

/** Takes over an open device, and closes it if this fails. */
export async function openBackend(device: Device, tuning: Tuning): Promise<CudaBackend> {
  const workspace = await openWorkspace(device, tuning.sharedBoardBytes).catch(async (error: unknown) => {
    await device.close();
    throw error;
  });
  const codes = new CodeBook(tuning.operator);
  return {
    device: device.properties.name,
    driver: device,
    keepsSubnormals: true,
    limits: tuning.limits,
    get heldBytes() {
      return device.heldBytes;
    },
    supports: (extension, plan) => supports(new Planner(device.properties, tuning, codes), extension, plan),
    alloc: (bytes, zeroed, outbound) => device.alloc(wholeChunks(bytes), zeroed, outbound),
    free: (buffer) => device.free(buffer),
    write: (buffer, byteOffset, data) => device.write(buffer, byteOffset, data),
    writePieces: (buffer, byteOffset, pieces) => device.writePieces(buffer, byteOffset, pieces),
    read: (buffer, byteOffset, into) => device.read(buffer, byteOffset, into),
    sync: () => device.sync(),
    close: () => device.close(),
    prepare(plan) {
      const planner = new Planner(device.properties, tuning, codes);
      return makeStep(device, workspace, planLaunches(planner, plan), planner.scratch);
    },
  };
}
