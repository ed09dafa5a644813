/** A map that forgets its least recently used entry once it holds more than `capacity`. */
export class LruCache<Key, Value> {
  readonly #entries = new Map<Key, Value>();
  #newest: Key | undefined;

  constructor(
    private readonly capacity: number,
    private readonly onEvict?: (value: Value, key: Key) => void,
  ) {}

  get(key: Key): Value | undefined {
    const value = this.#entries.get(key);
    if (value !== undefined && key !== this.#newest) this.#refresh(key, value);
    return value;
  }

  set(key: Key, value: Value): void {
    this.#refresh(key, value);
    if (this.#entries.size <= this.capacity) return;
    const [oldestKey, oldest] = this.#entries.entries().next().value!;
    this.#entries.delete(oldestKey);
    this.onEvict?.(oldest, oldestKey);
  }

  /** Forgets an entry without evicting it. */
  delete(key: Key): void {
    this.#entries.delete(key);
  }

  /** Evicts everything. */
  clear(): void {
    for (const [key, value] of this.#entries) this.onEvict?.(value, key);
    this.#entries.clear();
  }

  #refresh(key: Key, value: Value): void {
    this.#entries.delete(key);
    this.#entries.set(key, value);
    this.#newest = key;
  }
}
