// One plain loop for each kind of plan.
// #region example
import {
  EXACT_SUM,
  type ExactSumPlan,
  NO_INDEX,
  type Plan,
  type PoolPlan,
  type ReducePlan,
  type ScanPlan,
  unsupported,
  wordsOf,
} from '@upsweep/core/backend';
import { type Code, compile, type Values } from './compile';
import { ranges, scanInPlace } from './trees';
import { columnOf, type Line, linesOf } from './views';

/** A plan's code and columns, and how many items of each line are active. */
interface Run {
  readonly code: Code;
  readonly length: number;
  load(position: number, line?: number): Values;
  store(position: number, values: Values): void;
}

function fold(plan: ReducePlan<ArrayBuffer> | ScanPlan<ArrayBuffer> | PoolPlan<ArrayBuffer>, run: Run): void {
  const { item: lift, combine, finish } = run.code;
  const { identity } = plan.kernel.operator;
  const lifted = ({ start, step, length, begin, end }: Line): Values[] => {
    const states = Array<Values>(length).fill(identity);
    for (let k = begin; k < end; k++) states[k] = lift(run.load(start + k * step), k - begin, start + k * step);
    return states;
  };

  for (const line of linesOf(plan.geometry, run.length)) {
    const { number, start, step, length } = line;
    const states = lifted(line);
    if (plan.kind === 'reduce') {
      run.store(number, finish(ranges(states, identity, combine)(0, length)));
    } else if (plan.kind === 'scan') {
      if (plan.reverse) states.reverse();
      // Every prefix starts from the identity, or a sum would go from -0 to 0 at a zero.
      if (length) states[0] = combine(identity, states[0]!);
      scanInPlace(states, combine);
      for (let k = 0; k < length; k++) {
        const state = (plan.exclusive ? states[k - 1] : states[k]) ?? identity;
        run.store(start + (plan.reverse ? length - 1 - k : k) * step, finish(state));
      }
    } else {
      const { size, stride, dilation, before, results, slack } = plan.window;
      // The items of a dilated window are neighbours in one of `dilation` interleaved series.
      const series: Values[][] = [];
      states.forEach((state, k) => (series[k % dilation] ??= []).push(state));
      const trees = series.map((each) => ranges(each, identity, combine));
      const count = plan.activeLength ? Math.min(results, Math.floor((length + slack) / stride) + 1) : results;
      for (let j = 0; j < count; j++) {
        const from = Math.floor((j * stride - before) / dilation);
        const which = j * stride - before - from * dilation;
        const to = Math.max(0, Math.min(from + size, series[which]?.length ?? 0));
        const state = trees[which]?.(Math.max(0, from), to) ?? identity;
        run.store((Math.floor(number / step) * results + j) * step + (number % step), finish(state, j));
      }
    }
  }
}

/** Any signed limbs that add up to the sum will do, so each item adds its digits to a few and nothing carries. */
function exactSum({ type }: ExactSumPlan<ArrayBuffer>, run: Run, item: (position: number) => Values): void {
  const { limbs } = EXACT_SUM[type];
  const [fractionBits, exponents] = type === 'f32' ? [23n, 255n] : [52n, 2047n];
  const result = Array<bigint>(limbs + 3).fill(0n);
  for (let position = 0; position < run.length; position++) {
    const value = item(position)[0] as number;
    if (!Number.isFinite(value)) {
      result[limbs + (Number.isNaN(value) ? 0 : value > 0 ? 1 : 2)] = 1n;
      continue;
    }
    const bits = wordsOf(type, value).reduceRight((all, word) => (all << 32n) | BigInt(word), 0n);
    const exponent = (bits >> fractionBits) & exponents;
    const shift = exponent ? exponent - 1n : 0n;
    let digits = ((bits % (1n << fractionBits)) + (exponent ? 1n << fractionBits : 0n)) << (shift % 16n);
    for (let limb = Number(shift / 16n); digits; limb++, digits >>= 16n) {
      result[limb]! += value < 0 ? -(digits & 0xffffn) : digits & 0xffffn;
    }
  }
  result.forEach((limb, position) => run.store(position, [limb]));
}

export function runPlan(plan: Plan<ArrayBuffer>, params: Uint32Array): void {
  if (plan.kind === 'pool2d') throw unsupported('This backend asks for no pool2d plans.');
  const [inputs, outputs] = [plan.inputs.map(columnOf), plan.outputs.map(columnOf)];
  const active = plan.activeLength ? (columnOf(plan.activeLength).get(0) as number) : Infinity;
  const spread = plan.kind === 'map' ? plan.broadcast : [];
  const run: Run = {
    code: compile(plan.kernel, params),
    length: Math.min(active, 'geometry' in plan ? plan.geometry.length : plan.length),
    load: (position, line = 0) => inputs.map((column, slot) => column.get(spread[slot] ? line : position)),
    store: (position, values) => outputs.forEach((column, slot) => column.set(position, values[slot]!)),
  };
  const item = (position: number, index = position, line = 0): Values =>
    run.code.item(run.load(position, line), index, position);

  switch (plan.kind) {
    case 'map':
      for (const { number, start, step, length, begin } of linesOf(plan.geometry, run.length)) {
        for (let k = 0; k < length; k++) run.store(start + k * step, item(start + k * step, k - begin, number));
      }
      return;
    case 'select': {
      let count = plan.start ? (columnOf(plan.start).get(0) as number) : 0;
      for (let position = 0; position < run.length; position++) {
        const [passes, ...values] = item(position);
        // A typed array drops a write past its end, as the plan asks.
        if (passes) run.store(count++, values);
      }
      return columnOf(plan.count).set(0, count);
    }
    case 'find': {
      let position = 0;
      while (position < run.length && !item(position)[0]) position++;
      return run.store(0, [position < run.length ? position : NO_INDEX]);
    }
    case 'exactSum':
      return exactSum(plan, run, item);
    default:
      return fold(plan, run);
  }
}
// #endregion example
