// Decides how the skeletons' counted loops, `for (var k = 0u; k < NAME; k++)`, reach the driver. Left to itself, a
// card's compiler keeps a long one rolled and spills its arrays, and an emulator's unrolls and compiles for seconds.
// Other loops count up by 1 to a `let`: Tint guards any loop that it cannot prove finite, and the guard is slow.

const COUNTED_LOOP = /for \(var (\w+) = (\d)u; \1 < ([A-Z]\w*); \1\+\+\) \{/;

export const constantIn = (source: string, name: string): string | undefined =>
  new RegExp(`const ${name} = (.*?);`).exec(source)?.[1];

/** The place just past the brace that closes the block in which `start` lies. */
export function blockEnd(source: string, start: number): number {
  let end = start;
  for (let depth = 1; depth > 0; end++) depth += Number(source[end] === '{') - Number(source[end] === '}');
  return end;
}

/** Reads the lengths that are among `argNames` from `args`, where the compiler cannot see them. */
export function rollLoops(source: string, argNames: readonly string[]): string {
  return source.replace(/< ([A-Z]\w*);/g, (bound, name: string) =>
    argNames.includes(name) ? `< args.${name};` : bound,
  );
}

/** Writes out each loop whose length is a literal constant of `source`. Its body has no `break` or `continue`. */
export function unrollLoops(source: string, rest = source): string {
  const match = COUNTED_LOOP.exec(rest);
  if (!match) return rest;
  const [head, counter, first, name] = match;
  const start = match.index + head.length;
  const length = /^(\d+)u$/.exec(constantIn(source, name!) ?? '')?.[1];
  if (!length) return rest.slice(0, start) + unrollLoops(source, rest.slice(start));

  const end = blockEnd(rest, start);
  const body = unrollLoops(source, rest.slice(start, end));
  let text = rest.slice(0, match.index);
  for (let round = Number(first); round < Number(length); round++) text += `{ let ${counter} = ${round}u;${body}\n`;
  return text + unrollLoops(source, rest.slice(end));
}
