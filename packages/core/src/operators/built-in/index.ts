export { bitAnd, bitOr, bitXor, count, dot, product, sum } from './arithmetic';
export { ema, linearRecurrence } from './recurrences';
export { argmax, argmin, extent, first, last, max, min } from './selection';
export { logSumExp, mean, norm, std, variance } from './statistics';
