// Numbers as people read them.

/** About three significant digits, and never an exponent. */
export function formatNumber(value: number): string {
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en-US', digits);
}

export function formatTime(milliseconds: number): string {
  if (milliseconds < 1) return `${formatNumber(milliseconds * 1000)} us`;
  return milliseconds < 1000 ? `${formatNumber(milliseconds)} ms` : `${formatNumber(milliseconds / 1000)} s`;
}

export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(1, Math.abs(bytes))) / 10));
  return `${formatNumber(bytes / 1024 ** power)} ${['B', 'KiB', 'MiB', 'GiB'][power]}`;
}

export function formatLength(length: number): string {
  const power = Math.round(Math.log2(length));
  return power >= 10 && 2 ** power === length ? `2^${power}` : length.toLocaleString('en-US');
}

export const formatRatio = (ratio: number): string => `${formatNumber(ratio)}×`;
export const formatShare = (share: number): string => `${formatNumber(share * 100)}%`;

const PEER_LABELS: Readonly<Record<string, string>> = {
  cub: 'CUB',
  pytorch: 'PyTorch',
  'pytorch-deterministic': 'deterministic PyTorch',
  cupy: 'CuPy',
  numpy: 'NumPy',
  tfjs: 'TensorFlow.js',
  playcanvas: 'PlayCanvas',
  loop: 'a plain loop',
  pageable: 'pageable cudaMemcpy',
  'webgpu-api': 'writeBuffer',
};

export const formatPeer = (name: string): string => PEER_LABELS[name] ?? name;
