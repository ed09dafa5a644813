// "Did you mean": only for a slip in spelling, or for the name that another library has for the same thing.

/** Our names, each with those of NumPy, pandas, polars, PyTorch, TensorFlow.js, Arrow and the like. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  minCount: 'minPeriods minSamples minObs',
  skipNaN: 'skipNa ignoreNa ignoreNaN ignoreNulls skipNulls dropNa naRm omitNaN nanPolicy',
  axis: 'dim dimension',
  shape: 'dims',
  window: 'windowSize windowShape kernel kernelSize filterSize poolSize period size',
  stride: 'step hop every',
  dilation: 'dilationRate',
  padding: 'pad center',
  ceil: 'ceilMode',
  fill: 'fillValue default defaultValue',
  out: 'output dst',
  as: 'dtype type',
  ddof: 'correction',
  p: 'ord',
  mask: 'where validity',
  offsets: 'indptr rowSplits',
  groups: 'groupBy segmentIds over',
  groupCount: 'numGroups numSegments minLength',
  by: 'on times',
  method: 'interpolation',
  bins: 'binCount nBins',
  edges: 'binEdges thresholds',
  signal: 'abortSignal',
  centered: 'same',
  add: 'plus',
  sub: 'subtract minus',
  mul: 'multiply times',
  div: 'divide',
  neg: 'negate negative',
  min: 'minimum',
  max: 'maximum',
  mod: 'rem remainder modulo',
  pow: 'power square',
  log: 'ln',
  clamp: 'clip clipByValue',
  to: 'cast astype',
  gt: 'greater greaterThan',
  ge: 'gte gtEq greaterEqual',
  lt: 'less lessThan',
  le: 'lte ltEq lessEqual',
  eq: 'equal equals',
  ne: 'neq notEqual',
  bitAnd: 'and',
  bitOr: 'or',
  bitXor: 'xor',
  select: 'where ifElse',
};

const plain = (name: string): string => name.slice(0, 40).toLowerCase().replaceAll('_', '');

/** How many letters have to be added, dropped, changed or swapped. */
function editDistance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  for (let i = 0; i < from.length; i++) {
    const [above, row] = [rows[i]!, [i + 1]];
    for (let j = 0; j < to.length; j++) {
      const swapped = i && j && from[i] === to[j - 1] && from[i - 1] === to[j] ? rows[i - 1]![j - 1]! + 1 : Infinity;
      row.push(Math.min(row[j]! + 1, above[j + 1]! + 1, above[j]! + (from[i] === to[j] ? 0 : 1), swapped));
    }
    rows.push(row);
  }
  return rows[from.length]![to.length]!;
}

/** A word with another start, such as "inclusive" for "exclusive", is seldom a slip. */
function slipsAllowed(word: string, name: string): number {
  const length = Math.max(word.length, name.length);
  return length < 4 ? 0 : length < 7 || word[0] !== name[0] ? 1 : 2;
}

function meant(given: string, known: readonly string[]): string | undefined {
  const word = plain(given);
  const isOtherName = (name: string): boolean =>
    Object.hasOwn(OTHER_NAMES, name) && OTHER_NAMES[name]!.toLowerCase().split(' ').includes(word);
  const isSlip = (name: string, slips: number): boolean =>
    editDistance(word, plain(name)) <= Math.min(slips, slipsAllowed(word, plain(name)));
  const [same, near, far] = [0, 1, 2].map((slips) => known.find((name) => isSlip(name, slips)));
  return same ?? known.find(isOtherName) ?? near ?? far;
}

/** A sentence with a space before it, or nothing. */
export function suggestion(given: string, known: readonly string[]): string {
  const name = meant(given, known);
  return name === undefined ? '' : ` Did you mean "${name}"?`;
}
