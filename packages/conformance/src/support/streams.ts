// Driving accumulators and streams.
import type { Accumulator } from './api';
import { bytesOf, type DType, type Items, newItems } from './dtypes';
import { expectThat, show } from './expect';

export async function throughJson(accumulator: Accumulator): Promise<unknown> {
  return JSON.parse(JSON.stringify(await accumulator.state()));
}

export async function pipe(stream: TransformStream, chunks: readonly unknown[]): Promise<unknown[]> {
  const [writer, results] = [stream.writable.getWriter(), [] as unknown[]];
  const drained = stream.readable.pipeTo(new WritableStream({ write: (chunk) => void results.push(chunk) }));
  await Promise.all([drained, ...chunks.map((chunk) => writer.write(chunk)), writer.close()]);
  return results;
}

export function joined(dtype: DType, chunks: readonly Items[]): Items {
  const all = newItems(
    dtype,
    chunks.reduce((length, chunk) => length + chunk.length, 0),
  );
  chunks.reduce((offset, chunk) => {
    expectThat(chunk.constructor === all.constructor, `a chunk should hold ${dtype}, but is ${show(chunk)}`);
    bytesOf(all).set(bytesOf(chunk), offset);
    return offset + chunk.byteLength;
  }, 0);
  return all;
}
