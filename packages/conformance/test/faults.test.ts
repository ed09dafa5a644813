// The suite has to fail a backend that is wrong. Each fault here is one that real kernels have.
import type { Backend, BackendPlugin, Plan } from '@upsweep/core/backend';
import { expect, it } from 'vitest';
import { reference } from '../../core/test/support/reference-backend';
import { runConformance } from '../src';

type AnyPlan = Plan<unknown>;
type Fault = (backend: Backend) => void;

function withFault(fault: Fault): BackendPlugin {
  return {
    name: 'faulty',
    async open() {
      const backend = await reference().open();
      fault(backend);
      return backend;
    },
  };
}

const rewriting =
  (rewrite: (plan: AnyPlan) => unknown): Fault =>
  (backend) => {
    const prepare = backend.prepare.bind(backend);
    backend.prepare = (plan, reusable) => prepare((rewrite(plan) ?? plan) as AnyPlan, reusable);
  };

const swapsOperands = rewriting((plan) => {
  if (plan.kind !== 'scan') return undefined;
  const { operator } = plan.kernel;
  const swap = (slot: number): number => (slot + operator.state.length) % (2 * operator.state.length);
  const nodes = operator.combine.nodes.map((node) => (node.op === 'input' ? { ...node, slot: swap(node.slot) } : node));
  const swapped = { ...operator, combine: { ...operator.combine, nodes } };
  return { ...plan, kernel: { ...plan.kernel, key: `swapped ${plan.kernel.key}`, operator: swapped } };
});

const assumesAlignment = rewriting((plan) => ({
  ...plan,
  inputs: plan.inputs.map((view) => ({ ...view, offset: view.offset & ~3 })),
}));

const writesWholeWords = rewriting((plan) => {
  if (plan.kind !== 'map' || plan.geometry.length % 4 === 0 || !plan.outputs[0]!.offset) return undefined;
  const longer = <Sized extends { length: number }>(sized: Sized): Sized => ({ ...sized, length: sized.length + 1 });
  return {
    ...plan,
    geometry: longer(plan.geometry),
    inputs: plan.inputs.map(longer),
    outputs: plan.outputs.map(longer),
  };
});

const losesAnItem = rewriting((plan) =>
  plan.kind === 'reduce' && plan.geometry.length === 1025
    ? { ...plan, geometry: { ...plan.geometry, length: 1024 } }
    : undefined,
);

const ignoresActiveLength = rewriting((plan) => ({ ...plan, activeLength: undefined }));

const leavesMemoryDirty: Fault = (backend) => {
  const alloc = backend.alloc.bind(backend);
  backend.alloc = async (bytes) => {
    const buffer = await alloc(bytes, false);
    await backend.write(buffer, bytes - 1, Uint8Array.of(1));
    return buffer;
  };
};

it.each<[string, Fault, string, RegExp]>([
  ['swaps the operands of combine', swapsOperands, 'scan: checksum across tiles', /the result\[1\] is \d+, not \d+/],
  [
    'assumes aligned views',
    assumesAlignment,
    'reduce: checksum in every placement',
    /placed \{ home: device, input: [123]/,
  ],
  ['writes past its view', writesWholeWords, 'map: i8 across tiles', /was overwritten/],
  ['loses the item after a tile', losesAnItem, 'reduce: sum of i32 across tiles', /1025 in all/],
  ['ignores activeLength', ignoresActiveLength, 'activeLength in reduce', /with 40008 active/],
  ['does not zero memory', leavesMemoryDirty, 'alloc gives zeros', /the result\[0\] is 1, not 0/],
])('fails a backend that %s', async (_, fault, filter, message) => {
  const report = await runConformance(withFault(fault), { filter });
  expect(report).toMatchObject({ backend: 'faulty', passed: 0, failed: 1 });
  expect(report.results[0]!.error).toMatch(message);
});
