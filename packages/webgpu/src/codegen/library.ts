// Cuts the helper functions that a shader needs out of the `.wgsl` files, so that it parses no others.
import convert from '../kernels/library/convert.wgsl?raw';
import f32 from '../kernels/library/f32.wgsl?raw';
import f64 from '../kernels/library/f64.wgsl?raw';
import int64 from '../kernels/library/int64.wgsl?raw';

/** The files hold only functions, so each runs to the last brace before the next, however it is indented. */
const DEFINITION = /\bfn (\w+)\((?:(?!\bfn )[^])*\}/g;
const CALL = /\b[fiu](?:32|64)_\w+(?=\()/g;

let definitions: Map<string, string> | undefined;

/** The helper functions that `source` calls, directly or through one another. */
export function wgslLibrary(source: string): string {
  definitions ??= new Map(
    Array.from([int64, f32, f64, convert].join('').matchAll(DEFINITION), ([text, name]) => [name!, text]),
  );
  const needed = new Set(source.match(CALL));
  let library = '';
  // Iterating a set also visits what is added on the way.
  for (const name of needed) {
    const text = definitions.get(name);
    if (text === undefined) continue;
    library += `${text}\n`;
    for (const callee of text.match(CALL)!) needed.add(callee);
  }
  return library;
}
