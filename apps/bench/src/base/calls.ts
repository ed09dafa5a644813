// Calls a primitive by name. Rows are data, so the result types that core infers for a user do not apply here.
import { type Context, type DeviceArray, UpsweepError } from '@upsweep/core';
import type { DType, HostArray } from './dtypes';

export interface PreparedStep {
  readonly source: string;
  run(): void;
  encode(encoder: GPUCommandEncoder): void;
  dispose(): void;
}

/** A `DeviceArray` whose dtype is known only at run time. */
export interface OnDevice extends Pick<DeviceArray, 'length' | 'dispose'> {
  subarray(begin: number, end: number): OnDevice;
  read(): Promise<HostArray>;
  write(host: HostArray): Promise<void>;
}

type Method = (...args: unknown[]) => Promise<unknown>;

export function call(ctx: Context, primitive: string, ...args: unknown[]): Promise<unknown> {
  const [owner, name] = primitive.startsWith('vote.') ? [ctx.vote, primitive.slice('vote.'.length)] : [ctx, primitive];
  return (owner as unknown as Record<string, Method>)[name]!(...args);
}

export function prepare(ctx: Context, primitive: string, ...args: unknown[]): Promise<PreparedStep> {
  return (ctx as unknown as { prepare: Method }).prepare(primitive, ...args) as Promise<PreparedStep>;
}

export async function alloc(ctx: Context, dtype: DType, length: number): Promise<OnDevice> {
  return (await ctx.alloc(dtype, length)) as unknown as OnDevice;
}

export const hasCode = (error: unknown, code: string): boolean => error instanceof UpsweepError && error.code === code;

/** Runs `body`, and then disposes of all that it handed to `own`, whatever happened. */
export async function withOwned<T>(
  body: (own: <Item extends { dispose(): void }>(item: Item) => Item) => Promise<T>,
): Promise<T> {
  const owned: { dispose(): void }[] = [];
  try {
    return await body((item) => (owned.push(item), item));
  } finally {
    for (const item of owned.reverse()) item.dispose();
  }
}
