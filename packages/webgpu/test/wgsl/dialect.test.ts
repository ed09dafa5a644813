// Every IR operation on every type, on the adapter at hand, against JS and BigInt.
/// <reference types="@webgpu/types" />
import {
  type Fn,
  type Node,
  type NumberType,
  type Operation,
  type OperationNode,
  printBody,
  type Scalar,
  type ValueType,
} from '@upsweep/core/backend';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { create, globals } from 'webgpu';
import { lowerForWgsl, wgslDialect, wgslType } from '../../src/codegen/dialect';
import { WHOLE_LIBRARY } from '../../src/codegen/arithmetic';
import { printHelpers } from '../../src/codegen/library';
import { respelling } from '../../src/codegen/respell';
import { edgesOf, expected, fromBits, isFloat, operandsOf, operationsOf, toBits, widthOf } from './oracle';

const TYPES: NumberType[] = ['i32', 'u32', 'f32', 'i64', 'u64', 'f64'];
const RANDOM_PAIRS = process.env.UPSWEEP_REAL_GPU ? 100_000 : 18_000;
const { GPUBufferUsage: USAGE, GPUMapMode: MAP } = globals as typeof globalThis;

const wgslLibrary = (source: string) => printHelpers(source, WHOLE_LIBRARY);

const gpu = create([]);
let device: GPUDevice;
beforeAll(async () => {
  device = await (await gpu.requestAdapter())!.requestDevice();
});
afterAll(() => device.destroy());

function shaderOf(fn: Fn, respelled: boolean): string {
  const load = (type: ValueType, slot: number): string =>
    `bitcast<${wgslType(type)}>(operands[2u * id.x + ${slot}u]${widthOf(type) === 64 ? '' : '.x'})`;
  const lowered = lowerForWgsl(fn);
  const respell = respelled ? respelling(lowered, {}) : undefined;
  const { statements, results } = printBody(lowered, wgslDialect, fn.inputs.map(load), respell);
  const stores = results.map((name, slot) => {
    const { type } = fn.nodes[fn.outputs[slot]!]!;
    const bits = widthOf(type) === 64 ? name : `vec2u(${type === 'bool' ? 'u32' : 'bitcast<u32>'}(${name}), 0u)`;
    return `results[${results.length}u * id.x + ${slot}u] = ${bits};`;
  });
  const source = `
    @group(0) @binding(0) var<storage> operands: array<vec2u>;
    @group(0) @binding(1) var<storage, read_write> results: array<vec2u>;
    fn param_word(n: u32) -> u32 { return operands[n / 2u][n % 2u]; }
    @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
      if 2u * id.x >= arrayLength(&operands) { return; }
      ${[...statements, ...stores].join('\n')}
    }`;
  return source + wgslLibrary(source);
}

/** The bits of each result of `fn`, for one pair of operands after another. */
async function run(fn: Fn, pairs: bigint[][], respelled = false): Promise<BigUint64Array> {
  const module = device.createShaderModule({ code: shaderOf(fn, respelled) });
  expect((await module.getCompilationInfo()).messages.map(({ message }) => message)).toEqual([]);
  const pipeline = await device.createComputePipelineAsync({ layout: 'auto', compute: { module } });
  const size = pairs.length * fn.outputs.length * 8;
  const operands = device.createBuffer({ size: pairs.length * 16, usage: USAGE.STORAGE | USAGE.COPY_DST });
  const results = device.createBuffer({ size, usage: USAGE.STORAGE | USAGE.COPY_SRC });
  const staging = device.createBuffer({ size, usage: USAGE.MAP_READ | USAGE.COPY_DST });
  device.queue.writeBuffer(operands, 0, BigUint64Array.from(pairs.flat()));
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  const entries = [operands, results].map((buffer, binding) => ({ binding, resource: { buffer } }));
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.dispatchWorkgroups(Math.ceil(pairs.length / 64));
  pass.end();
  encoder.copyBufferToBuffer(results, 0, staging, 0, size);
  device.queue.submit([encoder.finish()]);
  await staging.mapAsync(MAP.READ);
  return new BigUint64Array(staging.getMappedRange().slice(0));
}

/** A function of two arguments, nodes 0 and 1, that returns all of `nodes`. */
function fnOf(type: NumberType, nodes: Node[]): Fn {
  return {
    inputs: [type, type],
    nodes: [{ op: 'input', type, slot: 0 }, { op: 'input', type, slot: 1 }, ...nodes],
    outputs: nodes.map((_, i) => i + 2),
  };
}

function nodeOf(op: Operation, type: NumberType): OperationNode {
  return {
    op,
    type: ['lt', 'le', 'eq', 'ne', 'isNaN'].includes(op) ? 'bool' : type,
    args: ['neg', 'abs', 'sqrt', 'exp', 'log', 'isNaN'].includes(op) ? [0] : [0, 1],
  };
}

const isSubnormal = (value: Scalar): boolean => value !== 0 && Math.abs(Number(value)) < 2 ** -126;

/** Bit for bit, but for NaN's payload, a few ulp in `exp` and `log`, and the subnormals that `f32` hardware flushes. */
function agrees({ op, type }: OperationNode, actual: Scalar, wanted: Scalar, operands: Scalar[]): boolean {
  if (Object.is(actual, wanted)) return true;
  const mayFlush = type === 'f32' && ['add', 'sub', 'mul', 'exp'].includes(op);
  if (mayFlush && [wanted, ...operands].some(isSubnormal)) return true;
  if (mayFlush && actual === 0 && Math.abs(Number(wanted)) === 2 ** -126) return true;
  if (op !== 'exp' && op !== 'log') return false;
  const distance = Math.abs(Number(toBits(type, actual) - toBits(type, wanted)));
  return Number.isFinite(wanted) && distance <= (type === 'f32' ? 8 : 4);
}

describe.each(TYPES)('%s', (type) => {
  it('gives each operation and conversion its meaning', async () => {
    const others = TYPES.filter((other) => other !== type);
    const nodes = [
      ...operationsOf(type).map((op) => nodeOf(op, type)),
      ...others.map((to): OperationNode => ({ op: 'convert', type: to, args: [0] })),
    ];
    const pairs = operandsOf(type, RANDOM_PAIRS);
    const results = await run(fnOf(type, nodes), pairs);
    const wrong: Record<string, { count: number; first: string }> = {};
    pairs.forEach((pair, row) => {
      const [a, b] = pair.map((bits) => fromBits(type, bits)) as [Scalar, Scalar];
      nodes.forEach((node, slot) => {
        const actual = fromBits(node.type, results[row * nodes.length + slot]!);
        const wanted = expected(node.op, node.type, type, a, b);
        if (agrees(node, actual, wanted, [a, b].slice(0, node.args.length))) return;
        (wrong[`${node.op} to ${node.type}`] ??= { count: 0, first: `${a}, ${b}: ${actual}, not ${wanted}` }).count++;
      });
    });
    expect(wrong).toEqual({});
  });

  it('keeps the bits in select, bitcast and param', async () => {
    const twins = TYPES.filter((other) => other !== type && widthOf(other) === widthOf(type));
    const nodes: Node[] = [
      { op: 'const', type: 'bool', value: false },
      { op: 'select', type, args: [2, 1, 0] },
      { op: 'param', type, word: 2 },
      ...twins.map((to): Node => ({ op: 'bitcast', type: to, args: [0] })),
    ];
    const pairs = edgesOf(type).map((bits) => [bits, 5n]);
    const results = await run(fnOf(type, nodes), pairs);
    expect([...results]).toEqual(pairs.flatMap(([bits]) => [0n, bits, 5n, bits, bits]));
  });

  it('prints any constant', async () => {
    const values = edgesOf(type).map((bits) => fromBits(type, bits));
    const nodes = values.map((value): Node => ({ op: 'const', type, value }));
    const results = await run(fnOf(type, nodes), [[0n, 0n]]);
    expect(Array.from(results, (bits) => fromBits(type, bits))).toEqual(values);
  });

  it('divides constants by zero and overflows them, without a compile error', async () => {
    const [zero, large] = [0n, isFloat(type) ? toBits(type, 3e38) : -2n].map((bits) => fromBits(type, bits));
    const nodes: Node[] = [
      { op: 'const', type, value: large! },
      { op: 'const', type, value: zero! },
      { op: 'div', type, args: [2, 3] },
      { op: 'mul', type, args: [2, 2] },
    ];
    const results = await run(fnOf(type, nodes), [[0n, 0n]]);
    expect(fromBits(type, results[2]!)).toBe(expected('div', type, type, large!, zero!));
    expect(fromBits(type, results[3]!)).toBe(expected('mul', type, type, large!, large!));
  });
});

it('scales an f64 by any power of two as a product would', async () => {
  const nodes: Node[] = [
    { op: 'bitcast', type: 'u64', args: [1] },
    { op: 'const', type: 'u64', value: 52n },
    { op: 'shr', type: 'u64', args: [2, 3] },
    { op: 'shl', type: 'u64', args: [4, 3] },
    { op: 'bitcast', type: 'f64', args: [5] },
    { op: 'mul', type: 'f64', args: [0, 6] },
  ];
  const fn = { ...fnOf('f64', nodes), outputs: [6, 7] };
  expect(shaderOf(fn, true)).toContain('f64_scale');
  const pairs = operandsOf('f64', RANDOM_PAIRS / 2);
  const results = new Float64Array((await run(fn, pairs, true)).buffer);
  const isWrong = ([a]: bigint[], row: number) =>
    !Object.is(results[2 * row + 1], Number(fromBits('f64', a!)) * results[2 * row]!);
  expect(pairs.find(isWrong)).toBeUndefined();
});

it('combines conditions', async () => {
  const nodes: Node[] = [
    { op: 'lt', type: 'bool', args: [0, 1] },
    { op: 'eq', type: 'bool', args: [0, 1] },
    { op: 'not', type: 'bool', args: [3] },
    ...(['and', 'or', 'xor'] as const).map((op): Node => ({ op, type: 'bool', args: [2, 4] })),
  ];
  const pairs = [0n, 1n, 2n].map((a) => [a, 1n]);
  expect((await run(fnOf('u32', nodes), pairs)).join('')).toBe('101110' + '010000' + '001011');
});

it('includes only the helpers that a source needs, once each', () => {
  expect(wgslLibrary('let sum = add(a, b) + f32_unknown(c);')).toBe('');
  expect(wgslLibrary('u64_neg(u64_neg(a))').match(/(?<=^fn )\w+/gm)).toEqual(['u64_neg', 'u64_sub']);
});
