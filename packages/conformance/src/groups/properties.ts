// Seeded properties: fast-check draws the call, and shrinks it when it fails.
import fc from 'fast-check';
import { checkFold, type FoldCall } from '../checks/fold';
import { builtInsOf } from '../oracles/built-ins';
import type { Primitive } from '../oracles/folds';
import { product } from '../oracles/geometry';
import type { Subject } from '../oracles/loop';
import { indexedChecksum } from '../oracles/own-operators';
import { randomMask } from '../support/data';
import { DTYPES } from '../support/dtypes';
import { PLACEMENTS } from '../support/stage';
import { atLevel, type Case, defineCase, type Group } from '../support/trial';

interface Drawn {
  readonly primitive: Primitive;
  readonly call: FoldCall;
  readonly masked?: boolean;
}

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });
/** Small values as often as large ones. */
const upTo = (min: number, max: number): fc.Arbitrary<number> =>
  fc.oneof(between(min, min + 4), between(min, Math.ceil(Math.sqrt(max)) + min), between(min, max));
const pairOf = <Item>(item: fc.Arbitrary<Item>): fc.Arbitrary<[Item, Item]> => fc.tuple(item, item);
const namedPadding = fc.constantFrom('valid', 'causal', 'centered');

const flat = fc.record({ length: upTo(0, 20_000) });
const shaped = fc
  .array(upTo(1, 60), { minLength: 1, maxLength: 4 })
  .filter((shape) => product(shape) <= 30_000)
  .chain((shape) => fc.record({ shape: fc.constant(shape), axis: between(-shape.length, shape.length - 1) }));
const segmented = fc.array(upTo(0, 3000), { minLength: 3, maxLength: 40, size: 'max' }).map((gaps) => {
  let end = 0;
  const ends = gaps.map((gap) => (end += gap));
  return { length: end, offsets: Uint32Array.from(ends.slice(0, -1)) };
});
const direction = fc.record({ exclusive: fc.boolean(), reverse: fc.boolean() });
const windowed = fc.record({
  window: upTo(1, 400),
  stride: fc.oneof(fc.constant(1), upTo(1, 100)),
  dilation: fc.oneof(fc.constant(1), upTo(1, 20)),
  padding: fc.oneof(namedPadding, pairOf(upTo(0, 100))),
  ceil: fc.boolean(),
});
const planar = fc.record({
  shape: fc.tuple(between(1, 3), between(1, 40), between(1, 40), between(1, 3)),
  axis: fc.constant(1),
  window: pairOf(upTo(1, 16)),
  stride: pairOf(between(1, 4)),
  dilation: pairOf(between(1, 3)),
  padding: fc.oneof(namedPadding, pairOf(pairOf(between(0, 9)))),
  ceil: fc.boolean(),
});

function calls(primitive: Primitive, ...parts: fc.Arbitrary<FoldCall>[]): fc.Arbitrary<Drawn> {
  return fc.tuple(...parts).map((drawn) => ({ primitive, call: Object.assign({}, ...drawn) }));
}

const anyLayout = fc.oneof(flat, shaped, segmented);
const anyCall = fc.oneof(
  calls('reduce', anyLayout),
  calls('scan', anyLayout, direction),
  calls('pool', fc.oneof(flat, shaped), windowed, fc.record({ minCount: between(0, 1) })),
  calls('pool', planar),
);

function property(
  name: string,
  numRuns: number,
  cost: number,
  subjects: () => Subject[],
  draws: fc.Arbitrary<Drawn>,
): Case {
  return defineCase(
    name,
    async (trial) => {
      const byName = new Map(subjects().map((subject) => [subject.name, subject]));
      const parts = [
        fc.constantFrom(...byName.keys()),
        draws,
        fc.constantFrom(...PLACEMENTS),
        fc.noShrink(fc.nat()),
      ] as const;
      const holds = fc.asyncProperty(...parts, (subject, { primitive, call, masked }, placement, seed) => {
        const seeded = trial.reseeded(seed);
        const mask = masked ? randomMask(seeded.random, call.length ?? product(call.shape!)) : undefined;
        return checkFold(seeded, primitive, byName.get(subject)!, { ...call, mask, placements: [placement] });
      });
      await fc.assert(holds, { seed: trial.seed, numRuns, includeErrorInReport: true });
    },
    cost,
  );
}

export const propertyCases: Group = (level) => {
  const full = level === 'full';
  const ordered = (): Subject[] => [indexedChecksum];
  const everything = (): Subject[] => DTYPES.flatMap(builtInsOf);
  const anything = fc
    .tuple(anyCall, fc.boolean(), fc.boolean())
    .map(([{ primitive, call }, masked, skipNaN]) => ({ primitive, masked, call: { ...call, skipNaN } }));
  // A window must fit in one view.
  const cuttable = anything.filter(
    ({ call }) => !call.window || (!call.shape && (call.window as number) * (call.dilation as number) < 2000),
  );
  const cutUp = property('any layout, cut up', 40, 30, ordered, cuttable);
  return [
    property('shapes', full ? 200 : 30, 8, ordered, fc.oneof(calls('reduce', shaped), calls('scan', shaped))),
    property('segments', full ? 200 : 30, 6, ordered, fc.oneof(calls('reduce', segmented), calls('scan', segmented))),
    property('windows', full ? 80 : 6, 20, ordered, calls('pool', full ? fc.oneof(flat, shaped) : flat, windowed)),
    property('2-D windows', full ? 25 : 2, 20, ordered, calls('pool', planar)),
    ...atLevel<Case>(level, [], [{ ...cutUp, run: (trial) => cutUp.run(trial.cramped()) }]),
    // Nearly every draw of these compiles a kernel, so they come in small rounds that shards can share out.
    ...Array.from({ length: full ? 10 : 1 }, (_, round) =>
      property(`any operator, dtype and options, round ${round + 1}`, full ? 8 : 3, 10, everything, anything),
    ),
  ];
};
