// Shortens WGSL, which a bundler sees only as a string. Each file is a part of shaders that are put together at run
// time, so a name can change only if the code that does so never mentions it.

const TOKEN = /\/\/.*|\w+|[-+*/%&|^<>=!]+|\S/g;
/** Two neighbours of the same kind need a space between them. */
const KINDS = [/^\w/, /^[-+*/%&|^<>=!]/];
/** Constants are left out, since loops are unrolled by their names. */
const GLOBAL = /^(?:fn|struct|alias|var<\w+>) (\w+)/gm;
/** In the order that a JS minifier hands them out, so that both kinds of code compress alike. */
const LETTERS = 'etnsroaiuclfdhpmbgvwykxzjq';

const nameNumber = (n: number): string => LETTERS[n % LETTERS.length]! + (Math.floor(n / LETTERS.length) || '');

/** Short names, in capitals, for what `shaders` declare and `hostCode` does not mention. */
export function shortGlobals(shaders: string, hostCode: string): Map<string, string> {
  const mentioned = new Set(hostCode.match(/\w+/g));
  const declared = new Set(Array.from(shaders.matchAll(GLOBAL), ([, name]) => name!));
  const own = [...declared].filter((name) => !mentioned.has(name));
  return new Map(own.map((name, n) => [name, nameNumber(n).toUpperCase()]));
}

/** Names the locals of each function by small letters, in the order of their declarations. */
function renameLocals(tokens: readonly string[]): string[] {
  const scopes: Map<string, string>[] = [];
  let declared = 0;
  /** Between `fn` or `for` and the brace, whose scope is thus open already. */
  let inHeader = false;
  /** A `let` or `var` comes into scope only after its statement. */
  let pending: [name: string, short: string] | undefined;

  return tokens.map((token, at) => {
    const before = tokens[at - 1];
    if (token === 'fn') declared = 0;
    if (token === 'fn' || token === 'for') {
      scopes.push(new Map());
      inHeader = true;
    }
    const scope = scopes.at(-1);
    if (!scope || before === '.') return token;

    if (token === '{') {
      if (!inHeader) scopes.push(new Map());
      inHeader = false;
    } else if (token === '}') {
      scopes.pop();
    } else if (token === ';' && pending) {
      scope.set(...pending);
      pending = undefined;
    } else if (before === 'let' || before === 'var') {
      pending = [token, nameNumber(declared++)];
      return pending[1];
    } else if (inHeader && tokens[at + 1] === ':') {
      scope.set(token, nameNumber(declared++));
    }
    return scopes.findLast((outer) => outer.has(token))?.get(token) ?? token;
  });
}

/** The same code without comments, spare white space or long names. No global of `source` has a one-letter name. */
export function compactWgsl(source: string, globals: ReadonlyMap<string, string> = new Map()): string {
  const code = (source.match(TOKEN) ?? []).filter((token) => !token.startsWith('//'));
  const tokens = renameLocals(code).map((token) => globals.get(token) ?? token);
  const joins = (left: string, right: string): boolean => KINDS.some((kind) => kind.test(left) && kind.test(right));
  return tokens.map((token, at) => (at > 0 && joins(tokens[at - 1]!, token) ? ` ${token}` : token)).join('');
}
