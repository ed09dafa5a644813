// Runs one `reduce`, `scan` or `pool` in a few placements and compares it with its oracle.
import { expectedFold, type FoldOptions, type Primitive } from '../oracles/folds';
import { product } from '../oracles/geometry';
import type { Field, Subject } from '../oracles/loop';
import type { Options, Term } from '../support/api';
import { randomColumn } from '../support/data';
import type { Column } from '../support/dtypes';
import { agrees, type Expected, expectRejection, expectThat, show } from '../support/expect';
import type { Placement, Stage, Staged } from '../support/stage';
import type { Trial } from '../support/trial';

export interface FoldCall extends FoldOptions {
  /** Of random input. `shape` or `columns` stands for it. */
  readonly length?: number;
  readonly columns?: readonly Column[];
  /** The share of NaNs in random input: by default a fifth with `skipNaN`, and else none. */
  readonly nans?: number;
  readonly placements?: readonly Placement[];
}

/** A lone value, or a record if the fields have names. */
export function assemble(fields: readonly Field[], values: readonly unknown[]): unknown {
  return fields[0]!.name ? Object.fromEntries(fields.map(({ name }, i) => [name, values[i]])) : values[0];
}

export function fieldOf(result: unknown, { name }: Field): unknown {
  return name ? (result as Options | undefined)?.[name] : result;
}

const labelOf = ({ name }: Field): string => (name ? `the result's ${name}` : 'the result');

export function withoutUndefined(options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

export function randomInputs(trial: Trial, subject: Subject, length: number, nans = 0): Column[] {
  return subject.inputs.map(({ dtype, data }) => randomColumn(trial.random, dtype, length, data, nans));
}

/** Checks the JS value that a whole-array `reduce` gives. */
export function expectValue(result: unknown, subject: Subject, expected: readonly Expected[]): void {
  subject.outputs.forEach((field, i) => {
    const [got, { values, bounds }] = [fieldOf(result, field), expected[i]!];
    const within = bounds?.[0] ? ` within ${bounds[0].toPrecision(3)}` : '';
    expectThat(
      agrees(got, values[0]!, bounds?.[0]),
      `${labelOf(field)} is ${show(got)}, not ${show(values[0])}${within}`,
    );
  });
}

async function expectFields(
  stage: Stage,
  result: unknown,
  fields: readonly Field[],
  expected: readonly Expected[],
): Promise<void> {
  for (const [i, field] of fields.entries()) await stage.expect(fieldOf(result, field), expected[i]!, labelOf(field));
}

async function stageInputs(stage: Stage, columns: readonly Column[]): Promise<Staged[]> {
  const inputs = [];
  for (const column of columns) inputs.push(await stage.input(column));
  return inputs;
}

/** The options as the call takes them. */
export async function stageOptions(stage: Stage, options: FoldOptions): Promise<Options> {
  return withoutUndefined({
    ...options,
    mask: await stage.words(options.mask),
    offsets: await stage.words(options.offsets),
    groups: options.groups && (await stage.input(options.groups)),
    by: options.by && (await stage.input(options.by)),
    at: options.at && (await stage.input(options.at)),
    window: options.duration ?? options.window,
    duration: undefined,
    map: options.map ? (x: Term, index: Term) => index.bitAnd(1).eq(1).select(x.neg(), x) : undefined,
  });
}

export async function checkFold(trial: Trial, primitive: Primitive, subject: Subject, call: FoldCall): Promise<void> {
  const { length, columns: given, nans, placements = trial.placements(2), ...options } = call;
  const size = given?.[0]!.items.length ?? length ?? product(options.shape!);
  const columns = given ?? randomInputs(trial, subject, size, nans ?? (options.skipNaN ? 0.2 : 0));
  const expected = expectedFold(primitive, subject, columns, options);
  const { dtype } = columns[0]!;
  const what = `${primitive}, ${subject.name}, ${show(options)}, on ${show(columns.map(({ items }) => items))}`;

  const check = async (stage: Stage): Promise<void> => {
    const inputs = await stageInputs(stage, columns);
    const settings = { ...(await stageOptions(stage, options)), ...stage.dtypeOption(dtype) };
    // An `out` would stand for `as`, and so ask for another sum.
    if (stage.placement.out !== 'new' && !(primitive === 'reduce' && subject.widensInReduce)) {
      const fits = primitive === 'scan' && !options.total && expected[0]!.dtype === dtype;
      const outs = [];
      for (const [i, { dtype: type, values }] of expected.entries()) {
        outs.push(await stage.outFor(type, values.length, fits && !i ? inputs[0] : undefined));
      }
      settings.out = assemble(subject.outputs, outs);
    }
    const result = await trial.ctx[primitive](assemble(subject.inputs, inputs), subject.operator, settings);
    if (primitive === 'reduce' && !options.shape && !options.offsets && !options.groups && !settings.out) {
      return expectValue(result, subject, expected);
    }
    for (const field of settings.out ? subject.outputs : []) {
      expectThat(fieldOf(result, field) === fieldOf(settings.out, field), 'the call should give back its out');
    }
    await expectFields(stage, result, subject.outputs, expected);
  };
  if (!expected.lacksFill) return trial.staged(what, placements, check);
  await trial.staged(what, placements.slice(0, 1), (stage) =>
    expectRejection(check(stage), 'invalid-argument', 'fill'),
  );
  await checkFold(trial, primitive, subject, { ...call, columns, placements, fill: 7 });
}
