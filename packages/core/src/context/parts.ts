// Every part of core that loads on first use, imported at once: for `ctx.preload()`, and for synchronous contexts.
import { LOWERINGS, splitting } from '../execute/launch';
import * as faults from '../execute/lower/faults';
import * as gather from '../execute/lower/gather';
import * as scatter from '../execute/lower/scatter';
import * as split from '../execute/split';

export function provideParts(): void {
  splitting.provide(split);
  LOWERINGS.faults!.provide(faults);
  LOWERINGS.gather!.provide(gather);
  LOWERINGS.scatter!.provide(scatter);
}
