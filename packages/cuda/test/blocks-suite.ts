// The building blocks, each called from a kernel as a user would write it.
import { type Context, createContext, defineOperator, ops, param } from '@upsweep/core';
import { compileKernel, cuda, type Extent } from '@upsweep/cuda';
import { blocks } from '@upsweep/cuda/blocks';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const hash = defineOperator({
  name: 'hash',
  input: 'u32',
  state: { scale: 'u32', hash: 'u32' },
  identity: { scale: 1, hash: 0 },
  lift: (x) => ({ scale: param('u32', 31), hash: x }),
  combine: (l, r) => ({ scale: l.scale.mul(r.scale), hash: l.hash.mul(r.scale).add(r.hash) }),
  finish: (state) => state.hash,
});
const hashOf = (items: number[]): number => items.reduce((h, x) => (Math.imul(h, 31) + x) >>> 0, 0);
const prefixesOf = (items: number[], rank: number): number[] =>
  [rank, rank + 1, items.length, items.length].map((count) => hashOf(items.slice(0, count)));

const noise = (i: number): number => Math.imul(Math.imul(i + 1, 0x9e3779b1) >>> 7, 0x85ebca77) >>> 8;
const maskOf = (threads: number[]): number => threads.reduce((mask, t) => mask | (1 << (t % 32)), 0) >>> 0;

export function describeBlocks(): void {
  let ctx: Context;
  beforeAll(async () => void (ctx = await createContext({ backend: cuda() })));
  afterAll(() => ctx.dispose());

  /** Runs one block. Thread `t` has its item in `x`, and gives up to 8 words in `out`. */
  async function run(body: string, items: number[], block: Extent = items.length): Promise<number[][]> {
    const operators = { Hash: { op: hash }, ArgMax: { op: ops.argmax(), dtype: 'f64' } } as const;
    const source = `${blocks({ operators })}${blocks()}
      using namespace upsweep;
      __global__ void probe(const unsigned* items, unsigned* rows, unsigned* counter) {
        const unsigned t = threadNumber(), x = items[t];
        unsigned* out = rows + 8 * t;
        const Hash hash;
        ${body}
      }`;
    const probe = await compileKernel(ctx, { source, name: 'probe', parameters: ['u32[]', 'u32[]', 'u32[]'] });
    const rows = await ctx.alloc('u32', 8 * items.length);
    await probe.launch({
      grid: 1,
      block,
      args: [await ctx.upload(Uint32Array.from(items)), rows, await ctx.alloc('u32', 1)],
    });
    const words = [...(await rows.read())];
    return items.map((_, t) => words.slice(8 * t, 8 * t + 8));
  }

  // The first warp takes one side of the branch as a whole, and the second has a single lane on the other.
  const items = Array.from({ length: 160 }, (_, t) => (t < 64 ? 2 * noise(t) + +(t === 45) : noise(t) >>> 3));
  const membersOf = (t: number): number[] =>
    [...items.keys()].filter((other) => other >> 5 === t >> 5 && items[other]! % 2 === items[t]! % 2);
  const onBothSides = (code: string): string => `
    const unsigned odd = warpBallot(x & 1);
    if (x & 1) { const unsigned members = odd; ${code} } else { const unsigned members = ~odd; ${code} }`;
  const SHOW = `
    out[0] = hash.finish(prefix.exclusive).r0, out[1] = hash.finish(prefix.inclusive).r0;
    out[2] = hash.finish(prefix.total).r0, out[3] = hash.finish(total).r0;`;

  describe('in divergent code', () => {
    it('votes count only the members', async () => {
      const rows = await run(
        onBothSides(`
          out[0] = warpBallot(x & 2, members), out[1] = rankAmong(out[0]);
          out[2] = warpAll(x % 16 > 1, members), out[3] = warpAny(x % 32 < 2, members);
          out[4] = warpAllEqual(x & 1, members), out[5] = warpAllEqual(x, members);
          out[6] = warpAllEqual(x & 1 ? __uint_as_float(0x7fc00000 + t) : t & 1 ? -0.0f : 0.0f, members);
          out[7] = activeLanes() >> t % 32 & 1;`),
        items,
      );
      const expected = items.map((_, t) => {
        const members = membersOf(t);
        const voters = members.filter((other) => items[other]! & 2);
        const values = members.map((other) => items[other]!);
        const votes = [values.every((x) => x % 16 > 1), values.some((x) => x % 32 < 2), true, new Set(values).size < 2];
        return [maskOf(voters), voters.filter((other) => other < t).length, ...votes.map(Number), 1, 1];
      });
      expect(rows).toEqual(expected);
    });

    it('scans and reductions keep the order of the members', async () => {
      const code = `
        const auto prefix = warpScan(hash, hash.lift(x), members);
        const auto total = warpReduce(hash, hash.lift(x), members); ${SHOW}`;
      const expected = items.map((_, t) =>
        prefixesOf(
          membersOf(t).map((other) => items[other]!),
          membersOf(t).indexOf(t),
        ),
      );
      expect((await run(onBothSides(code), items)).map((row) => row.slice(0, 4))).toEqual(expected);
    });

    it('appends give each place once, and neighbouring places within a warp', async () => {
      const places = (await run(onBothSides('out[0] = warpAppend(counter, x & 2, members);'), items)).map(
        ([place]) => place!,
      );
      const wanted = [...items.keys()].filter((t) => items[t]! & 2);
      expect(wanted.map((t) => places[t]!).sort((a, b) => a - b)).toEqual([...wanted.keys()]);
      const expected = items.map((x, t) => {
        const voters = membersOf(t).filter((other) => items[other]! & 2);
        return x & 2 ? places[voters[0]!]! + voters.indexOf(t) : 0xffff_ffff;
      });
      expect(places).toEqual(expected);
    });

    it('the active lanes leave out those that have returned', async () => {
      const rows = await run('if (t % 4 > 0) return; out[0] = activeLanes();', items);
      for (let t = 0; t < items.length; t += 4) expect(rows[t]![0]! & ~0x1111_1111).toBe(0);
      expect(rows[4]![0]! & 0x10).toBe(0x10);
    });
  });

  describe('in a block', () => {
    it.each<[number, Extent]>([
      [5, 5],
      [100, [10, 5, 2]],
      [1024, 1024],
    ])('of %i threads, scans and reductions keep the order, call after call', async (size, block) => {
      const values = Array.from({ length: size }, (_, t) => noise(t));
      const code = `
        blockScan<${size}>(hash, hash.lift(t));
        const auto prefix = blockScan<${size}>(hash, hash.lift(x));
        const auto total = blockReduce<${size}>(hash, hash.lift(x)); ${SHOW}`;
      const rows = await run(code, values, block);
      expect(rows.map((row) => row.slice(0, 4))).toEqual(values.map((_, t) => prefixesOf(values, t)));
    });

    it('goes by the size that the block has, whatever the call names', async () => {
      const code = `
        const auto prefix = blockScan<64>(hash, hash.lift(x));
        const auto total = blockReduce(hash, hash.lift(x)); ${SHOW}`;
      const rows = await run(code, items);
      expect(rows.map((row) => row.slice(0, 4))).toEqual(items.map((_, t) => prefixesOf(items, t)));
    });

    it('a built-in with a 64-bit state gives its record', async () => {
      const code = `
        const ArgMax argmax;
        const auto best = argmax.finish(blockReduce<160>(argmax, argmax.lift(x + 0.5, t)));
        out[0] = 2 * best.r0, out[1] = best.r1;`;
      const top = Math.max(...items);
      for (const row of await run(code, items)) expect(row.slice(0, 2)).toEqual([2 * top + 1, items.indexOf(top)]);
    });
  });

  it('refuses a name that is no identifier, and a built-in with no dtype', () => {
    const invalid = expect.objectContaining({ code: 'invalid-argument' });
    expect(() => blocks({ operators: { 'a {}; b': { op: hash } } })).toThrow(invalid);
    expect(() => blocks({ operators: { Sum: { op: ops.sum() } } })).toThrow(invalid);
  });
}
