// What a device is, as far as kernels depend on it. Browsers name it in different ways, and some know less than it does.
import { lazy } from '@upsweep/core/backend';
import { type Lanes, lanesOf, type Target } from '../planners/planner';
import { type Tuning, tuningFor } from '../tuning';
import type { Device } from './device';

/** Deno gives a vendor's PCI number. */
const VENDORS: Readonly<Record<string, string>> = { 0x1002: 'amd', 0x106b: 'apple', 0x10de: 'nvidia', 0x8086: 'intel' };

const measuring = lazy(() => import('./subgroup-size'));

export interface Identity {
  readonly vendor: string | undefined;
  /** For people. */
  readonly name: string;
  readonly software: boolean;
}

export function identify(device: GPUDevice): Identity {
  const info: Partial<GPUAdapterInfo> = device.adapterInfo ?? {};
  const vendor = VENDORS[Number(info.vendor)] ?? info.vendor;
  const names = [vendor, info.architecture, info.device].filter(Boolean).join(' ');
  const name = info.description ? `${names} (${info.description})` : names || 'a WebGPU device';
  const software = info.isFallbackAdapter === true || /swiftshader|llvmpipe|lavapipe|software|basic render/i.test(name);
  return { vendor, name, software };
}

/** The limits as plain numbers, since each of the device's own is a native call. */
function limitsOf(device: GPUDevice): GPUSupportedLimits {
  const limits: Record<string, unknown> = {};
  for (const name in device.limits) limits[name] = device.limits[name as keyof GPUSupportedLimits];
  return limits as unknown as GPUSupportedLimits;
}

async function findLanes(device: Device, vendor: string | undefined): Promise<Lanes> {
  const { raw } = device;
  // A device does not tell its language features, so the compiler is asked.
  const refusal = await device.refusalOf(() => raw.createShaderModule({ code: 'requires subgroup_id;' }));
  const lanes = lanesOf(raw, !refusal);
  // Direct3D always claims up to 128. NVIDIA has one size for all shaders, where others choose one for each.
  if (vendor !== 'nvidia' || lanes.min === lanes.max) return lanes;
  const size = await (await measuring()).measureSubgroupSize(device);
  return { ...lanes, min: size, max: size };
}

export async function targetOf(device: Device, { vendor, software }: Identity, tuning?: Tuning): Promise<Target> {
  const lanes = await findLanes(device, vendor);
  return { limits: limitsOf(device.raw), tuning: tuning ?? tuningFor(vendor, software), lanes };
}
