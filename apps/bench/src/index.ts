/**
 * The results of the bench runner: their types, a reader, and tables drawn from them. Safe to use in a browser.
 * @module
 */
export { bandwidth, bestPeer, type Crossover, crossovers, shareOfCopy } from './results/derive';
export { readResult } from './results/read';
export { renderMarkdown, type Table } from './results/table';
export { crossoverTable, measurementsTable, renderTargetsTable, targetsTable } from './results/tables';
export * from './results/types';
