// The helpers that a plain sum or comparison of 32-bit items does without, so that they can load later.
import convert from '../kernels/library/convert.wgsl?raw';
import f32 from '../kernels/library/f32.wgsl?raw';
import f64 from '../kernels/library/f64.wgsl?raw';
import int64 from '../kernels/library/int64.wgsl?raw';
import { BASICS, definitionsIn, type Library } from './library';

export const WHOLE_LIBRARY: Library = new Map([...BASICS, ...definitionsIn(int64 + f32 + f64 + convert)]);
