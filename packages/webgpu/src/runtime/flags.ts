// WebGPU's flags, which Dawn does not put in the global scope.

export const USAGE = {
  mapRead: 0x1,
  mapWrite: 0x2,
  copySource: 0x4,
  copyDestination: 0x8,
  index: 0x10,
  vertex: 0x20,
  uniform: 0x40,
  storage: 0x80,
  indirect: 0x100,
} as const;

export const MAP_MODE = { read: 0x1, write: 0x2 } as const;

export const COMPUTE_STAGE = 0x4;
