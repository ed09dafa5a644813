// Opens a device, or says why it cannot be opened and what to do about it.
import { messageOf, unavailable, UpsweepError } from '@upsweep/core/backend';
import { loadAddon } from './addon';
import { openCompiler, showVersion } from './compiler';
import type { Device, DeviceProperties } from './device';
import { Faults, isSticky, statusOf } from './faults';
import { driverLibrary, mayHaveDriver } from './libraries';
import type { NativeDevice } from './native';
import { Mailboxes } from './mailboxes';
import { OpenDevice } from './open-device';
import { Stream } from './stream';
import { Transfers } from './transfers';

const MIN_DRIVER_VERSION = 12000;
/** Volta: the first whose warps have `match` and independent threads. */
const MIN_COMPUTE_CAPABILITY = 70;
const INSTALL_DRIVER =
  'Install the NVIDIA driver 525 or later (in a container, pass the GPU in), or use another backend.';

const REMEDIES: Record<string, string> = {
  NO_DEVICE: 'Check that nvidia-smi lists a card, and that CUDA_VISIBLE_DEVICES does not hide it.',
  INVALID_DEVICE: 'Pass cuda({ device }) a number that nvidia-smi lists, counting from 0.',
  OUT_OF_MEMORY: 'Free some of its memory: nvidia-smi lists the processes that hold it.',
  DEVICE_UNAVAILABLE: 'Wait for the process that holds it exclusively, or pick another with cuda({ device }).',
  SYSTEM_DRIVER_MISMATCH: 'Restart the machine, so that the kernel module matches the updated driver.',
};

/** Opens the device with this number. Every failure is `backend-unavailable`. */
export async function openDevice(ordinal: number): Promise<Device> {
  if (process.platform !== 'linux' && process.platform !== 'win32') {
    throw unavailable(`CUDA does not exist on ${process.platform}.`, 'Use the webgpu or the cpu backend.');
  }
  if (!mayHaveDriver()) throw unavailable('No NVIDIA driver was found.', INSTALL_DRIVER);
  let native: NativeDevice | undefined;
  try {
    native = await (await loadAddon()).openDevice(driverLibrary(), Math.min(ordinal, 2 ** 31 - 1));
    return await assemble(native);
  } catch (error) {
    await native?.close();
    throw explainRefusal(error, ordinal);
  }
}

async function assemble(native: NativeDevice): Promise<Device> {
  const properties = propertiesOf(native);
  const { name, computeCapability } = properties;
  if (native.driverVersion < MIN_DRIVER_VERSION) {
    throw unavailable(`The NVIDIA driver has only CUDA ${showVersion(native.driverVersion)}.`, INSTALL_DRIVER);
  }
  if (computeCapability < MIN_COMPUTE_CAPABILITY) {
    const reason = `${name} has compute capability ${computeCapability / 10}, and the kernels need 7.0.`;
    throw unavailable(reason, 'Use the webgpu backend on this card.');
  }
  const compiler = await openCompiler(computeCapability, native.driverVersion);
  const faults = new Faults();
  const stream = new Stream(native, faults);
  const transfers = await Transfers.create(native, stream);
  const mailboxes = await Mailboxes.create(native, stream);
  return new OpenDevice({ native, properties, compiler, faults, stream, transfers, mailboxes });
}

/** The numbers are the driver's, from its `CUdevice_attribute`. */
function propertiesOf(native: NativeDevice): DeviceProperties {
  return Object.freeze({
    name: native.name,
    computeCapability: native.attribute(75) * 10 + native.attribute(76),
    multiprocessors: native.attribute(16),
    threadsPerMultiprocessor: native.attribute(39),
    sharedBytesPerBlock: native.attribute(97),
    sharedBytesPerMultiprocessor: native.attribute(81),
    l2Bytes: native.attribute(38),
    memoryBytes: native.memoryBytes,
  });
}

function explainRefusal(error: unknown, ordinal: number): UpsweepError {
  if (error instanceof UpsweepError) return error;
  const status = statusOf(error);
  if (!status) return unavailable(`The NVIDIA driver did not load (${messageOf(error)}).`, INSTALL_DRIVER, error);
  const remedy = isSticky(error) ? 'An earlier fault lost the device: restart the process.' : REMEDIES[status];
  return unavailable(`CUDA device ${ordinal} did not open: ${messageOf(error)}.`, remedy ?? INSTALL_DRIVER, error);
}
