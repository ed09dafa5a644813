// Mends a scheduling fault of NVRTC's assembler, seen in versions 13.0 and 13.4. It zeroes a 64-bit value with CS2R,
// overwrites it with a predicated IMAD.WIDE, and then waits only for the second. Where the predicate is false, the next
// reader can come before the zeros do, and gets what the register held before. Any 64-bit product of an item that may
// be absent can be compiled so, a user's too. A longer stall after the CS2R changes nothing but timing.

/** Part of the disk cache's key, which must not serve code that was mended otherwise. */
export const STALLS_REVISION = 1;

const ELF_MAGIC = 0x464c457f;
const CUDA_MACHINE = 190;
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

/** Changes a cubin in place, and gives how many stalls grew. Any other image, such as PTX, stays as it is. */
export function mendStalls(image: Uint8Array): number {
  const elf = new DataView(image.buffer, image.byteOffset, image.length);
  if (image.length < 64 || elf.getUint32(0, true) !== ELF_MAGIC || elf.getUint16(18, true) !== CUDA_MACHINE) return 0;
  const opcode = (at: number): number => elf.getUint16(at, true) & 0x1ff;
  const predicate = (at: number): number => image[at + 1]! >> 4;
  const target = (at: number): number => image[at + 2]!;
  const stall = (at: number): number => (image[at + STALL.byte]! >> STALL.shift) & STALL.mask;

  let mended = 0;
  for (const [start, end] of codeSections(elf)) {
    for (let zeroing = start; zeroing < end; zeroing += INSTRUCTION_BYTES) {
      if (opcode(zeroing) !== CS2R) continue;
      let gap = stall(zeroing);
      for (let at = zeroing + INSTRUCTION_BYTES; at < end && gap < LEAST_GAP; at += INSTRUCTION_BYTES) {
        if (opcode(at) === IMAD_WIDE && predicate(at) !== ALWAYS && target(at) === target(zeroing)) {
          image[zeroing + STALL.byte]! += (LEAST_GAP - gap) << STALL.shift;
          mended++;
          break;
        }
        gap += stall(at);
      }
    }
  }
  return mended;
}
