// The manual's example backend, made to answer late and to fail loudly where core breaks a promise of the interface.
import assert from 'node:assert/strict';
import { itemBytes, UpsweepError, viewsOf, viewsRead, viewsWritten } from '@upsweep/core/backend';
import { runPlan } from '../../../../apps/examples/src/backend/plans';

function checkPlan(plan, { maxViewBytes, maxBuffers = Infinity }) {
  const storages = (views) => views.map(({ storage }) => storage);
  assert.deepEqual([storages(plan.inputs), storages(plan.outputs)], [plan.kernel.inputs, plan.kernel.outputs]);
  assert(!plan.tables && !plan.status && !plan.kernel.raises, 'an extension');
  const buffers = (views) => new Set(views.map(({ buffer }) => buffer)).size;
  assert(buffers(viewsRead(plan)) + buffers(viewsWritten(plan)) <= maxBuffers, 'too many buffers');
  for (const { buffer, storage, length, stride } of viewsOf(plan)) {
    assert(buffer.ours && length > 0 && length * itemBytes(storage) <= maxViewBytes, 'a bad view');
    assert(stride === undefined, 'a stride');
  }
}

function bytesOf(buffer, offset, length) {
  assert(!buffer.freed, 'a freed buffer is used');
  return new Uint8Array(buffer, offset, length);
}

/** `faults.NAME` runs before each command of that name, and may throw. */
export function reference({ name = 'reference', software = false, faults = {}, ...overrides } = {}) {
  const limits = { maxViewBytes: Infinity, hostChunkBytes: 2 ** 26, maxPool2dItems: 0, ...overrides };
  const stats = { live: 0, steps: 0, closed: 0, kernels: new Set() };
  const later =
    (command, work) =>
    async (...args) => {
      await faults[command]?.();
      return work(...args);
    };
  const backend = {
    device: 'plain loops',
    software,
    limits,
    alloc: later('alloc', (bytes, zeroed) => {
      assert(bytes > 0);
      if (bytes > 2 ** 30) throw new UpsweepError('out-of-memory', 'The reference backend holds at most 1 GiB.');
      stats.live++;
      return Object.assign(new Uint8Array(Math.ceil(bytes / 8) * 8).fill(zeroed ? 0 : 0xa5).buffer, { ours: true });
    }),
    free(buffer) {
      assert(!buffer.freed);
      buffer.freed = true;
      stats.live--;
    },
    write: later('write', (buffer, offset, data) => bytesOf(buffer, offset, data.length).set(data)),
    read: later('read', (buffer, offset, into) => into.set(bytesOf(buffer, offset, into.length))),
    prepare: later('prepare', (plan) => {
      checkPlan(plan, limits);
      stats.kernels.add(plan.kernel.key);
      stats.steps++;
      return {
        source: plan.kernel.key,
        run(params) {
          faults.run?.();
          assert(params.length >= plan.kernel.paramWords);
          assert(!viewsOf(plan).some(({ buffer }) => buffer.freed), 'a freed buffer is used');
          runPlan(plan, params);
        },
        dispose: () => stats.steps--,
      };
    }),
    sync: later('sync', () => {}),
    close: () => void stats.closed++,
  };
  return { name, stats, open: later('open', () => backend) };
}
