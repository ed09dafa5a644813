export function hex(word: number): string {
  return word.toString(16).padStart(8, '0');
}

/** FNV-1a of the UTF-16 units. It catches accidents, not forgery. Stored states hold it, so it must never change. */
export function hash(text: string): string {
  let state = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
  return hex(state >>> 0);
}
