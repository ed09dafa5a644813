// A linked module in WebAssembly's binary format. Its only import is `env.memory`.
import { type Expr, type Func, Variable } from './code';
import { isMemoryAccess, type LinkedFunc, type LinkedModule, MAX_PAGES, targetOf } from './link';
import { opcodeOf, signed, unsigned } from './opcodes';

const TYPE_CODES = { i32: 0x7f, i64: 0x7e, v128: 0x7b };
const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTIONS = { type: 1, import: 2, function: 3, export: 7, code: 10 };
const FUNCTION_TYPE = 0x60;
const NO_RESULT = 0x40;

const sized = (bytes: number[]): number[] => unsigned(bytes.length).concat(bytes);
const list = (items: number[][]): number[] => unsigned(items.length).concat(...items);
const text = (name: string): number[] => sized([...name].map((letter) => letter.charCodeAt(0)));

/** The base-2 logarithm of the bytes that a load or a store moves. */
function alignmentOf(op: string): number {
  const [, bits = op.slice(1), lanes = 1] = /(?:load|store)(\d+)(?:x(\d))?/.exec(op) ?? [];
  return Math.log2((parseInt(bits) * Number(lanes)) / 8);
}

const heads = /* @__PURE__ */ new Map<string, readonly number[]>();

/** The bytes that every use of an instruction starts with. */
function headOf(op: string): readonly number[] {
  let head = heads.get(op);
  if (!head) heads.set(op, (head = isMemoryAccess(op) ? [...opcodeOf(op), alignmentOf(op)] : opcodeOf(op)));
  return head;
}

/** A first call waits for this while it is still interpreted, so it makes no arrays and no closures. */
function writeInstruction(bytes: number[], { op, immediates }: Expr): void {
  const head = headOf(op);
  for (let at = 0; at < head.length; at++) bytes.push(head[at]!);
  for (let at = 0; at < immediates.length; at++) {
    const value = immediates[at]!;
    if (op === 'v128.const') bytes.push(value & 255, (value >> 8) & 255, (value >> 16) & 255, value >>> 24);
    else if (op === 'i32.const' || op === 'i64.const') bytes.push(...signed(value));
    else writeUnsigned(bytes, value);
  }
}

function writeUnsigned(bytes: number[], value: number): void {
  for (; value >= 128; value >>>= 7) bytes.push((value & 127) | 128);
  bytes.push(value);
}

function encodeBody(func: LinkedFunc, callees: readonly Func[]): number[] {
  const groups: [count: number, type: number][] = [];
  for (const { type } of func.declared.slice(func.params.length)) {
    const last = groups.at(-1);
    if (last?.[1] === TYPE_CODES[type]) last[0]++;
    else groups.push([1, TYPE_CODES[type]]);
  }
  const bytes = list(groups.map(([count, type]) => [...unsigned(count), type]));

  const encode = (expr: Expr): void => {
    const { op, operands } = expr;
    if (op === 'if' || op === 'loop') {
      if (op === 'if') encode(operands[0]!);
      bytes.push(...opcodeOf(op), NO_RESULT);
      operands.slice(op === 'if' ? 1 : 0).forEach(encode);
      bytes.push(...opcodeOf('end'));
      return;
    }
    if (op === 'else') bytes.push(...opcodeOf(op));
    for (let at = 0; at < operands.length; at++) encode(operands[at]!);
    if (op === 'then' || op === 'else') return;
    writeInstruction(bytes, expr);
    const target = targetOf(expr);
    if (target) writeUnsigned(bytes, target instanceof Variable ? func.numbers.get(target)! : callees.indexOf(target));
  };
  func.body.forEach(encode);
  return sized(bytes.concat(opcodeOf('end')));
}

export function encodeModule(module: LinkedModule, shared: boolean): Uint8Array<ArrayBuffer> {
  const funcs = [...module.values()];
  const section = (id: number, items: number[][]): number[] => [id].concat(sized(list(items)));
  const signatures = funcs.map(({ params, results }) => [
    FUNCTION_TYPE,
    ...sized(params.map(({ type }) => TYPE_CODES[type])),
    ...sized(Array<number>(results).fill(TYPE_CODES.v128)),
  ]);
  const limits = shared ? [3, 1, ...unsigned(MAX_PAGES)] : [0, 1];
  const memory = [...text('env'), ...text('memory'), 2, ...limits];
  const typeNumbers = funcs.map((_, number) => unsigned(number));
  const exports = funcs.flatMap(({ name, exported }, i) => (exported ? [[...text(name), 0, ...unsigned(i)]] : []));
  const bodies = funcs.map((func) => encodeBody(func, [...module.keys()]));
  return new Uint8Array(
    HEADER.concat(
      section(SECTIONS.type, signatures),
      section(SECTIONS.import, [memory]),
      section(SECTIONS.function, typeNumbers),
      section(SECTIONS.export, exports),
      section(SECTIONS.code, bodies),
    ),
  );
}
