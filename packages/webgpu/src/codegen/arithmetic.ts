// All the helpers, with float arithmetic and conversions.
import convert from '../kernels/library/convert.wgsl?raw';
import f32 from '../kernels/library/f32.wgsl?raw';
import f64 from '../kernels/library/f64.wgsl?raw';
import { COMMON_LIBRARY } from './common-library';
import { definitionsIn, type Library } from './library';

export const WHOLE_LIBRARY: Library = new Map([...COMMON_LIBRARY, ...definitionsIn(f32 + f64 + convert)]);
