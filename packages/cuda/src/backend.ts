// The backend: memory and transfers come from the driver layer, and plans become launches here.
import type { AnyPlan } from '@upsweep/core/backend';
import { CodeBook } from './codegen/code';
import type { CudaBackend, CudaBuffer, Device, DeviceProperties } from './runtime';
import { planLaunches, supports } from './planners';
import { Planner } from './planners/planner';
import { wholeChunks } from './planners/sizes';
import { compileUnits, makeStep, type Planned } from './runtime/step';
import type { Tuning } from './tuning';
import { openWorkspace } from './runtime/workspace';

function withLessShared(card: DeviceProperties, maxSharedBytes: number): DeviceProperties {
  const excess = Math.max(0, card.sharedBytesPerBlock - maxSharedBytes);
  return {
    ...card,
    sharedBytesPerBlock: card.sharedBytesPerBlock - excess,
    sharedBytesPerMultiprocessor: card.sharedBytesPerMultiprocessor - excess,
  };
}

/** Takes over an open device, and closes it if this fails. */
export async function openBackend(device: Device, tuning: Tuning, maxSharedBytes = Infinity): Promise<CudaBackend> {
  const card = withLessShared(device.properties, maxSharedBytes);
  const crowding = device.properties.sharedBytesPerMultiprocessor / card.sharedBytesPerMultiprocessor;
  const workspace = await openWorkspace(device, tuning.sharedBoardBytes, crowding).catch(async (error: unknown) => {
    await device.close();
    throw error;
  });
  const codes = new CodeBook(tuning.operator);
  function planned(plan: AnyPlan<CudaBuffer>): Planned {
    const planner = new Planner(card, tuning, codes);
    return { launches: planLaunches(planner, plan), scratch: planner.scratch };
  }
  return {
    device: device.properties.name,
    driver: device,
    keepsSubnormals: true,
    limits: tuning.limits,
    get heldBytes() {
      return device.heldBytes;
    },
    supports: (extension, plan) => supports(new Planner(card, tuning, codes), extension, plan),
    alloc: (bytes, zeroed, outbound) => device.alloc(wholeChunks(bytes), zeroed, outbound),
    free: (buffer) => device.free(buffer),
    write: (buffer, byteOffset, data) => device.write(buffer, byteOffset, data),
    writePieces: (buffer, byteOffset, pieces) => device.writePieces(buffer, byteOffset, pieces),
    read: (buffer, byteOffset, into) => device.read(buffer, byteOffset, into),
    sync: () => device.sync(),
    close: () => device.close(),
    compileAhead: async (plan, reusable) => Promise.all(compileUnits(device, planned(plan).launches, reusable)),
    prepare: (plan, reusable) => makeStep(device, workspace, planned(plan), reusable ? planned : undefined),
  };
}
