// Finds every call that users make, with its options, and what an editor shows on hover for each.
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const fromDocs = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The entries whose functions are for users, beside the methods of a context. */
const ENTRIES = {
  '@upsweep/core': 'core/src/index.ts',
  '@upsweep/cpu': 'cpu/src/index.ts',
  '@upsweep/cpu/sync': 'cpu/src/sync.ts',
  '@upsweep/webgpu': 'webgpu/src/index.ts',
  '@upsweep/cuda': 'cuda/src/index.ts',
  '@upsweep/bullmq': 'bullmq/src/index.ts',
};
/** These take the arguments of the primitive that they name. */
const BY_NAME = ['ctx.prepare', 'ctx.source'];

function describe(checker, symbol) {
  const examples = symbol.getJsDocTags(checker).filter(({ name }) => name === 'example');
  const text = symbol.getDocumentationComment(checker).flatMap(({ kind, text }) => {
    if (kind === 'linkName' || kind === 'linkText') return `\`${text}\``;
    return kind === 'link' ? [] : text;
  });
  return { text: text.join(''), example: examples.map((tag) => ts.displayPartsToString(tag.text)).join('\n') };
}

/** A rest parameter that is a tuple stands for its elements. `surplus` only catches arguments too many. */
function parametersOf(checker, { parameters }) {
  return parameters.flatMap((parameter) => {
    const type = checker.getTypeOfSymbol(parameter);
    if (!checker.isTupleType(type)) return parameter.name === 'surplus' ? [] : [{ name: parameter.name, type }];
    const labels = type.target.labeledElementDeclarations ?? [];
    return labels.map(({ name }, at) => ({ name: name.getText(), type: checker.getTypeArguments(type)[at] }));
  });
}

/** An option that has a meaning in each form of a call, such as `window`, comes once for each. */
function optionsOf(checker, parameters) {
  const options = new Map();
  for (const parameter of parameters.filter(({ name }) => name === 'options')) {
    const type = checker.getNonNullableType(parameter.type);
    for (const property of (type.isUnion() ? type.types : [type]).flatMap((form) =>
      checker.getPropertiesOfType(form),
    )) {
      const option = { name: property.name, optional: !!(property.flags & ts.SymbolFlags.Optional) };
      const forms = options.get(option.name) ?? [];
      const form = { ...option, ...describe(checker, property) };
      options.set(option.name, forms.some(({ text }) => text === form.text) ? forms : [...forms, form]);
    }
  }
  return [...options.values()].flatMap((forms) =>
    forms.some(({ text }) => text) ? forms.filter(({ text }) => text) : forms,
  );
}

function callsIn(checker, owner, prefix, symbols) {
  return symbols.flatMap((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    if (!(symbol.flags & ts.SymbolFlags.Value) || !/^[a-z]/.test(exported.name)) return [];
    const [name, type] = [`${prefix}${exported.name}`, checker.getTypeOfSymbol(symbol)];
    const signatures = type.getCallSignatures().map((signature) => parametersOf(checker, signature));
    if (name === 'ops') return callsIn(checker, 'Operators', 'ops.', type.getProperties());
    if (name === 'ctx.vote' || name === 'ctx.stream') return callsIn(checker, owner, `${name}.`, type.getProperties());
    if (signatures.length === 0) return [];
    const byName = BY_NAME.includes(name);
    const longest = signatures.toSorted((a, b) => b.length - a.length)[0];
    const parameters = byName ? ['name', '...arguments'] : longest.map((parameter) => parameter.name);
    const options = byName ? [] : optionsOf(checker, signatures.flat());
    return [{ owner, name, parameters, options, ...describe(checker, symbol) }];
  });
}

/** Each is `{ owner, name, parameters, text, example, options: [{ name, optional, text, example }] }`. */
export function documentedCalls() {
  const { config } = ts.readConfigFile(fromDocs('tsconfig.api.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, fromDocs(''));
  const files = Object.entries(ENTRIES).map(([entry, file]) => [entry, fromDocs(`../../packages/${file}`)]);
  const program = ts.createProgram(
    files.map(([, file]) => file),
    options,
  );
  const checker = program.getTypeChecker();
  const modules = files.map(([entry, file]) => [
    entry,
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))),
  ]);
  const context = checker.getDeclaredTypeOfSymbol(
    checker.getAliasedSymbol(modules[0][1].find(({ name }) => name === 'Context')),
  );
  return [
    ...callsIn(checker, 'A context', 'ctx.', context.getProperties()),
    ...modules.flatMap(([entry, symbols]) => callsIn(checker, entry, '', symbols)),
  ];
}
