// Compiled units on disk. It only ever saves time: an entry that is damaged or cannot be written is a miss.
import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isWritable } from './folders';
import type { Binary } from './native';

const CHECKSUM_BYTES = 32;
const ENTRY = /^[0-9a-f]{64}\.kernel/;

/** An entry is a checksum of its key and the rest, a line of JSON with the symbols and the log, and the image. */
export class DiskCache {
  /** Starts full, so that the first write of each context checks the folder's size. */
  #writtenBytes = Infinity;

  constructor(
    private readonly folder: string,
    private readonly maxBytes = 256 * 2 ** 20,
  ) {}

  async get(key: string): Promise<Binary | undefined> {
    const file = await readFile(this.#pathOf(key)).catch(() => undefined);
    if (!file) return undefined;
    const body = file.subarray(CHECKSUM_BYTES);
    if (!digest(key, body).equals(file.subarray(0, CHECKSUM_BYTES))) return undefined;
    const end = body.indexOf('\n');
    return { ...JSON.parse(body.toString('utf8', 0, end)), image: body.subarray(end + 1) };
  }

  /** Writes aside and renames, so that no other process reads half an entry. Never rejects. */
  async set(key: string, { image, symbols, log }: Binary): Promise<void> {
    if (!(await isWritable(this.folder))) return;
    const body = Buffer.concat([Buffer.from(`${JSON.stringify({ symbols, log })}\n`), image]);
    const draft = `${this.#pathOf(key)}.${randomUUID()}`;
    try {
      await writeFile(draft, Buffer.concat([digest(key, body), body]));
      await rename(draft, this.#pathOf(key));
      this.#writtenBytes += body.length;
      if (this.#writtenBytes > this.maxBytes / 8) await this.#prune();
    } catch {
      await rm(draft, { force: true }).catch(() => {});
    }
  }

  /** Keeps the newest entries that fit, and touches no file that is not ours. */
  async #prune(): Promise<void> {
    this.#writtenBytes = 0;
    const paths = (await readdir(this.folder)).filter((name) => ENTRY.test(name)).map((n) => join(this.folder, n));
    const entries = await Promise.all(
      paths.map(async (path) => {
        const { size, mtimeMs } = await stat(path).catch(() => ({ size: 0, mtimeMs: 0 }));
        return { path, size, mtimeMs };
      }),
    );
    let bytes = 0;
    for (const { path, size } of entries.sort((left, right) => right.mtimeMs - left.mtimeMs)) {
      bytes += size;
      if (bytes > this.maxBytes) await rm(path, { force: true });
    }
  }

  #pathOf(key: string): string {
    return join(this.folder, `${digest(key, '').toString('hex')}.kernel`);
  }
}

function digest(key: string, body: Uint8Array | string): Buffer {
  return createHash('sha256').update(key).update(body).digest();
}
