// Kernels are cached by key. If two operators shared one, the bits of a result would depend on which was called first.
import { expect, it } from 'vitest';
import { ops } from '../src';
import { ParamTable } from '../src/ir/params';
import { checkOperatorArgument } from '../src/operators/operator';

const USES = [
  { reduces: true },
  { reduces: false },
  ...[3, 64, 1440, 2 ** 17, 2 ** 25].flatMap((window) =>
    [false, true].map((keepsSubnormals) => ({ reduces: false, window, keepsSubnormals })),
  ),
];

function codeOf(traced) {
  if (!traced) return undefined;
  const { lift, combine, append, extend, finish, anchorItems, wrapping, hasty } = traced;
  return [
    ...[lift, combine, append, extend, finish].map((fn) => fn?.key),
    anchorItems,
    codeOf(wrapping),
    codeOf(hasty),
  ];
}

it.each(['sum', 'product', 'mean', 'variance', 'std', 'norm', 'logSumExp'])(
  'the key of %s names all its code',
  (name) => {
    const codes = new Map();
    for (const dtype of ['u8', 'i32', 'i64', 'f16', 'f32', 'f64']) {
      for (const use of USES) {
        let traced = checkOperatorArgument(ops[name](), 'pool').trace({ dtypes: [dtype] }, use, new ParamTable());
        for (; traced; traced = traced.hasty) {
          if (!codes.has(traced.key)) codes.set(traced.key, codeOf(traced));
          expect(codeOf(traced), `${dtype} ${JSON.stringify(use)}`).toEqual(codes.get(traced.key));
        }
      }
    }
  },
);
