// Shortens WGSL, which a bundler sees only as a string. Each file is a part of shaders that are put together at run
// time, so a name that the host code mentions has to change there too.

const TOKEN = /\/\/.*|\w+|[-+*/%&|^<>=!]+|\S/g;
/** Two neighbours of the same kind need a space between them. */
const KINDS = [/^\w/, /^[-+*/%&|^<>=!]/];
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
/** A helper's name starts with its type, as in `f32_`, by which it is found. */
const PREFIX_LENGTH = 4;
const GLOBAL = /^(?:fn|struct|alias|var<\w+>) (\w+)/gm;
const CONSTANT = /\b([A-Z][A-Z_]+)\b/g;
const FUNCTION = /\bfn (\w+)\(/g;
/** In host code, a name of this form stands for the shaders' own. Any other may be a property or a word of a message. */
const SHADER_NAME = /_|^[A-Z]+$/;
/** In the order that a JS minifier hands them out, so that both kinds of code compress alike. */
const LETTERS = 'etnsroaiuclfdhpmbgvwy';
/** Counters are named by their depth alone, so that loops begin alike. */
const COUNTERS = 'kjqxz';

const nameNumber = (n: number): string => LETTERS[n % LETTERS.length]! + (Math.floor(n / LETTERS.length) || '');

const namesIn = (text: string, pattern: RegExp): string[] => Array.from(text.matchAll(pattern), ([, name]) => name!);

/** Short names, in capitals, for what `shaders` and `hostCode` declare. Both must then be renamed. */
export function shortGlobals(shaders: string, hostCode: string): Map<string, string> {
  const code = shaders.replace(COMMENT, '');
  const mentioned = new Set(hostCode.replace(COMMENT, '').match(/\w+/g));
  const declared = new Set([...namesIn(code, CONSTANT), ...namesIn(hostCode, FUNCTION), ...namesIn(code, GLOBAL)]);
  const own = [...declared].filter((name) => SHADER_NAME.test(name) || !mentioned.has(name));
  return new Map(own.map((name, n) => [name, nameNumber(n).toUpperCase()]));
}

/** Short names for the functions in `helpers` whose names `dialect` does not build from a type and an operation. */
export function shortHelpers(helpers: string, dialect: string): Map<string, string> {
  const code = dialect.replace(COMMENT, '');
  const suffixOf = (name: string): string => name.slice(PREFIX_LENGTH);
  const own = namesIn(helpers, FUNCTION).filter((name) => !name.includes('_to_') && !code.includes(suffixOf(name)));
  const suffixes = [...new Set(own.map(suffixOf))];
  return new Map(
    own.map((name) => [name, name.slice(0, PREFIX_LENGTH) + nameNumber(suffixes.indexOf(suffixOf(name)))]),
  );
}

export function renameWords(text: string, names: ReadonlyMap<string, string>): string {
  return text.replace(/\w+/g, (word) => names.get(word) ?? word);
}

/** Names the locals of each function by small letters, which are used again once their scope has ended. */
function renameLocals(tokens: readonly string[]): string[] {
  const scopes: Map<string, string>[] = [];
  /** Between `fn` or `for` and the brace, whose scope is thus open already. */
  let inHeader = false;
  /** A `let` or `var` comes into scope only after its statement. */
  let pending: [name: string, short: string] | undefined;

  function freeName(isCounter: boolean): string {
    const taken = new Set(scopes.flatMap((scope) => [...scope.values()]));
    for (let n = 0; ; n++) {
      const name = (isCounter && COUNTERS[n]) || nameNumber(n);
      if (!taken.has(name)) return name;
    }
  }

  return tokens.map((token, at) => {
    const before = tokens[at - 1];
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
      pending = [token, freeName(inHeader)];
      return pending[1];
    } else if (inHeader && tokens[at + 1] === ':') {
      scope.set(token, freeName(false));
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
