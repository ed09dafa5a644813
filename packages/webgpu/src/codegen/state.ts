// An operator's `State` as WGSL, with all that the workgroup layer needs of it.
import {
  countingFields,
  type Fn,
  type KernelOperator,
  loneOperation,
  outputTypes,
  type RoundingGroup,
  roundingGroups,
  type ValueType,
} from '@upsweep/core/backend';
import { wgslDialect } from './dialect';
import { bitsOf, printFunction, printStruct, wordsIn, wordsInAll } from './functions';

/** A segmented state has one more field, which is set if a segment starts within what it stands for. */
export const typesOf = (ir: KernelOperator, segmented: boolean): readonly ValueType[] =>
  segmented ? [...ir.state, 'u32'] : ir.state;

export const numberedField = (field: number): string => `s${field}`;

/** A `State` of the operator's own fields, with no cut. */
export function construct(fields: readonly string[], segmented: boolean): string {
  return `State(${fields.join(', ')}${segmented ? ', 0u' : ''})`;
}

/** Statements that declare `words`, and fill it from the start. */
export const fillWords = (values: readonly string[]): string =>
  `var words: Words; ${values.map((value, w) => `words[${w}] = ${value};`).join(' ')}`;

/** Statements that return values as `Words`. */
export function pack(types: readonly ValueType[], values: readonly string[]): string {
  const words = types.flatMap((type, n) =>
    wordsIn(type) === 2 ? [`${values[n]}.x`, `${values[n]}.y`] : [bitsOf(type, values[n]!)],
  );
  return `${fillWords(words)} return words;`;
}

/** Expressions for the values in `words`. */
export function unpack(types: readonly ValueType[]): string[] {
  let next = 0;
  const word = (): string => `words[${next++}]`;
  return types.map((type) => (wordsIn(type) === 2 ? `vec2u(${word()}, ${word()})` : `bitcast<${type}>(${word()})`));
}

/** Whether a group of fields takes the value at the end of its part. See `printPin`. */
function reachesEnd({ fields, isSum }: RoundingGroup, ir: KernelOperator): string {
  if (!isSum) {
    const bits = (state: string, field: number): string => bitsOf(ir.state[field]!, `${state}.${numberedField(field)}`);
    return fields.map((field) => `all(${bits('own', field)} == ${bits('part.total', field)})`).join(' & ');
  }
  const [value, own, total, end] = ['value', 'own', 'part.total', 'part.end'].map(
    (s) => `${s}.${numberedField(fields[0]!)}`,
  );
  return ir.state[fields[0]!] === 'f32'
    ? `(f32_magnitude(${end}) < 0x7f800000u) & ((${own} == ${total}) | ((${own} < ${total}) != (${value} < ${end})))`
    : `(f64_size(${end}) < 0x7ff00000u) & (f64_same(${own}, ${total}) | (f64_below(${own}, ${total}) != f64_below(${value}, ${end})))`;
}

/**
 * A `Part` of a scan has running values before and after it, and a total of its own. `pin` mends `value`, which is the
 * start combined with the part's `own` scan. Where that scan has reached its total, the value becomes the end, so equal
 * scans give equal values and parts meet without a step. A sum is also kept from passing the end early, which leaves it
 * a rising function of the scan.
 */
function printPin(ir: KernelOperator, segmented: boolean): string {
  const groups = roundingGroups(ir);
  const conditions = groups.map((group, n) => `let ends${n} = !is_cut(part.total) & ${reachesEnd(group, ir)};`);
  const fields = typesOf(ir, segmented).map((type, field) => {
    const group = groups.findIndex(({ fields }) => fields.includes(field));
    const value = `value.${numberedField(field)}`;
    if (group < 0) return value;
    const pinned = `select(${value}, part.end.${numberedField(field)}, ends${group})`;
    // A segment starts at its first item and not at 0, so its sum could step from -0 to 0.
    return segmented && groups[group]!.isSum ? `${type}_plus_zero(${pinned})` : pinned;
  });
  return `struct Part { start: State, end: State, total: State }
fn pin(value: State, own: State, part: Part) -> State { ${conditions.join(' ')} return State(${fields.join(', ')}); }`;
}

/**
 * `Words` has room for the bits of a state, an item or a result. A field that is only added or multiplied is left for
 * the compiler to regroup with others of its kind, unless a skeleton passes the state through `grouped`. `append` is
 * `merge` with what the source gives on the right, which costs less where that `appends` items and not states.
 */
export function printState(ir: KernelOperator, segmented: boolean, appends = false): string {
  const types = typesOf(ir, segmented);
  const fieldsOf = (state: string): string[] => types.map((_, n) => `${state}.${numberedField(n)}`);
  const ownOf = (state: string): string[] => fieldsOf(state).slice(0, ir.state.length);
  const identity = ir.state.map((type, n) => wgslDialect.constant(type, ir.identity[n]!));
  const shuffled = Array.from(
    { length: wordsInAll(types) },
    (_, w) => `words[${w}] = shuffle_word(words[${w}], source);`,
  );
  const counting = countingFields(ir);
  const isBare = (field: number): boolean =>
    types[field] === 'f32' && ['add', 'mul'].includes(loneOperation(ir, field)!);
  const join = (name: string, fn: Fn): string =>
    printFunction(
      `${name}(left: State, right: State) -> State`,
      fn,
      [...ownOf('left'), ...ownOf('right')],
      (results) => `return ${construct(results, segmented)};`,
      { counting, isBare, fuses: ir.fuses },
    );
  const grouped = fieldsOf('state').map((value, n) => (isBare(n) && !counting[n] ? `opaque(${value})` : value));
  const chosen = types.map((_, n) => `select(no.${numberedField(n)}, yes.${numberedField(n)}, condition)`);
  return `${printStruct('State', numberedField, types)}
const STATE_WORDS = ${shuffled.length}u;
alias Words = array<u32, ${Math.max(...[types, ir.lift.inputs, outputTypes(ir.finish)].map(wordsInAll))}>;
fn identity() -> State { return ${construct(identity, segmented)}; }
${join('merge', ir.combine)}
${appends && ir.append ? join('append', ir.append) : 'fn append(left: State, right: State) -> State { return merge(left, right); }'}
fn grouped(state: State) -> State { return State(${grouped}); }
fn choose(condition: bool, yes: State, no: State) -> State { return State(${chosen}); }
fn is_cut(state: State) -> bool { return ${segmented ? `${fieldsOf('state').at(-1)} != 0u` : 'false'}; }
fn with_cut(state: State, cut: bool) -> State { return ${segmented ? `State(${ownOf('state')}, u32(cut))` : 'state'}; }
fn to_words(state: State) -> Words { ${pack(types, fieldsOf('state'))} }
fn from_words(words: Words) -> State { return State(${unpack(types)}); }
fn shuffle(state: State, source: u32) -> State { var words = to_words(state); ${shuffled.join(' ')} return from_words(words); }
${printPin(ir, segmented)}`;
}
