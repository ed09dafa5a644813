// Opens the states of format version 1. They did not record `map` or `skipNaN`, so they merge whatever those are.
import { type DType, isBigInteger, isFloat, widened } from '../../base/dtypes';
import { describeLayout } from '../../base/fields';
import { hash } from '../../base/hash';
import type { Fn, Node, NumberType, Scalar } from '../../ir/types';
import { isShortInteger } from '../../operators/built-in/arithmetic';
import { MEAN_SCALE } from '../../operators/built-in/means';
import { FORMATS } from '../../operators/built-in/scaling';
import type { Float } from '../../operators/built-in/support';
import { unitsOf } from '../../operators/built-in/units';
import type { TracedOperator } from '../../operators/definition';
import type { Recipe } from '../../operators/operator';
import type { Folding } from '../arguments/operator';
import { type AccumulatorState, decodeParts, otherOperator } from './format';
import { describeItems } from './names';
import type { Part, State } from './running-state';

type Numeric = number | bigint;

/** The types that a state had, and its fields as they are now: by name, and maybe more than are needed. */
interface Upgrade {
  readonly types: readonly NumberType[];
  fields(...old: number[]): Numeric | Record<string, Numeric>;
}

/** How version 1 printed a function, for the hash in the name of a user's operator. */
function printed({ inputs, nodes, outputs }: Fn): string {
  const print = (node: Node): string => {
    if ('args' in node) return `${node.op} ${node.type} ${node.args.join(' ')}`;
    if (node.op === 'const') return `${node.type} ${Object.is(node.value, -0) ? '-0' : node.value}`;
    if (node.op === 'param') return `${node.type} @${node.word}`;
    return node.op === 'input' ? `$${node.slot}` : node.op;
  };
  return `(${inputs})${nodes.map(print).join(';')}>${outputs}`;
}

function ownName({ definition, identity, lift, combine }: TracedOperator): string {
  return `${definition.name}#${hash(`${describeLayout(definition.state)} ${identity} ${printed(lift)} ${printed(combine)}`)}`;
}

/** Every integer result wrapped, so a state also serves an operator that asks for that now. */
function builtInName(signature: string): string {
  return signature
    .replace(/ ?wrap\)$/, ')')
    .replace('()', '')
    .replace('(exact)', '(exact )');
}

export function checkOldName(stored: AccumulatorState, { signature }: Recipe, { items, traced }: Folding): void {
  const name = `${signature ? builtInName(signature) : ownName(traced)} over ${describeItems(items.layout)}`;
  if (stored.operator !== name) throw otherOperator(stored, name);
}

function arithmetic(stored: AccumulatorState, input: DType, { definition, state }: TracedOperator): Upgrade {
  const { name } = definition;
  const as = /\((?:exact )?(\w+)\)/.exec(stored.operator)?.[1] as DType | undefined;
  const isWide = name === 'sum' && isShortInteger(input) && isFloat(as ?? 'f64');
  const working = input === 'f64' && isFloat(as ?? input) ? 'f64' : widened(as ?? input);
  const fields = (total: Numeric): Numeric | Record<string, Numeric> => {
    if (!definition.state.names) return total;
    if (name !== 'product') return { low: total, high: whole(total) >> 64n, lost: 0 };
    if (!isFloat(state[0]!)) return { bits: total, estimate: total };
    const exponent = Number(total) && Number.isFinite(Number(total)) ? floorLog2(Math.abs(Number(total))) : 0;
    return { fraction: Number(total) / 2 ** exponent, exponent };
  };
  return { types: [isWide ? (input[0] === 'i' ? 'i64' : 'u64') : working], fields };
}

function floorLog2(size: number): number {
  const rough = Math.min(Math.floor(Math.log2(size)), 1023);
  return 2 ** rough > size ? rough - 1 : rough;
}

function spread(float: Float, { definition, state }: TracedOperator): Upgrade {
  const fields = (count: number, mean: number, squares: number): Record<string, Numeric> => {
    if (!definition.state.names!.includes('aUnit')) {
      const aPivot = isBigInteger(state[1]!) ? Math.trunc(mean) : mean;
      return { count, aPivot, a: count * (mean - aPivot), aa: squares + count * (mean - aPivot) ** 2 };
    }
    const { bias } = FORMATS[float];
    const size = Math.max(Math.abs(mean), Math.sqrt(squares / count));
    const field = size > 0 && size < Infinity ? Math.max(floorLog2(size) + bias, 0) : 0;
    const unit = (field & ~3) + 1;
    const aa = squares / 2 ** (unit - bias) / 2 ** (unit - bias);
    return { count, aPivot: mean, a: 0, aUnit: unit * unitsOf(float).least, aa };
  };
  return { types: [float, float, float], fields };
}

/** Nothing for an operator whose state is as it was. */
function upgradeOf(stored: AccumulatorState, { items, traced }: Folding): Upgrade | undefined {
  const { definition, state } = traced;
  const float = state[0] as Float;
  switch (definition.traits && definition.name) {
    case 'sum':
    case 'dot':
    case 'product':
      return arithmetic(stored, items.layout.dtypes[0]!, traced);
    case 'mean':
      return {
        types: state.slice(0, 2),
        fields: (total, count) => ({ total, count, smaller: Number(total) * MEAN_SCALE }),
      };
    case 'variance':
    case 'std':
      return spread(float, traced);
    case 'logSumExp':
      return { types: state, fields: (max, sum) => ({ max, rest: Math.max(sum - 1, 0) }) };
    case 'linearRecurrence':
      return { types: [float, float], fields: (a, b) => ({ a, b, sign: a < 0 || Object.is(a, -0) ? -1 : 1 }) };
    case 'ema':
      if (state.length > 2) return undefined;
      return {
        types: [float, float, float],
        fields: (decay, sum) => ({ newest: decay ? NaN : sum, seen: decay ? 0 : 1 }),
      };
    default:
      return undefined;
  }
}

function whole(value: Numeric): bigint {
  return typeof value === 'bigint' ? value : Number.isFinite(value) ? BigInt(Math.round(value)) : 0n;
}

function asType(type: NumberType, value: Numeric): Scalar {
  if (isFloat(type)) return type === 'f32' ? Math.fround(Number(value)) : Number(value);
  const wrapped = BigInt[type[0] === 'i' ? 'asIntN' : 'asUintN'](isBigInteger(type) ? 64 : 32, whole(value));
  return isBigInteger(type) ? wrapped : Number(wrapped);
}

export function upgradeParts(stored: AccumulatorState, folding: Folding): Part[] {
  const { state: types, definition } = folding.traced;
  const upgrade = upgradeOf(stored, folding);
  if (!upgrade) return decodeParts(types, stored);
  const upgraded = (old: State): State => {
    const fields = upgrade.fields(...(old as number[]));
    return types.map((type, at) =>
      asType(type, typeof fields === 'object' ? fields[definition.state.names![at]!]! : fields),
    );
  };
  return decodeParts(upgrade.types, stored).map(({ state, items }) => ({ state: upgraded(state), items }));
}
