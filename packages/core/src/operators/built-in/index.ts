export { bitAnd, bitOr, bitXor, count } from './counts-and-bits';
export { mean, weightedMean } from './means';
export { logSumExp, norm } from './norms';
export { product } from './product';
export { median, quantile } from './quantiles';
export { ema, linearRecurrence } from './recurrences';
export { argmax, argmin, extent, first, last, max, min } from './selection';
export { correlation, covariance, std, variance } from './spreads';
export { dot, sum } from './sums';
