// The building blocks: the text that our kernels and users' kernels both start from.
import arithmetic from '../cu/blocks/arithmetic.cu?raw';
import base from '../cu/blocks/base.cu?raw';
import block from '../cu/blocks/block.cu?raw';
import intrinsics from '../cu/blocks/intrinsics.cu?raw';
import vote from '../cu/blocks/vote.cu?raw';
import warp from '../cu/blocks/warp.cu?raw';

export function inNamespace(...texts: string[]): string {
  return ['namespace upsweep {\n', ...texts, '}  // namespace upsweep\n'].join('\n');
}

/** It may appear more than once in a program. */
export function library(): string {
  const body = inNamespace(base, intrinsics, arithmetic, vote, warp, block);
  return `#ifndef UPSWEEP_BLOCKS\n#define UPSWEEP_BLOCKS\n${body}#endif\n`;
}
