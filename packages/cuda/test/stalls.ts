// Finds a scheduling fault of NVRTC's assembler, seen in versions 13.0 and 13.4 for Hopper. It zeroes a 64-bit value with
// CS2R, overwrites it with a predicated IMAD.WIDE, and then waits only for the second. Where the predicate is false, the
// next reader can come before the zeros do. `joinWords` in `intrinsics.cu` keeps our kernels clear of it.

const EXECUTABLE = 4;

/** From Volta on, an instruction is 16 bytes, and says how many cycles pass before the next is issued. */
const INSTRUCTION_BYTES = 16;
const STALL = { byte: 13, shift: 1, mask: 15 };
const ALWAYS = 7;
const CS2R = 0x005;
const IMAD_WIDE = 0x025;
/** The assembler leaves 6 or 7 cycles between a CS2R and a reader, which comes at least 1 after the IMAD.WIDE. */
const LEAST_GAP = 6;

function* codeSections(elf: DataView): Generator<[start: number, end: number]> {
  const wide = (at: number): number => Number(elf.getBigUint64(at, true));
  const [table, entryBytes, count] = [wide(40), elf.getUint16(58, true), elf.getUint16(60, true)];
  for (let entry = table; entry < table + count * entryBytes; entry += entryBytes) {
    if (elf.getUint32(entry + 8, true) & EXECUTABLE) yield [wide(entry + 24), wide(entry + 24) + wide(entry + 32)];
  }
}

/** How many places of a cubin have the fault. */
export function countShortStalls(image: Uint8Array): number {
  const elf = new DataView(image.buffer, image.byteOffset, image.length);
  const opcode = (at: number): number => elf.getUint16(at, true) & 0x1ff;
  const predicate = (at: number): number => image[at + 1]! >> 4;
  const target = (at: number): number => image[at + 2]!;
  const stall = (at: number): number => (image[at + STALL.byte]! >> STALL.shift) & STALL.mask;

  let found = 0;
  for (const [start, end] of codeSections(elf)) {
    for (let zeroing = start; zeroing < end; zeroing += INSTRUCTION_BYTES) {
      if (opcode(zeroing) !== CS2R) continue;
      let gap = stall(zeroing);
      for (let at = zeroing + INSTRUCTION_BYTES; at < end && gap < LEAST_GAP; at += INSTRUCTION_BYTES) {
        if (opcode(at) === IMAD_WIDE && predicate(at) !== ALWAYS && target(at) === target(zeroing)) {
          found++;
          break;
        }
        gap += stall(at);
      }
    }
  }
  return found;
}
