// The exact sum. A tile adds each mantissa, as an integer, into a bin for its sign and for 16 exponents. The bins
// become the tile's limbs, and one thread adds up the limbs of all tiles. Nothing is rounded, so order does not matter.
import { EXACT_SUM, type ExactSumPlan, type NumberType, type Operation } from '@upsweep/core/backend';
import { bitsOf, type Items, itemsOf } from '../codegen/items';
import { assign, copyOf } from '../codegen/operator';
import { operate } from '../codegen/simd/operations';
import {
  choose,
  constant,
  firstLanes,
  laneOf,
  LANES,
  type Pack,
  splat,
  splitWords,
  vector,
} from '../codegen/simd/pack';
import { columnsOf, phase, slotOf, threadScratch, tileOf } from '../codegen/tasks';
import { Expr, forRange, type Func, instr, load, local, loopWhile, store, when } from '../codegen/wasm/code';

const FLAGS = 3;

/** `fractionBits` are those in the top word. A mantissa is added in `parts` of up to 32 bits, the lowest first. */
const FORMATS = {
  f32: { fractionBits: 23, binsASign: 16, parts: 1 },
  f64: { fractionBits: 20, binsASign: 128, parts: 2 },
} as const;

/** Each lane has bins of its own, so that one addition need not wait for the one before it. */
const PART_BYTES = LANES * 8;

/** A lane's 64 items of 24 bits, 23 exponents apart, add up within 53 bits, and to less than the largest `f32`. */
const NARROW = { items: 64 * LANES, exponents: 23, topExponent: 247 };

export const limbBytesOf = (type: 'f32' | 'f64'): number => Math.ceil((EXACT_SUM[type].limbs + FLAGS) / 2) * 16;
export const binBytesOf = (type: 'f32' | 'f64'): number =>
  2 * FORMATS[type].binsASign * FORMATS[type].parts * PART_BYTES;
const wide = (value: number): Expr => new Expr('i64.const', [], [value]);
const extend = (value: Expr): Expr => instr('i64.extend_i32_u', value);

function addTo(address: Expr, value: Expr, offset: number): void {
  store('i64.store', address, instr('i64.add', load('i64.load', address, offset), value), offset);
}

function clear(address: Expr, bytes: number): void {
  forRange(0, bytes, 16, (offset) => store('v128.store', address.add(offset), splat(0)));
}

/** Counts NaNs and infinities in the flags, and gives the values with zeros in their place. */
function setAsideNonFinite(type: 'f32' | 'f64', values: Pack, flags: Expr): Pack {
  const compare = (op: 'lt' | 'eq' | 'ne', a: Pack, b: Pack): Pack => operate(op, 'bool', type, [a, b], false);
  const infinity = constant(type, Infinity);
  const isFinite = compare('lt', operate('abs', type, type, [values], false), infinity);
  const allLanes = isFinite.map((half) => bitsOf([half])).reduce((a, b) => a.and(b));
  when(allLanes.lt(15), () => {
    const kinds = [
      compare('ne', values, values),
      compare('eq', values, infinity),
      compare('eq', values, constant(type, -Infinity)),
    ];
    kinds.forEach((mask, flag) => mask.forEach((half) => addTo(flags, extend(bitsOf([half])), flag * 8)));
  });
  return choose(isFinite, values, constant(type, 0));
}

function addToBins(type: 'f32' | 'f64', values: Pack): void {
  const { fractionBits, binsASign, parts } = FORMATS[type];
  const words = parts > 1 ? splitWords(values) : values;
  const top = words.at(-1)!;
  const signAndExponent = vector('i32x4.shr_u', top, fractionBits);
  const isNormal = vector('i32x4.min_u', instr('v128.and', signAndExponent, splat(binsASign * 16 - 1)), splat(1));
  // A subnormal has the scale of the smallest normal number, and no leading 1.
  const scale = vector('i32x4.sub', signAndExponent, isNormal);
  const topPart = vector('i32x4.sub', top, instr('i32x4.shl', scale, fractionBits));
  const mantissa = [...words.slice(0, -1), topPart];
  for (let lane = 0; lane < LANES; lane++) {
    const laneScale = local(laneOf([scale], 'i32', lane));
    const bin = local(threadScratch.add(laneScale.and(-16).mul((parts * PART_BYTES) / 16)));
    mantissa.forEach((part, i) => {
      const shifted = instr('i64.shl', extend(laneOf([part], 'i32', lane)), extend(laneScale.and(15)));
      addTo(bin, shifted, i * PART_BYTES + lane * 8);
    });
  }
}

/**
 * Tries to add a block of `f32` items in `f64`, which rounds nothing if their exponents lie close enough together.
 * Gives whether they did.
 */
function addNarrowBlock(items: Items, start: Expr): Expr {
  const apply = (op: Operation, type: NumberType, ...args: Pack[]): Pack => operate(op, type, type, args, false);
  const widen = (values: Pack): Pack => operate('convert', 'f64', 'f32', [values], false);
  const running = copyOf([constant('f64', 0), [splat(0)], [splat(-1)]]) as [Pack, Pack, Pack];
  const [sum, largest, belowSmallest] = running;
  forRange(0, NARROW.items, LANES, (offset) => {
    const values = items.at(local(start.add(offset)))[0]!;
    const magnitude = apply('abs', 'f32', values);
    // One less than a zero is the largest of all, so zeros do not count.
    const below = apply('add', 'u32', magnitude, [splat(-1)]);
    assign(running, [
      apply('add', 'f64', sum, widen(values)),
      apply('max', 'u32', largest, magnitude),
      apply('min', 'u32', belowSmallest, below),
    ]);
  });
  const [high, low] = [largest, belowSmallest].map(([bits]) => vector('i32x4.shr_u', bits!, FORMATS.f32.fractionBits));
  const limit = instr('i32x4.min_u', instr('i32x4.add', low!, splat(NARROW.exponents)), splat(NARROW.topExponent));
  const isExact = local(bitsOf([instr('i32x4.gt_u', high!, limit)]).eq(0));
  when(isExact, () => {
    let rest = sum;
    for (let part = 0; part < 3; part++) {
      const leading = operate('convert', 'f32', 'f64', [rest], false);
      addToBins('f32', leading);
      rest = apply('sub', 'f64', rest, widen(leading));
    }
  });
  return isExact;
}

/** Each total goes in as two halves, which leaves the limbs room for the tiles of any array. */
function addBinsToLimbs(type: 'f32' | 'f64', limbs: Expr): void {
  const { binsASign, parts } = FORMATS[type];
  forRange(0, binsASign * parts, 1, (part) => {
    const address = local(threadScratch.add(part.mul(PART_BYTES)));
    const totalFrom = (offset: number): Expr =>
      [0, 8, 16, 24].map((lane) => load('i64.load', address, offset + lane)).reduce((a, b) => instr('i64.add', a, b));
    const total = local(instr('i64.sub', totalFrom(0), totalFrom(binBytesOf(type) / 2)), 'i64');
    const high = local(instr('i64.shr_s', total, wide(32)), 'i64');
    const limb = local(limbs.add(part.div(parts).add(part.rem(parts).mul(2)).mul(8)));
    addTo(limb, instr('i64.sub', total, instr('i64.shl', high, wide(32))), 0);
    addTo(limb, high, 16);
  });
}

export function writeExactSum(plan: ExactSumPlan<unknown>, length: Expr): Func[] {
  const { kernel, type } = plan;
  const columns = columnsOf(plan);
  const items = itemsOf(kernel, columns);
  const { limbs } = EXACT_SUM[type];
  const slot = (task: Expr): Expr => local(slotOf(task, limbBytesOf(type)));

  return [
    phase('totals', (task) => {
      const tile = tileOf(task, length);
      const totals = slot(task);
      clear(totals, limbBytesOf(type));
      clear(threadScratch, binBytesOf(type));
      const done = local(0);
      if (type === 'f32') {
        const isNarrow = local(1);
        loopWhile(isNarrow.and(tile.count.sub(done).ge(NARROW.items)), () => {
          isNarrow.set(addNarrowBlock(items, local(tile.begin.add(done))));
          done.advance(isNarrow.mul(NARROW.items));
        });
      }
      forRange(done, tile.count, LANES, (offset) => {
        const [values] = items.at(local(tile.begin.add(offset)));
        const present = choose(firstLanes(tile.count.sub(offset)), values!, constant(type, 0));
        addToBins(type, setAsideNonFinite(type, present, totals.add(limbs * 8)));
      });
      addBinsToLimbs(type, totals);
    }),
    phase('carry', (task) => {
      const totals = slot(task);
      forRange(0, (limbs + FLAGS) * 8, 8, (offset) => {
        const limb = local(columns.outputs[0]!.address.add(offset));
        when(task.eq(0), () => store('i64.store', limb, wide(0)));
        addTo(limb, load('i64.load', totals.add(offset)), 0);
      });
    }),
  ];
}
