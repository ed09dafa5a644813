// Reads the option `fill`.
import { checkChoice, isRecord } from '../../base/checks';
import { bitsOf, type DType, isBigInteger, isFloat, isHalf, loadedType, rangeOf, storageOf } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import { fieldName, type Layout } from '../../base/fields';
import type { Fill } from '../../fusion/fill';
import { type Filling, placeFill } from '../../fusion/filling';
import type { Call } from '../../session/call';
import { wordsOf } from '../../ir/bits';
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

/** For the kernels of maps and selections. */
export function readFilling(call: Call, fill: unknown, layout: Layout): Filling {
  return placeFill(readFill(fill, layout), layout, call.params);
}

/** As the bits of an item, for the calls that move items. A field with no fill takes `otherwise`, by default NaN. */
export function readFillBits(
  fill: unknown,
  layout: Layout,
  otherwise = (dtype: DType): number | bigint | undefined => (isFloat(dtype) ? NaN : undefined),
): (bigint | undefined)[] {
  return readFill(fill, layout).map((given, field) => {
    const dtype = layout.dtypes[field]!;
    const stored = given ?? storedAs(dtype, otherwise(dtype), 'fill');
    if (stored === undefined) return undefined;
    const [low, high = 0] = wordsOf(loadedType(storageOf(dtype)), stored);
    return BigInt.asUintN(bitsOf(dtype), (BigInt(high) << 32n) | BigInt(low!));
  });
}
