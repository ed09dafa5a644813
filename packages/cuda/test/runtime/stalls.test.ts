import { expect, it } from 'vitest';
import { mendStalls } from '../../src/runtime/stalls';

type Instruction = readonly [low: number, stall: number];

/** The low words are as NVRTC 13.0 gives them for Hopper. */
const ZERO_R28 = 0x001c7805;
const PRODUCT_R28_IF = 0x1e1c9825;
const PRODUCT_R28 = 0x1e1c7825;
const PRODUCT_R26_IF = 0x1e1a9825;
const ADD = 0x1c207210;
const [HEADER_BYTES, CUDA, X86] = [64, 190, 62];

function imageOf(code: readonly Instruction[], { machine = CUDA, flags = 6 } = {}): Uint8Array {
  const image = Buffer.alloc(2 * HEADER_BYTES + 16 * code.length);
  image.write('\x7fELF', 'latin1');
  image.writeUInt16LE(machine, 18);
  image.writeUInt32LE(HEADER_BYTES, 40);
  image.writeUInt16LE(HEADER_BYTES, 58);
  image.writeUInt16LE(1, 60);
  image.writeUInt32LE(flags, HEADER_BYTES + 8);
  image.writeUInt32LE(2 * HEADER_BYTES, HEADER_BYTES + 24);
  image.writeUInt32LE(16 * code.length, HEADER_BYTES + 32);
  code.forEach(([low, stall], at) => {
    image.writeUInt32LE(low, 2 * HEADER_BYTES + 16 * at);
    image.writeUInt32LE(0x000fe000 | (stall << 9), 2 * HEADER_BYTES + 16 * at + 12);
  });
  return image;
}

// prettier-ignore
const FAULTY: Instruction[] = [[ZERO_R28, 2], [PRODUCT_R28_IF, 3], [ADD, 6]];

// prettier-ignore
it.each<[string, Instruction[], number]>([
  ['at once', FAULTY, 6],
  ['after another instruction', [[ZERO_R28, 1], [ADD, 2], [PRODUCT_R28_IF, 3], [ADD, 6]], 4],
])('lengthens the stall of a zeroing that a predicated product follows %s, and nothing else', (_, code, stall) => {
  const image = imageOf(code);
  expect(mendStalls(image)).toBe(1);
  expect(image).toEqual(imageOf([[ZERO_R28, stall], ...code.slice(1)]));
});

// prettier-ignore
it.each<[string, Uint8Array]>([
  ['a product that always runs', imageOf([[ZERO_R28, 2], [PRODUCT_R28, 3]])],
  ['a product into other registers', imageOf([[ZERO_R28, 2], [PRODUCT_R26_IF, 3]])],
  ['a product that comes late enough', imageOf([[ZERO_R28, 2], [ADD, 4], [PRODUCT_R28_IF, 3]])],
  ['data', imageOf(FAULTY, { flags: 2 })],
  ["another machine's code", imageOf(FAULTY, { machine: X86 })],
  ['PTX', Buffer.from('.version 8.0\n'.repeat(9))],
])('leaves %s alone', (_, image) => {
  const before = Buffer.from(image);
  expect(mendStalls(image)).toBe(0);
  expect(image).toEqual(before);
});
