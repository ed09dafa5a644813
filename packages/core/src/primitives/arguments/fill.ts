// Reads the option `fill`.
import { checkChoice, isRecord } from '../../base/checks';
import { type DType, isBigInteger, isFloat, isHalf, rangeOf } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import { fieldName, type Layout } from '../../base/fields';
import type { Fill } from '../../fusion/fill';
import { buildFn } from '../../ir/build';
import { evaluate } from '../../ir/evaluate';
import { cast } from '../../ir/storage';

function storedAs(dtype: DType, value: unknown, what: string): number | bigint | undefined {
  if (value === undefined) return undefined;
  if (typeof value !== 'number' && typeof value !== 'bigint') {
    throw invalid(`${what} must be a number, but is ${show(value)}.`);
  }
  const [lowest, highest] = rangeOf(dtype);
  if (isFloat(dtype)) {
    const rounding = buildFn(['f64'], ([x]) => [cast(x!, dtype).value, cast(x!, dtype).stored]);
    const [rounded, stored] = evaluate(rounding, [Number(value)]) as number[];
    if (Number.isFinite(rounded) || !Number.isFinite(Number(value))) return isHalf(dtype) ? stored : rounded;
  } else if ((typeof value === 'bigint' || Number.isInteger(value)) && value >= lowest && value <= highest) {
    return isBigInteger(dtype) ? BigInt(value) : Number(value) + 0;
  }
  const remedy = isFloat(dtype) ? 'a smaller number, or an infinity' : `an integer from ${lowest} to ${highest}`;
  throw invalid(`${what} is ${show(value)}, which ${dtype} cannot hold. Give ${remedy}.`);
}

/** One value serves every field of the result. A record may leave fields out. */
export function readFill(fill: unknown, { names, dtypes }: Layout, what = 'fill'): Fill {
  if (!names || !isRecord(fill)) return dtypes.map((dtype) => storedAs(dtype, fill, what));
  for (const key in fill) checkChoice(key, `A key of ${what}`, names);
  return names.map((name, field) =>
    storedAs(dtypes[field]!, Object.hasOwn(fill, name) ? fill[name] : undefined, fieldName(what, names, field)),
  );
}
