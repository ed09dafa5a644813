// What the site takes from the bench runner. Data loaders run in Node with no aliases, so these are paths to sources.
/* eslint-disable @typescript-eslint/no-restricted-imports */
export { type Chart, chartsOf } from '../../../bench/src/report/charts';
export { machineSection, resultSections } from '../../../bench/src/report/sections';
export { bandwidth, groupBy } from '../../../bench/src/results/derive';
export { formatLength, formatNumber, formatPeer, formatTime } from '../../../bench/src/results/format';
export { readResult } from '../../../bench/src/results/read';
export { isNumeric, type Table, tabulate } from '../../../bench/src/results/table';
export { crossoverTable, measurementsTable } from '../../../bench/src/results/tables';
export type { BenchResult, Measurement } from '../../../bench/src/results/types';
