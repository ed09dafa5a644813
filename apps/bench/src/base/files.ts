// Reads and writes the files that flags name, and turns what goes wrong into a message.
import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { messageOf } from '@upsweep/core/backend';
import { UsageError } from './errors';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'A part of its path is no folder.',
  EISDIR: 'It is a folder.',
  EACCES: 'Permission is denied.',
};

function refusal(verb: string, path: string, error: unknown): UsageError {
  const cause = CAUSES[(error as { code?: string }).code ?? ''] ?? messageOf(error);
  return new UsageError(`Cannot ${verb} ${path}. ${cause}`, { cause: error });
}

/** Unlike `readFile`, it takes files past 2 GiB. */
async function readBytes(path: string): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const stats = await file.stat();
    if (!stats.isFile()) return await file.readFile();
    const bytes = new Uint8Array(stats.size);
    for (let done = 0; done < bytes.length;) {
      const { bytesRead } = await file.read(bytes.subarray(done, done + 2 ** 30));
      if (bytesRead === 0) return bytes.subarray(0, done);
      done += bytesRead;
    }
    return bytes;
  } finally {
    await file.close();
  }
}

export async function load<Value>(path: string, parse: (bytes: Uint8Array) => Value): Promise<Value> {
  try {
    return parse(await readBytes(path));
  } catch (error) {
    throw refusal('read', path, error);
  }
}

/** Fails before a long run rather than after it. */
export function checkWritable(path: string): void {
  try {
    if (existsSync(path) && statSync(path).isDirectory()) throw new Error(CAUSES.EISDIR);
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw refusal('write', path, error);
  }
}

export function save(path: string, text: string): void {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw refusal('write', path, error);
  }
}
