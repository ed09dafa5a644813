// Cuts the helper functions that a shader needs out of the `.wgsl` files, so that it parses no others.
import { type Eventually, lazy } from '@upsweep/core/backend';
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
export const wholeLibrary = lazy(async () => (await import('./arithmetic')).WHOLE_LIBRARY);

/** The smaller library, if it has all that `source` calls. */
export function libraryFor(source: string): Eventually<Library> {
  return (source.match(CALL) ?? []).every((name) => BASICS.has(name)) ? BASICS : wholeLibrary();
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
