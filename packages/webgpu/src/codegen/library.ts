// Cuts the helper functions that a shader needs out of the `.wgsl` files, so that it parses no others.
import { lazy } from '@upsweep/core/backend';
import basics from '../kernels/library/basics.wgsl?raw';

/** The text of each function, by its name. */
export type Library = ReadonlyMap<string, string>;

/** The files hold only functions, so each runs to the last brace before the next, however it is indented. */
const DEFINITION = /\bfn (\w+)\((?:(?!\bfn )[^])*\}/g;
const CALL = /\b[fiu](?:32|64)_\w+(?=\()/g;

export function definitionsIn(files: string): Library {
  return new Map(Array.from(files.matchAll(DEFINITION), ([text, name]) => [name!, text]));
}

export const BASICS = /* @__PURE__ */ definitionsIn(basics);

/** Each has all of the one before it. */
export const LIBRARIES = [
  lazy(async () => BASICS),
  lazy(async () => (await import('./common-library')).COMMON_LIBRARY),
  lazy(async () => (await import('./arithmetic')).WHOLE_LIBRARY),
];

/** `source` and its helpers, from the smallest library that has them all. */
export async function withHelpers(source: string): Promise<string> {
  let whole = source;
  for (const load of LIBRARIES) {
    const library = await load();
    whole = source + printHelpers(source, library);
    if ((whole.match(CALL) ?? []).every((name) => library.has(name))) break;
  }
  return whole;
}

/** The helper functions that `source` calls, directly or through one another. */
export function printHelpers(source: string, library: Library): string {
  const needed = new Set(source.match(CALL));
  let helpers = '';
  // Iterating a set also visits what is added on the way.
  for (const name of needed) {
    const text = library.get(name);
    if (text === undefined) continue;
    helpers += `${text}\n`;
    for (const callee of text.match(CALL)!) needed.add(callee);
  }
  return helpers;
}
