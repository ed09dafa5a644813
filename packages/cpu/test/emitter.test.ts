// The emitter against two others: wabt for the encoding, and the IR's interpreter for the meaning.
import {
  type AnyPlan,
  compileOperator,
  evaluate,
  type Fn,
  type Node,
  type NumberType,
  type Operation,
  type Plan,
  type Scalar,
  type Storage,
  type View,
} from '@upsweep/core/backend';
import { ops } from '@upsweep/core';
import loadWabt from 'wabt';
import { afterAll, expect, it } from 'vitest';
import { cpu } from '../src';
import { lengthOf, withPlanner } from '../src/planners';
import { encodeModule } from '../src/codegen/wasm/encode';
import { link } from '../src/codegen/wasm/link';
import { printModule } from '../src/codegen/wasm/print';
import { expectItems } from './support';

const wabt = await loadWabt();
const backend = await cpu({ threads: 1 }).open();
afterAll(() => backend.close());

async function expectTextToMatchBinary(plan: AnyPlan<unknown>): Promise<void> {
  const module = link(await withPlanner(plan, (planner) => planner(plan, lengthOf(plan), 4).write()));
  const parsed = wabt.parseWat('kernel.wat', printModule(module), { threads: true });
  expectItems(encodeModule(module, true), parsed.toBinary({}).buffer, plan.kernel.key);
  parsed.destroy();
}

const INTEGERS = [0, 1, -1, 2, 7, -7, 31, 32, 65, 2 ** 24 + 1, 2 ** 31 - 1, -(2 ** 31)];
const LONGS = [
  ...INTEGERS.map(BigInt),
  2n ** 32n,
  2n ** 53n + 1n,
  2n ** 60n + 2n ** 36n + 1n,
  2n ** 63n - 1n,
  -(2n ** 63n),
];
const FLOATS = [
  0,
  -0,
  1,
  -1.5,
  0.1,
  1e-42,
  5e-324,
  2 ** 31,
  -(2 ** 31) - 1,
  2 ** 32,
  2 ** 63,
  2e19,
  1e300,
  Infinity,
  -Infinity,
  NaN,
];
const SAMPLES = {
  i32: Int32Array.from(INTEGERS),
  u32: Uint32Array.from(INTEGERS),
  f32: Float32Array.from(FLOATS),
  i64: BigInt64Array.from(LONGS),
  u64: BigUint64Array.from(LONGS),
  f64: Float64Array.from(FLOATS),
};
const TYPES = Object.keys(SAMPLES) as NumberType[];

function arrayOf(type: NumberType, values: Scalar[]): ArrayLike<Scalar> & { buffer: ArrayBuffer } {
  return Reflect.construct(SAMPLES[type].constructor, [values]);
}

/** A function of two arguments that returns every operation on them that their type has. */
function everyOperation(type: NumberType): Fn {
  const nodes: Node[] = [];
  const outputs: number[] = [];
  const add = (node: Node): number => nodes.push(node) - 1;
  const give = (op: Operation, to: NumberType, ...args: number[]): unknown => outputs.push(add({ op, type: to, args }));
  const [a, b] = [0, 1].map((slot) => add({ op: 'input', type, slot })) as [number, number];
  const isFloat = type[0] === 'f';

  for (const op of ['add', 'sub', 'mul', 'div', 'min', 'max'] as const) give(op, type, a, b);
  for (const op of ['neg', 'abs'] as const) give(op, type, a);
  if (isFloat) give('sqrt', type, a);
  else {
    for (const op of ['and', 'or', 'xor', 'shl', 'shr'] as const) give(op, type, a, b);
    const count = add({ op: 'const', type, value: SAMPLES[type][8]! });
    for (const op of ['shl', 'shr'] as const) give(op, type, a, count);
  }
  for (const to of TYPES.filter((other) => other !== type)) {
    give('convert', to, a);
    if (to.slice(1) === type.slice(1) && !isFloat && to[0] !== 'f') give('bitcast', to, a);
  }

  const test = (op: Operation, ...args: number[]): number => add({ op, type: 'bool', args });
  const conditions = (['lt', 'le', 'eq', 'ne'] as const).map((op) => test(op, a, b));
  const narrow = test('lt', add({ op: 'position', type: 'u32' }), add({ op: 'const', type: 'u32', value: 77 }));
  conditions.push(...(['and', 'or', 'xor'] as const).map((op) => test(op, conditions[0]!, narrow)));
  conditions.push(test('not', conditions[1]!), test('select', narrow, conditions[0]!, conditions[2]!));
  if (isFloat) conditions.push(test('isNaN', a));
  const [yes, no] = [1, 2].map((value) => add({ op: 'const', type: 'u32', value })) as [number, number];
  for (const condition of conditions) {
    give('select', type, condition, a, b);
    give('select', 'u32', condition, yes, no);
  }
  return { inputs: [type, type], nodes, outputs };
}

it.each(TYPES)('computes every operation on %s as the interpreter does', async (type) => {
  const item = everyOperation(type);
  const samples: Scalar[] = [...SAMPLES[type]];
  const pairs = samples.flatMap((a) => samples.map((b) => [a, b]));
  const want = pairs.map((pair, position) => evaluate(item, pair, { position }));
  const resultTypes = item.outputs.map((node) => item.nodes[node]!.type as NumberType);
  const results = resultTypes.map((to) => arrayOf(to, Array<Scalar>(pairs.length).fill(SAMPLES[to][4]!)));
  const view = (storage: Storage, { buffer }: { buffer: ArrayBuffer }): View<ArrayBuffer> => ({
    buffer,
    storage,
    offset: 0,
    length: pairs.length,
  });
  const plan: Plan<ArrayBuffer> = {
    kind: 'map',
    kernel: { key: `all of ${type}`, inputs: [type, type], outputs: resultTypes, paramWords: 0, item },
    geometry: { kind: 'axis', outer: 1, length: pairs.length, inner: 1 },
    broadcast: [false, false],
    inputs: [0, 1].map((slot) =>
      view(
        type,
        arrayOf(
          type,
          pairs.map((pair) => pair[slot]!),
        ),
      ),
    ),
    outputs: results.map((result, i) => view(resultTypes[i]!, result)),
  };

  expect(await backend.runOnHost!(plan, new Uint32Array(), () => {})).toBe(true);
  results.forEach((result, i) => {
    const column = want.map((values) => values[i]);
    expectItems(result, column, JSON.stringify(item.nodes[item.outputs[i]!]));
  });
  await expectTextToMatchBinary(plan);
});

it.each(['i8', 'u16', 'f32', 'f64'] as const)(
  'prints the kernels for %s as the text of their binary',
  async (dtype) => {
    for (const builtIn of [ops.argmax(), ops.logSumExp()]) {
      const { operator, inputs, outputs } = compileOperator(builtIn, dtype);
      const common = { kernel: { key: dtype, inputs, outputs, paramWords: 0, operator }, inputs: [], outputs: [] };
      for (const inner of [1, 5]) {
        const geometry = { kind: 'axis', outer: 1, length: 1e6, inner } as const;
        await expectTextToMatchBinary({ ...common, kind: 'scan', geometry, exclusive: true, reverse: true });
        const window = { size: 1e5, stride: 2, dilation: 1, before: 0, results: 1e5, slack: 0 };
        await expectTextToMatchBinary({ ...common, kind: 'pool', geometry, window });
      }
    }
  },
);
