// Functions of the IR as vector code.
import { type Fn, lowerMath, type Node, type NumberType, outputTypes, uses } from '@upsweep/core/backend';
import { PACE } from '../../tuning';
import { ADDRESS } from '../addresses';
import { call, define, type Expr, type Func, load, local, Variable } from '../wasm/code';
import { type Column, gather } from './columns';
import { operate } from './operations';
import { constant, isFloat, lanesOf, type Pack, resizeMask, shapeOf, splat, toPacks, vector, vectorsIn } from './pack';

/** The `index` and the `position` of four items. Each is computed only by a function that reads it. */
export interface Place {
  readonly index: Expr;
  readonly position: Expr;
}

/** Emits one application. A `bool` result has 32-bit lanes. Results may be the very variables that were passed in. */
export type VectorFn = (inputs: readonly Pack[], place?: Place) => Pack[];

/** Whether a node's result may be either of two NaNs. */
export function picksNaN({ op, type }: Node): boolean {
  return isFloat(type) && ['add', 'sub', 'mul', 'div', 'min', 'max', 'exp', 'log'].includes(op);
}

/** An engine takes 1,000 arguments or results, and a pack may need two. */
const MOST_PASSED = 499;

/** One variable for all uses of a parameter, so that the engine sees that they are equal. */
const parameters = /* @__PURE__ */ new Map<string, Pack>();

function parameter(type: NumberType, word: number): Pack {
  const op = `v128.load${32 * vectorsIn(type)}_splat`;
  if (!parameters.has(op + word)) {
    const variable = new Variable('param', 'v128', load(op, ADDRESS.params + word * 4));
    parameters.set(op + word, Array<Expr>(vectorsIn(type)).fill(variable));
  }
  return parameters.get(op + word)!;
}

/** The one instruction for `a < b ? b : a` or `b < a ? b : a` on floats. */
function plainExtremeOf({ nodes }: Fn, node: Node): string | undefined {
  const test = node.op === 'select' && isFloat(node.type) && nodes[node.args[0]!]!;
  if (!test || test.op !== 'lt') return undefined;
  const [[low, high], [, yes, no]] = [test.args, (node as typeof test).args];
  const op = yes === high && no === low ? 'pmax' : yes === low && no === high && 'pmin';
  return op ? `${shapeOf(node.type as NumberType)}.${op}` : undefined;
}

function inline(fn: Fn, inputs: readonly Pack[], place: Place, tables: readonly Column[]): Pack[] {
  const values: Pack[] = [];
  const uniform: boolean[] = [];
  const valueOf = (node: Node): Pack => {
    switch (node.op) {
      case 'input':
        return inputs[node.slot]!;
      case 'const':
        return constant(node.type, node.value);
      case 'param':
        return parameter(node.type, node.word);
      case 'index':
      case 'position':
        return [local(place[node.op], 'v128')];
      case 'load':
        return gather(tables[node.table]!, lanesOf(values[node.args[0]!]!));
      default: {
        const first = fn.nodes[node.args[0]!]!;
        if (node.op === 'not' && first.op === 'isNaN') {
          const tested = values[first.args[0]!]!;
          return operate('eq', 'bool', fn.nodes[first.args[0]!]!.type, [tested, tested], false);
        }
        const extreme = plainExtremeOf(fn, node);
        if (extreme) return values[node.args[2]!]!.map((a, half) => vector(extreme, a, values[node.args[1]!]![half]!));
        const last = node.args.at(-1)!;
        const args = node.args.map((arg) => values[arg]!);
        return operate(node.op, node.type, fn.nodes[last]!.type, args, uniform[last]!);
      }
    }
  };
  for (const node of fn.nodes) {
    values.push(valueOf(node));
    uniform.push('args' in node ? node.args.every((arg) => uniform[arg]) : node.op === 'const' || node.op === 'param');
  }
  return fn.outputs.map((output) => resizeMask(values[output]!, vectorsIn(fn.nodes[output]!.type)));
}

let seldomDepth = 0;

export const isSeldom = (): boolean => seldomDepth > 0;

/** Writes code that seldom runs. It calls all but the shortest functions, so that a first call has less to compile. */
export function seldom<Result>(write: () => Result): Result {
  seldomDepth++;
  try {
    return write();
  } finally {
    seldomDepth--;
  }
}

export function vectorize(name: string, source: Fn, tables: readonly Column[] = []): VectorFn {
  const fn = lowerMath(source, ['f32', 'f64']);
  const nowhere = { index: splat(0), position: splat(0) };
  const fitsACall = Math.max(fn.inputs.length, fn.outputs.length) <= MOST_PASSED;
  const places = (['index', 'position'] as const).filter((op) => uses(fn, op));
  const operations = fn.nodes.filter((node) => 'args' in node);
  const vectors = operations.reduce((count, { type }) => count + vectorsIn(type), 0);
  const argument = (): Variable => new Variable('argument', 'v128');
  let func: Func | undefined;

  return (inputs, place = nowhere) => {
    const isShort = isSeldom() ? vectors <= PACE.seldomInlineVectors : operations.length <= PACE.inlineNodes;
    if (isShort || !fitsACall) return inline(fn, inputs, place, tables);
    if (!func) {
      const own = { index: argument(), position: argument() };
      const params = fn.inputs.map((type) => Array.from({ length: vectorsIn(type) }, argument));
      func = define(name, [...places.map((op) => own[op]), ...params.flat()], () =>
        inline(fn, params, own, tables).flat(),
      );
    }
    return toPacks(outputTypes(fn), call(func, [...places.map((op) => place[op]), ...inputs.flat()]));
  };
}
