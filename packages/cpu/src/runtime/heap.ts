// An allocator over a range of addresses that can grow. Free blocks merge with their neighbours.

/** A cache line, so that two threads' scratch never shares one. */
const ALIGNMENT = 64;

export function aligned(bytes: number): number {
  return Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
}

export interface Block {
  readonly address: number;
  readonly bytes: number;
}

const binOf = (bytes: number): number => 31 - Math.clz32(bytes / ALIGNMENT);

export class Heap {
  /** Everything from here up is free. */
  #top: number;
  #untouched: number;
  /** The free blocks below the top: by the logarithm of their size, and by both of their ends. */
  readonly #bins = Array.from({ length: 32 }, () => new Set<Block>());
  readonly #starting = new Map<number, Block>();
  readonly #ending = new Map<number, Block>();
  readonly #extendTo: (end: number) => boolean;
  usedBytes = 0;

  /** `extendTo` makes the addresses below `end` usable, or says that it cannot. */
  constructor(start: number, extendTo: (end: number) => boolean) {
    this.#top = this.#untouched = start;
    this.#extendTo = extendTo;
  }

  /** No address from here up was ever handed out. */
  get untouched(): number {
    return this.#untouched;
  }

  allocate(size: number): Block | undefined {
    const bytes = aligned(size) || ALIGNMENT;
    const hole = this.#findHole(bytes);
    const address = hole?.address ?? this.#top;
    if (hole) {
      this.#unlist(hole);
      if (hole.bytes > bytes) this.#list({ address: address + bytes, bytes: hole.bytes - bytes });
    } else {
      if (!this.#extendTo(address + bytes)) return undefined;
      this.#top += bytes;
      this.#untouched = Math.max(this.#untouched, this.#top);
    }
    this.usedBytes += bytes;
    return { address, bytes };
  }

  release(block: Block): void {
    this.usedBytes -= block.bytes;
    const below = this.#ending.get(block.address);
    const above = this.#starting.get(block.address + block.bytes);
    if (below) this.#unlist(below);
    if (above) this.#unlist(above);
    const address = (below ?? block).address;
    const end = block.address + block.bytes + (above?.bytes ?? 0);
    if (end === this.#top) this.#top = address;
    else this.#list({ address, bytes: end - address });
  }

  #findHole(bytes: number): Block | undefined {
    if (!this.#starting.size) return undefined;
    for (let bin = Math.max(0, binOf(bytes)); bin < this.#bins.length; bin++) {
      if (!this.#bins[bin]!.size) continue;
      for (const hole of this.#bins[bin]!) if (hole.bytes >= bytes) return hole;
    }
    return undefined;
  }

  #list(block: Block): void {
    this.#bins[binOf(block.bytes)]!.add(block);
    this.#starting.set(block.address, block);
    this.#ending.set(block.address + block.bytes, block);
  }

  #unlist(block: Block): void {
    this.#bins[binOf(block.bytes)]!.delete(block);
    this.#starting.delete(block.address);
    this.#ending.delete(block.address + block.bytes);
  }
}
