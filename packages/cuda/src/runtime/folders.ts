// Places on disk: the cache folder, and small helpers for searching.
import { constants, readdirSync } from 'node:fs';
import { access, mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';

export function homeFolder(): string | undefined {
  return process.env.HOME || process.env.USERPROFILE;
}

/** One of our folders among the user's caches, if the user has a place for those. */
export function userFolder(name: string): string | undefined {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const home = homeFolder();
  const base = XDG_CACHE_HOME || LOCALAPPDATA || (home && join(home, '.cache'));
  return base ? resolve(base, 'upsweep', name) : undefined;
}

/** Where compiled code is kept, or undefined for nowhere. */
export function cacheFolder(): string | undefined {
  const chosen = process.env.UPSWEEP_CUDA_CACHE;
  if (chosen) return chosen === '0' ? undefined : resolve(chosen);
  return userFolder('cuda');
}

/** Makes the folder if need be. It holds code that gets run, so it is the user's alone. */
export async function isWritable(folder: string): Promise<boolean> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The folder itself, then each one above it. */
export function ancestorsOf(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestorsOf(parent)];
}

/** The paths in `folder` whose names match, highest version first; none if it cannot be read. */
export function entriesOf(folder: string, pattern: RegExp): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => pattern.test(name))
      .sort((left, right) => right.localeCompare(left, 'en', { numeric: true }))
      .map((name) => join(folder, name));
  } catch {
    return [];
  }
}
