// Finds the addon, also from inside a bundle, and builds it when no prebuilt one loads.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { messageOf, unavailable } from '@upsweep/core/backend';
import { ancestorsOf, cacheFolder, isWritable } from './folders';
import { type Addon, REVISION } from './native';

const FILE = 'upsweep-cuda.node';
const PLATFORM = `${process.platform}-${process.arch}`;

let loaded: Promise<Addon> | undefined;

/** Loads the addon once. A failure is not remembered, so that mending its cause needs no restart. */
export function loadAddon(): Promise<Addon> {
  return (loaded ??= findOrBuild().catch((error: unknown) => {
    loaded = undefined;
    throw error;
  }));
}

async function findOrBuild(): Promise<Addon> {
  const homes = homeFolders();
  const root = findPackage(homes);
  const prebuilt = [root && join(root, 'prebuilds', PLATFORM, FILE), join(homes[0]!, FILE)];
  const refusals: string[] = [];
  for (const file of prebuilt) {
    const addon = file && tryLoad(file, refusals);
    if (addon) return addon;
  }
  const refused = refusals.length > 0 && `The prebuilt addon did not load (${refusals.join('; ')})`;
  if (!root) {
    throw unavailable(
      `${refused || 'The addon of @upsweep/cuda was not found'}.`,
      `Install the package where the bundle can resolve it, or copy its prebuilds/${PLATFORM}/${FILE} beside the bundle.`,
    );
  }
  try {
    return await build(root);
  } catch (error) {
    throw unavailable(
      `${refused || `There is no prebuilt addon for ${PLATFORM}`}, and building one failed: ${messageOf(error).trim()}.`,
      'Install a C++17 compiler (g++, clang++, or Visual Studio with cl on PATH), or name one in CXX.',
      error,
    );
  }
}

/** Where this code lies (a CommonJS bundle cannot tell), where the main script does, and the working folder. */
function homeFolders(): string[] {
  const url: string | undefined = import.meta.url;
  const files = [url?.startsWith('file:') && fileURLToPath(url), process.argv[1]];
  return [...files.flatMap((file) => (file ? [dirname(resolve(file))] : [])), process.cwd()];
}

function findPackage(homes: readonly string[]): string | undefined {
  return homes
    .flatMap(ancestorsOf)
    .flatMap((folder) => [folder, join(folder, 'node_modules/@upsweep/cuda')])
    .find(isThisPackage);
}

function isThisPackage(folder: string): boolean {
  try {
    return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).name === '@upsweep/cuda';
  } catch {
    return false;
  }
}

function load(file: string): Addon {
  const addon: Addon = createRequire(file)(file);
  if (addon.revision !== REVISION) throw new Error(`${file} belongs to another version of @upsweep/cuda`);
  return addon;
}

/** A file that is there and does not load adds the loader's reason to `refusals`. */
function tryLoad(file: string, refusals: string[] = []): Addon | undefined {
  try {
    return existsSync(file) ? load(file) : undefined;
  } catch (error) {
    refusals.push(messageOf(error).trim());
    return undefined;
  }
}

/** Builds into the cache, under a name that follows the sources, since the package's folder may be read-only. */
async function build(root: string): Promise<Addon> {
  const hash = createHash('sha256');
  for (const name of readdirSync(join(root, 'native')).sort()) hash.update(readFileSync(join(root, 'native', name)));
  const name = `addon-${PLATFORM}-${hash.digest('hex').slice(0, 16)}.node`;
  const buildIn = async (folder: string): Promise<Addon> => {
    const script = join(root, 'scripts/build-addon.mjs');
    await promisify(execFile)(process.execPath, [script, join(folder, name)]).catch((error) => {
      throw new Error(error.stderr || error.message);
    });
    return load(join(folder, name));
  };

  const cache = cacheFolder();
  const cached = cache && tryLoad(join(cache, name));
  if (cached) return cached;
  if (cache && (await isWritable(cache))) return buildIn(cache);
  const scratch = await mkdtemp(join(tmpdir(), 'upsweep-'));
  // Windows will not delete a loaded library.
  return buildIn(scratch).finally(() => rm(scratch, { recursive: true }).catch(() => {}));
}
