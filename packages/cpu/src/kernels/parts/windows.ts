// What the two kinds of pooling kernel share: loads that may fall in the padding.
import { ADDRESS, argument } from '../../codegen/addresses';
import { onlyWhere, type State } from '../../codegen/operator';
import { gather } from '../../codegen/simd/columns';
import { LANES, ramp, splat, vector } from '../../codegen/simd/pack';
import { type Expr, local, type Operand } from '../../codegen/wasm/code';
import type { Cursor, Walk } from './walk';

export const standIn = /* @__PURE__ */ argument('standIn', ADDRESS.standIn);

/**
 * The states of four items that lie `step` apart in a line of `length` neighbours, with the identity for those outside
 * it. An index in the padding before the line has wrapped around, so it is not below the length either.
 */
export function liftApart({ operator, inputs }: Walk, cursor: Cursor, step: Operand, length?: Expr): State {
  const [position, index] = [local(cursor.position), local(cursor.index)];
  const positions = Array.from({ length: LANES }, (_, lane) => {
    const distance = typeof step === 'number' ? step * lane : step.mul(lane);
    return local(
      length ? index.add(distance).lt(length).select(position.add(distance), standIn) : position.add(distance),
    );
  });
  const values = inputs.map((column) => gather(column, positions));
  const pack = operator.lift(values, { index: ramp(index, step), position: ramp(position, step) });
  return length ? onlyWhere(operator, [vector('i32x4.lt_u', ramp(index, step), splat(length))], pack) : pack;
}
