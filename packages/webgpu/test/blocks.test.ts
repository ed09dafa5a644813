// Each block, from a kernel written as a user would write it.
import { defineOperator, ops } from '@upsweep/core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { blocks, type BlocksOptions } from '../src/blocks';
import { findGpu } from '../src/runtime/open';
import { USAGE } from '../src/runtime/flags';
import { makeDevice, noise } from './support';

const SIZE = 128;
const ITEMS = Uint32Array.from({ length: SIZE }, (_, i) => noise(i));

const hash = defineOperator({
  name: 'hash',
  input: 'u32',
  state: { scale: 'u32', hash: 'u32' },
  identity: { scale: 1, hash: 0 },
  lift: (x) => ({ scale: 31, hash: x }),
  combine: (l, r) => ({ scale: l.scale.mul(r.scale), hash: l.hash.mul(r.scale).add(r.hash) }),
  finish: (s) => s.hash,
});
const hashOf = (threads: number[]) => threads.reduce((state, t) => (Math.imul(state, 31) + ITEMS[t]!) >>> 0, 0);
const upTo = (count: number) => Array.from({ length: count }, (_, i) => i);

const SETTINGS = [
  { name: 'with numbered subgroups', kind: 'full', gpu: await findGpu() },
  { name: 'with subgroups that claim a number', kind: 'full', gpu: {} as GPU },
  { name: 'without subgroups', kind: 'no-subgroups', gpu: undefined },
] as const;

describe.each(SETTINGS)('$name', ({ kind, gpu }) => {
  let device: GPUDevice;
  beforeAll(async () => void (device = await makeDevice(kind)));
  afterAll(() => device.destroy());

  /** Runs one workgroup. `body` has `t` and its item `x`, and sets `out[t][0]` to `out[t][6]`; the last holds the lanes. */
  async function run(
    body: string,
    options: Partial<BlocksOptions> = {},
    workgroupSize = options.workgroupSize ?? SIZE,
    more = '',
  ): Promise<{ rows: number[][]; lanes: number }> {
    const code = `${blocks({ device, gpu, workgroupSize, ...options })}${more}
      struct List { count: atomic<u32> }
      var<workgroup> list: List;
      var<workgroup> first: atomic<u32>;
      @group(0) @binding(0) var<storage, read_write> out: array<array<u32, 8>>;
      @compute @workgroup_size(${workgroupSize})
      fn main(invocation: up_Invocation) {
        let t = up_begin(invocation);
        let x = out[t][0];
        out[t][0] = 0u;
        out[t][7] = up_lanes();
        ${body}
      }`;
    const size = 32 * workgroupSize;
    const buffer = device.createBuffer({ size, usage: USAGE.storage | USAGE.copySource | USAGE.copyDestination });
    const back = device.createBuffer({ size, usage: USAGE.mapRead | USAGE.copyDestination });
    device.queue.writeBuffer(
      buffer,
      0,
      new Uint32Array(size / 4).map((_, word) => (word % 8 ? 0 : ITEMS[word / 8]!)),
    );
    const compute = { module: device.createShaderModule({ code }) };
    const pipeline = await device.createComputePipelineAsync({
      layout: 'auto',
      compute: { ...compute, entryPoint: 'main' },
    });
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    const entries = [{ binding: 0, resource: { buffer } }];
    pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
    pass.dispatchWorkgroups(1);
    pass.end();
    encoder.copyBufferToBuffer(buffer, 0, back, 0, size);
    device.queue.submit([encoder.finish()]);
    await back.mapAsync(1);
    const words = [...new Uint32Array(back.getMappedRange())];
    return { rows: upTo(workgroupSize).map((t) => words.slice(8 * t, 8 * t + 7)), lanes: words[7]! };
  }

  // Divergent code: a third of the threads skip the branch, and every fourth lane is no member.
  const MEMBERS = 'vec4u(0xbbbbbbbbu)';
  const isActive = (t: number) => ITEMS[t]! % 3 !== 0;
  const neighbours = (t: number, lanes: number) =>
    upTo(lanes)
      .map((lane) => t - (t % lanes) + lane)
      .filter(isActive);
  const members = (t: number, lanes: number) => neighbours(t, lanes).filter((other) => (other % lanes) % 4 !== 2);
  const firstWord = (threads: number[], lanes: number) =>
    threads.reduce((word, t) => (t % lanes < 32 ? word + 2 ** (t % lanes) : word), 0);

  it.each([SIZE, 96, 7])('scans and reduces a workgroup of %i, with two operators', async (workgroupSize) => {
    const { rows } = await run(
      `let scanned = hash_workgroup_scan(hash_lift(x, t));
       out[t][0] = hash_finish(scanned.before);
       out[t][1] = hash_finish(scanned.total);
       let top = top_finish(top_workgroup_reduce(top_lift(f32(x % 1000u), t)));
       out[t][2] = u32(top.r0);
       out[t][3] = top.r1;`,
      { workgroupSize, operators: { hash: { op: hash }, top: { op: ops.argmax(), dtype: 'f32' } } },
    );
    const values = upTo(workgroupSize).map((t) => ITEMS[t]! % 1000);
    const top = [Math.max(...values), values.indexOf(Math.max(...values))];
    expect(rows).toEqual(
      upTo(workgroupSize).map((t) => [hashOf(upTo(t)), hashOf(upTo(workgroupSize)), ...top, 0, 0, 0]),
    );
  });

  it('scans and reduces the members of a subgroup in divergent code', async () => {
    const { rows, lanes } = await run(
      `if x % 3u != 0u {
         out[t][0] = hash_finish(hash_subgroup_scan(hash_lift(x, t), ${MEMBERS}).before);
         out[t][1] = hash_finish(hash_subgroup_reduce(hash_lift(x, t), ${MEMBERS}));
       }`,
      { operators: { hash: { op: hash } } },
    );
    expect(lanes > 1).toBe(kind === 'full');
    const want = (t: number) => [hashOf(members(t, lanes).filter((other) => other < t)), hashOf(members(t, lanes))];
    expect(rows.map((row) => row.slice(0, 2))).toEqual(upTo(SIZE).map((t) => (isActive(t) ? want(t) : [0, 0])));
  });

  it('votes among the members of a subgroup in divergent code', async () => {
    const { rows, lanes } = await run(`if x % 3u != 0u {
      let voters = up_vote_ballot(x % 2u == 1u, ${MEMBERS});
      out[t][0] = up_active_mask().x;
      out[t][1] = voters.x;
      out[t][2] = up_rank(voters);
      out[t][3] = up_count_lanes(voters);
      out[t][4] = u32(up_vote_all(x % 16u != 0u, ${MEMBERS}));
      out[t][5] = u32(up_vote_any(x % 16u == 1u, ${MEMBERS}));
      out[t][6] = u32(up_vote_equal(u32(x % 16u == 2u), ${MEMBERS}));
    }`);
    const want = (t: number) => {
      const items = members(t, lanes).map((other) => ITEMS[other]! % 16);
      const voters = members(t, lanes).filter((other) => ITEMS[other]! % 2);
      return [
        firstWord(neighbours(t, lanes), lanes),
        firstWord(voters, lanes),
        voters.filter((other) => other < t).length,
        voters.length,
        Number(!items.includes(0)),
        Number(items.includes(1)),
        Number(new Set(items.map((item) => item === 2)).size < 2),
      ];
    };
    expect(rows).toEqual(upTo(SIZE).map((t) => (isActive(t) ? want(t) : Array(7).fill(0))));
  });

  it('appends in divergent code', async () => {
    const { rows } = await run(
      `if x % 3u != 0u {
         let place = kept_append(x % 2u == 1u);
         if x % 2u == 1u { out[t][0] = place + 1u; }
       }
       workgroupBarrier();
       out[t][1] = atomicLoad(&list.count);`,
      { counters: { kept: 'list.count' } },
    );
    const count = upTo(SIZE).filter((t) => isActive(t) && ITEMS[t]! % 2).length;
    const places = rows.map(([place]) => place! - 1).filter((place) => place >= 0);
    expect(places.sort((a, b) => a - b)).toEqual(upTo(count));
    expect(rows[0]![1]).toBe(count);
  });

  it("hides no counter behind a name of the append's own", async () => {
    const body = '_ = kept_append(true); workgroupBarrier(); out[t][0] = atomicLoad(&first);';
    expect((await run(body, { counters: { kept: 'first' } })).rows[0]![0]).toBe(SIZE);
  });

  it.each([
    [64, 128],
    [128, 64],
    [128, 37],
  ])('is right when made for %i threads and run with %i', async (workgroupSize, threads) => {
    const body = `let scanned = hash_workgroup_scan(hash_lift(x, t));
      out[t][0] = hash_finish(scanned.before);
      out[t][1] = hash_finish(scanned.total);`;
    const { rows } = await run(body, { workgroupSize, operators: { hash: { op: hash } } }, threads);
    expect(rows.map((row) => row.slice(0, 2))).toEqual(
      upTo(threads).map((t) => [hashOf(upTo(t)), hashOf(upTo(threads))]),
    );
  });

  it('hands on the local index', async () => {
    const { rows } = await run('out[t][0] = invocation.local_invocation_index;');
    expect(rows.map(([index]) => index).sort((a, b) => a! - b!)).toEqual(upTo(SIZE));
  });

  it('keeps the names of fields, as far as WGSL can', async () => {
    const names = ['combine', 's0', 'type', 'a b; }'];
    const each = (value: (name: string, n: number) => unknown) =>
      Object.fromEntries(names.map((name, n) => [name, value(name, n)]));
    const op = defineOperator({
      name: 'named',
      input: 'u32',
      state: each(() => 'u32'),
      identity: each(() => 0),
      lift: () => each((_, n) => n + 1),
      combine: (l, r) => each((name) => l[name].add(r[name])),
    });
    const body = `let all = named_workgroup_reduce(named_lift(x, t));
      out[t][0] = all.combine; out[t][1] = all.s0; out[t][2] = all.type_; out[t][3] = all.field_3_;`;
    expect((await run(body, { operators: { named: { op } } })).rows[0]!.slice(0, 4)).toEqual(
      [1, 2, 3, 4].map((n) => n * SIZE),
    );
  });

  it('shares a module with a second set, made from features alone', async () => {
    const operators = (name: string) => ({ [name]: { op: ops.sum(), dtype: 'f64' as const } });
    const second = `${blocks({ features: device.features, workgroupSize: 256, prefix: 'wide', directives: false, operators: operators('total') })}
      @compute @workgroup_size(256)
      fn other(invocation: wide_Invocation) { _ = total_workgroup_reduce(total_lift(vec2u(), wide_begin(invocation))); }`;
    const body = 'out[t][0] = sum_finish(sum_workgroup_reduce(sum_lift(vec2u(0u, 0x3ff00000u), t))).y;';
    const first = { device: undefined, features: device.features, workgroupSize: 64, operators: operators('sum') };
    expect((await run(body, first, 64, second)).rows[0]![0]).toBe(0x40500000);
  });

  it('lets no text but names into the source', () => {
    const refused = expect.objectContaining({ code: 'invalid-argument' });
    expect(() => blocks({ device, workgroupSize: 64, operators: { 'a() {} fn b': { op: hash } } })).toThrow(refused);
    expect(() => blocks({ device, workgroupSize: 64, counters: { kept: 'n, 1u); discard' } })).toThrow(refused);
    expect(() => blocks({ device, workgroupSize: 64, prefix: 'a;' })).toThrow(refused);
    expect(() => blocks({ features: 'subgroups', workgroupSize: 64 })).toThrow(refused);
    expect(() => blocks({ features: [], subgroupSizes: [32, 8], workgroupSize: 64 })).toThrow(refused);
    expect(() => blocks({ device, workgroupSize: 0.5 })).toThrow(refused);
  });
});
