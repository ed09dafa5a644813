// The parameters of a user's kernel: their types, the check against its C++ signature, and packing the arguments.
import type { DeviceArray, DType } from '@upsweep/core';
import { invalid, itemBytes, show, type Storage } from '@upsweep/core/backend';
import type { OpenDevice } from '../open-device';
import { addressOf } from './access';
import signatureSource from './signature.cu?raw';

type ScalarType = Exclude<DType, 'f16' | 'bf16'>;

/** A dtype is a scalar, passed by value. With `[]` it is a `DeviceArray`, passed as a pointer to its first item. */
export type ParameterType = ScalarType | `${DType}[]`;

/** The value that a parameter takes. */
export type KernelArgument<Type extends ParameterType> = Type extends `${infer Item extends DType}[]`
  ? DeviceArray<Item>
  : Type extends 'i64' | 'u64'
    ? bigint | number
    : number;

/** Arguments as the kernel reads them: each in 8 bytes of its own. */
export interface Packed {
  readonly bytes: DataView;
  readonly offsets: Uint32Array;
}

const MAX_PARAMETERS = 64;
const SCALARS: readonly string[] = ['i8', 'u8', 'i16', 'u16', 'i32', 'u32', 'i64', 'u64', 'f32', 'f64'];
const TYPES = [...SCALARS, ...[...SCALARS, 'f16', 'bf16'].map((dtype) => `${dtype}[]`)];
const MISMATCH = /upsweep mismatch (count|\d+)/;

export function checkParameters(value: unknown): readonly ParameterType[] {
  if (!Array.isArray(value) || value.length > MAX_PARAMETERS) {
    throw invalid(
      `parameters must list up to ${MAX_PARAMETERS} types, as ['f32[]', 'u32'] does, but is ${show(value)}.`,
    );
  }
  return Array.from(value, (type, index) => {
    if (TYPES.includes(type)) return type;
    throw invalid(
      `parameters[${index}] is ${show(type)}. Use one of ${SCALARS.join(', ')}, or a dtype with [] after it.`,
    );
  });
}

function storageOf(type: ParameterType): Storage {
  const dtype = type.replace('[]', '');
  return dtype === 'f16' || dtype === 'bf16' ? 'u16' : (dtype as Storage);
}

/** C++ that compiles only if the kernel takes these parameters. */
export function signatureCheck(name: string, parameters: readonly ParameterType[]): string {
  const signature = `upsweep_signature::Signature<decltype(&${name})>`;
  const checks = parameters.map((type, index) => {
    const storage = storageOf(type);
    const test = `upsweep_signature::${type.endsWith('[]') ? 'IsArray' : 'IsScalar'}`;
    const fits = `${test}<${signature}::Parameter<${index}>, '${storage[0]}', ${itemBytes(storage)}>::value`;
    return `static_assert(${fits}, "upsweep" " mismatch ${index}");`;
  });
  const count = `static_assert(${signature}::count == ${parameters.length}, "upsweep" " mismatch count");`;
  return ['', signatureSource, count, ...checks, ''].join('\n');
}

/** The error for a compiler's log in which `signatureCheck` failed. The log's quoted source never matches. */
export function mismatchIn(log: string, name: string, parameters: readonly ParameterType[]): Error | undefined {
  const which = MISMATCH.exec(log)?.[1];
  if (!which) return undefined;
  const fault =
    which === 'count'
      ? `parameters lists ${parameters.length} types, but ${name} takes another number`
      : `parameters[${which}] is "${parameters[Number(which)]}", but ${name} takes another type there`;
  return invalid(`${fault}. List its parameters in order: 'f32[]' for float*, 'u32' for unsigned, and so on.`);
}

export function pack(device: OpenDevice, parameters: readonly ParameterType[], args: unknown): Packed {
  if (!Array.isArray(args) || args.length !== parameters.length) {
    throw invalid(`args must be a list of ${parameters.length} (${parameters.join(', ')}), but is ${show(args)}.`);
  }
  const bytes = new DataView(new ArrayBuffer(8 * parameters.length));
  parameters.forEach((type, index) => {
    const [value, what, offset] = [args[index], `args[${index}]`, 8 * index];
    if (type === 'f32') bytes.setFloat32(offset, checkFloat(value, what), true);
    else if (type === 'f64') bytes.setFloat64(offset, checkFloat(value, what), true);
    else if (type.endsWith('[]')) bytes.setBigUint64(offset, checkArray(device, type, value, what), true);
    else bytes.setBigUint64(offset, checkInteger(type, value, what), true);
  });
  return { bytes, offsets: Uint32Array.from(parameters, (_, index) => 8 * index) };
}

function checkFloat(value: unknown, what: string): number {
  if (typeof value === 'number') return value;
  throw invalid(`${what} must be a number, but is ${show(value)}.`);
}

function checkInteger(type: ParameterType, value: unknown, what: string): bigint {
  const bits = 8 * itemBytes(storageOf(type));
  if (Number.isSafeInteger(value) || (bits === 64 && typeof value === 'bigint')) {
    const integer = BigInt(value as number | bigint);
    if (integer === (type[0] === 'i' ? BigInt.asIntN : BigInt.asUintN)(bits, integer)) return integer;
  }
  throw invalid(`${what} must be an integer that ${type} can hold, but is ${show(value)}.`);
}

function checkArray(device: OpenDevice, type: ParameterType, value: unknown, what: string): bigint {
  const { address } = addressOf(device, value, what);
  const { dtype } = value as DeviceArray;
  if (`${dtype}[]` === type) return BigInt(address);
  throw invalid(`${what} is an array of ${dtype}, but the kernel takes ${type}. Pass an array of that dtype.`);
}
