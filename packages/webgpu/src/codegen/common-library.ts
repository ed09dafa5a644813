// The helpers of comparisons and of sums of integers.
import compare from '../kernels/library/compare.wgsl?raw';
import int64 from '../kernels/library/int64.wgsl?raw';
import { BASICS, definitionsIn, type Library } from './library';

export const COMMON_LIBRARY: Library = new Map([...BASICS, ...definitionsIn(compare + int64)]);
