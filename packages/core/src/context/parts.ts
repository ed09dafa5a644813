// Every part of core that loads on first use, imported at once: for `ctx.preload()`, and for synchronous contexts.
import * as groups from '../execute/groups';
import * as histogram from '../execute/histogram';
import * as indexed from '../execute/indexed';
import { LOWERINGS, narrowing, splitting } from '../execute/launch';
import * as faults from '../execute/lower/faults';
import * as gather from '../execute/lower/gather';
import * as groupPlans from '../execute/lower/groups';
import * as scatter from '../execute/lower/scatter';
import * as sort from '../execute/lower/sort';
import * as strides from '../execute/lower/strides';
import * as wide from '../execute/lower/wide';
import * as order from '../execute/order';
import * as quantile from '../execute/quantile';
import * as scalars from '../execute/scalars';
import * as split from '../execute/split';
import * as windows from '../execute/windows';
import { groupWork } from '../primitives/arguments/groups';
import { histogramWork } from '../primitives/histogram';
import { indexedWork } from '../primitives/indexed';
import { orderWork } from '../primitives/order';
import { windowWork } from '../primitives/pool-ragged';
import { scalarWork } from '../session/call';

export function provideParts(): void {
  splitting.provide(split);
  LOWERINGS.faults.provide(faults);
  LOWERINGS.gather.provide(gather);
  LOWERINGS.quantile.provide(quantile);
  LOWERINGS.groups.provide(groupPlans);
  LOWERINGS.scatter.provide(scatter);
  LOWERINGS.sort.provide(sort);
  LOWERINGS.strides.provide(strides);
  narrowing.provide(wide);
  scalarWork.provide(scalars);
  indexedWork.provide(indexed);
  orderWork.provide(order);
  groupWork.provide(groups);
  windowWork.provide(windows);
  histogramWork.provide(histogram);
}
