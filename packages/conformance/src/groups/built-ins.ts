// Every built-in operator on every dtype, within its error bound.
import { checkFold, type FoldCall } from '../checks/fold';
import { builtIn, builtInsOf } from '../oracles/built-ins';
import type { Primitive } from '../oracles/folds';
import type { Subject } from '../oracles/loop';
import { SOME_LENGTHS } from '../support/data';
import { DTYPES, isFloat } from '../support/dtypes';
import { type Case, defineCase, type Group } from '../support/trial';

const PRIMITIVES: readonly Primitive[] = ['reduce', 'scan', 'pool'];

function sweep(primitive: Primitive, subject: Subject, lengths = SOME_LENGTHS): Case {
  return defineCase(`${primitive}, ${subject.name}`, async (trial) => {
    const settings: FoldCall =
      primitive === 'pool' ? { window: trial.random.pick([3, 21, 150]), padding: 'causal' } : {};
    for (const length of lengths) {
      await checkFold(trial, primitive, subject, { ...settings, length, placements: trial.placements(1) });
    }
    if (!subject.inputs.some(({ dtype }) => isFloat(dtype))) return;
    await checkFold(trial, primitive, subject, { ...settings, length: 3000, nans: 0.001 });
  });
}

/** With the other groups, these reach every built-in and every dtype once. */
function sampler(): Case[] {
  const samples: [Primitive, Subject][] = [
    ['reduce', builtIn('product', 'i64')],
    ['reduce', builtIn('dot', 'bf16')],
    ['reduce', builtIn('variance', 'f32')],
    ['reduce', builtIn('norm', 'f32')],
    ['reduce', builtIn('logSumExp', 'f32')],
    ['reduce', builtIn('std', 'f64')],
    ['reduce', builtIn('bitAnd', 'u16')],
    ['reduce', builtIn('bitOr', 'u64')],
    ['reduce', builtIn('bitXor', 'i8')],
    ['reduce', builtIn('first', 'i16')],
    ['reduce', builtIn('count', 'f32')],
    ['reduce', builtIn('correlation', 'f32')],
    ['reduce', builtIn('weightedMean', 'f32')],
    ['pool', builtIn('covariance', 'i16')],
    ['scan', builtIn('sum', 'i32', { wrap: true })],
    ['scan', builtIn('argmin', 'f16')],
    ['scan', builtIn('linearRecurrence', 'f32')],
    ['scan', builtIn('ema', 'f32', { alpha: 0.03 })],
    ['pool', builtIn('extent', 'i16')],
  ];
  // No items would cost a kernel of its own.
  return samples.map(([primitive, subject]) => sweep(primitive, subject, SOME_LENGTHS.slice(1)));
}

/** Both full floats meet all three primitives. The other dtypes take turns, so each operator meets each several times. */
function matrix(): Case[] {
  const crossed = DTYPES.flatMap((dtype, row) =>
    builtInsOf(dtype).flatMap((subject, column) => {
      const primitives = dtype === 'f32' || dtype === 'f64' ? PRIMITIVES : [PRIMITIVES[(row + column) % 3]!];
      return primitives.map((primitive) => sweep(primitive, subject));
    }),
  );
  return [
    ...crossed,
    sweep('reduce', builtIn('sum', 'u32', { as: 'u64' })),
    sweep('reduce', builtIn('sum', 'i32', { as: 'i32' })),
    sweep('reduce', builtIn('sum', 'f32', { as: 'f64' })),
    sweep('scan', builtIn('sum', 'u8', { as: 'u8', wrap: true })),
    sweep('scan', builtIn('sum', 'i64', { as: 'f64' })),
    sweep('pool', builtIn('sum', 'i16', { as: 'f32' })),
    sweep('scan', builtIn('product', 'i32', { as: 'i64' })),
    sweep('reduce', builtIn('product', 'f32', { as: 'f64' })),
    sweep('scan', builtIn('variance', 'f32', { ddof: 3 })),
    sweep('reduce', builtIn('mean', 'f32', { as: 'f64' })),
    sweep('pool', builtIn('std', 'f32', { as: 'f64' })),
    sweep('scan', builtIn('variance', 'i32', { as: 'f32' })),
  ];
}

export const builtInCases: Group = (level) => (level === 'full' ? matrix() : sampler());
