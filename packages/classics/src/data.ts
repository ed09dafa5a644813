// Seeded input, and the way that a wrong result is reported.

let latest: WeakRef<Uint32Array> | undefined;

/** The same words for every experiment. A ladder asks for one length many times over, so the last is kept. */
export function randomWords(length: number): Uint32Array {
  const kept = latest?.deref();
  if (kept !== undefined && kept.length >= length) return kept.subarray(0, length);
  const words = new Uint32Array(length);
  for (let i = 0, state = 0x2545f491; i < length; i++) {
    state ^= state << 13;
    state ^= state >>> 17;
    words[i] = state ^= state << 5;
  }
  latest = new WeakRef(words);
  return words;
}

export function wrappingSum(words: Uint32Array): number {
  let sum = 0;
  for (let i = 0; i < words.length; i++) sum = (sum + words[i]!) | 0;
  return sum >>> 0;
}

export function mismatch(what: string, actual: unknown, expected: unknown): Error {
  return new Error(`${what} is ${actual}, but should be ${expected}.`);
}
