// An operator whose result changes if any item is out of order or has the wrong index.
import { defineOperator } from '@upsweep/core';

export const hash = defineOperator({
  name: 'hash',
  input: 'u32',
  state: { scale: 'u32', hash: 'u32' },
  identity: { scale: 1, hash: 0 },
  lift: (x, index) => ({ scale: 31, hash: x.add(index.mul(7)) }),
  combine: (l, r) => ({ scale: l.scale.mul(r.scale), hash: l.hash.mul(r.scale).add(r.hash) }),
  finish: (s) => s.hash,
});
