// Faults in the data. A function keeps the greatest codes in a vector, and leaves them in memory as it ends.
import { LANES, type Pack, ramp, splat } from './simd/pack';
import { type Expr, instr, load, store, Variable } from './wasm/code';

const greatest = /* @__PURE__ */ new Variable('faults', 'v128', splat(0));
let hasRaised = false;

/** Raises the codes in the first `count` lanes. */
export function raise([codes]: Pack, count: Expr | number = LANES): void {
  const counted = count === LANES ? codes! : instr('v128.and', codes!, instr('i32x4.gt_u', splat(count), ramp(0)));
  greatest.set(instr('i32x4.max_u', greatest, counted));
  hasRaised = true;
}

/** Writes a function's body, and then merges whatever that raises into the vector at `address`. */
export function keepFaults(address: Expr, write: () => void): void {
  const callerHas = hasRaised;
  hasRaised = false;
  write();
  if (hasRaised) store('v128.store', address, instr('i32x4.max_u', load('v128.load', address), greatest));
  hasRaised = callerHas;
}
