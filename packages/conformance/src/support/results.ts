// Results of any shape, wherever they lie.
import type { DeviceArray } from './api';

/** The same result with each device array in it read, and then disposed of. */
export async function onHost(result: unknown): Promise<unknown> {
  if (typeof result !== 'object' || result === null || ArrayBuffer.isView(result)) return result;
  if ('toArray' in result) return (result as { toArray(): unknown }).toArray();
  if ('read' in result) {
    const array = result as DeviceArray;
    return array.read().finally(() => array.dispose());
  }
  const fields: [string, unknown][] = [];
  for (const [name, field] of Object.entries(result)) fields.push([name, await onHost(field)]);
  return Object.fromEntries(fields);
}
