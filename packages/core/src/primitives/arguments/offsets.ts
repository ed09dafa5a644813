// Reads `offsets`, and checks them where they lie.
import { invalid, show } from '../../base/errors';
import { wait } from '../../base/work';
import { type Column, hostItems, retype, slice } from '../../execute/column';
import { verify } from '../../execute/verify';
import { checkKernel, faultAt, indexOfFault } from '../../fusion/faults';
import { CALL_INDEX } from '../../fusion/items';
import { add, gt, lt, max, or } from '../../ir/term';
import type { Call, Job } from '../../session/call';

function checkOffsets(offsets: ArrayLike<unknown>, length: number): void {
  let previous = 0;
  for (let i = 0; i < offsets.length; i++) {
    const offset = offsets[i] as number;
    if (!(Number.isInteger(offset) && offset >= previous && offset <= length)) {
      throw invalid(
        `offsets[${i}] is ${show(offset)}, but must be an integer from ${previous} to ${length}: ` +
          'offsets never fall, and stay within the data.',
      );
    }
    previous = offset;
  }
}

/** Each offset is compared with the one before it. A lone one is compared with itself. */
function verifyOffsets(call: Call, offsets: Column, length: number): Job {
  const key = `offsets ${call.params.size}`;
  const most = call.params.add('u32', length);
  const kernel = checkKernel(key, () => ({
    inputs: ['u32', 'u32'],
    code: ([before, offset]) =>
      max(faultAt(gt(before!, most)), faultAt(or(lt(offset!, before!), gt(offset!, most)), add(CALL_INDEX, 1))),
    raises: (code) =>
      invalid(
        `offsets[${indexOfFault(code)}] falls or lies outside the data. Offsets never fall, and stay within the data.`,
      ),
  }));
  const pairs = Math.max(offsets.length - 1, 1);
  const inputs = [slice(offsets, 0, pairs), slice(offsets, offsets.length - pairs, pairs)];
  return (runner) => verify(runner, kernel, inputs);
}

export function readOffsets(call: Call, value: unknown, length: number): Column {
  if (Array.isArray(value)) checkOffsets(value, length);
  const { dtype, column } = call.borrow(Array.isArray(value) ? Uint32Array.from(value) : value, 'offsets');
  if (dtype !== 'u32' && dtype !== 'i32') throw invalid(`offsets must be u32 or i32, but are ${dtype}. Convert them.`);
  if (!column.length)
    throw invalid('offsets is empty, but has one more item than there are segments. For none, pass [0].');
  const offsets = retype(column, 'u32');
  if (column.host) call.checks.push(() => wait(checkOffsets(hostItems(column), length)));
  else call.checks.push(verifyOffsets(call, offsets, dtype === 'i32' ? Math.min(length, 2 ** 31 - 1) : length));
  return offsets;
}
