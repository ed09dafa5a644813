// The building blocks: the text that our kernels and users' kernels both start from.
import arithmetic from '../blocks/arithmetic.cu?raw';
import base from '../blocks/base.cu?raw';
import block from '../blocks/block.cu?raw';
import intrinsics from '../blocks/intrinsics.cu?raw';
import vote from '../blocks/vote.cu?raw';
import warp from '../blocks/warp.cu?raw';

export function inNamespace(...texts: string[]): string {
  return ['namespace upsweep {\n', ...texts, '}  // namespace upsweep\n'].join('\n');
}

/** It may appear more than once in a unit. */
export function library(): string {
  const body = inNamespace(base, intrinsics, arithmetic, vote, warp, block);
  return `#ifndef UPSWEEP_BLOCKS\n#define UPSWEEP_BLOCKS\n${body}#endif\n`;
}
