// Seeded random numbers, so that a case repeats from its name alone.

export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

export class Random {
  private counter: number;

  constructor(seed: number) {
    this.counter = seed | 0;
  }

  /** 32 random bits. */
  word(): number {
    let bits = (this.counter = (this.counter + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (bits ^ (bits >>> 15)) >>> 0;
  }

  /** From 0 up to 1, with all 53 bits of an `f64` in use. */
  unit(): number {
    return (this.word() + (this.word() >>> 11) / 2 ** 21) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor((this.word() / 2 ** 32) * limit);
  }

  chance(share: number): boolean {
    return this.word() < share * 2 ** 32;
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.below(choices.length)]!;
  }

  /** 64 random bits. */
  big(): bigint {
    return (BigInt(this.word()) << 32n) | BigInt(this.word());
  }
}
