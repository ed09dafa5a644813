// What the lowerings that work on the host share.
import { unsupported } from '../../base/errors';
import type { Work } from '../../base/work';
import { bitStorage } from '../../fusion/per-item';
import { type Column, hostItems, retype } from '../column';
import type { Runner } from '../runner';

/** Integers of one width. */
export type Bits = Record<number, number | bigint> & { readonly length: number };

export function refuseInStep(runner: Runner, extension: string): void {
  if (!runner.records) return;
  throw unsupported(
    `A prepared step cannot do this on ${runner.backend.device}, which has no ${extension} for it, so that the host ` +
      'has to help. Make the ordinary call.',
  );
}

/** Floats as integers, since JS may change the payload of a NaN. Integers keep their sign, for `min` and `max`. */
export function asIntegers(column: Column): Column {
  return retype(column, bitStorage(column.storage));
}

export function hostBits(column: Column): Bits {
  return hostItems(asIntegers(column));
}

export function readBits(runner: Runner, column: Column): Work<Bits> {
  return runner.read(asIntegers(column));
}
