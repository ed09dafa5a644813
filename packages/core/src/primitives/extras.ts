// The readers of the less usual arguments, which load together on first use.
export { withMinCount } from '../fusion/min-count';
export { steadied } from '../fusion/steady';
export { activeCell } from './arguments/active-number';
export { readOffsets } from './arguments/offsets';
export { readShortfall } from './arguments/shortfall';
export { spreadColumns } from './arguments/spread';
export { toValue } from './decoded-value';
export { exactReduction } from './exact-sum';
export { groupReduction, groupScan } from './folds-by-groups';
export { readRecord } from './passes';
export { continueAfter } from './states/open';
