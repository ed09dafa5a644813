// The list of cases, and the part of it that a run asks for.
import { arrayCases } from './groups/arrays';
import { arrowCases } from './groups/arrow';
import { axisCases } from './groups/axes';
import { builtInCases } from './groups/built-ins';
import { byGroupCases } from './groups/by-groups';
import { chunkingCases } from './groups/chunking';
import { combinationCases } from './groups/combinations';
import { edgeCases } from './groups/edges';
import { errorCases } from './groups/errors';
import { exactSumCases } from './groups/exact-sums';
import { expressionCases } from './groups/expressions';
import { faultCases } from './groups/faults';
import { fieldCases } from './groups/fields';
import { reduceCases, scanCases } from './groups/flat';
import { frameCases } from './groups/frames';
import { frameworkCases } from './groups/frameworks';
import { gapCases } from './groups/gaps';
import { histogramCases } from './groups/histograms';
import { indexedCases } from './groups/indexed';
import { mapCases } from './groups/maps';
import { mathCases } from './groups/math';
import { numberCases } from './groups/numbers';
import { orderCases } from './groups/order';
import { poolCases } from './groups/pooling';
import { preparedCases } from './groups/prepared';
import { propertyCases } from './groups/properties';
import { recordCases } from './groups/records';
import { quantileCases } from './groups/quantiles';
import { runningValueCases } from './groups/running-values';
import { segmentCases } from './groups/segments';
import { selectionCases } from './groups/selection';
import { streamingCases } from './groups/streaming';
import { timeCases } from './groups/time';
import { voteCases } from './groups/votes';
import type { Case, Group, Level } from './support/trial';

const GROUPS: Record<string, Group> = {
  arrays: arrayCases,
  map: mapCases,
  expressions: expressionCases,
  math: mathCases,
  reduce: reduceCases,
  scan: scanCases,
  pool: poolCases,
  frameworks: frameworkCases,
  axes: axisCases,
  segments: segmentCases,
  vote: voteCases,
  selection: selectionCases,
  indexed: indexedCases,
  order: orderCases,
  quantiles: quantileCases,
  groups: byGroupCases,
  histogram: histogramCases,
  time: timeCases,
  'built-ins': builtInCases,
  combinations: combinationCases,
  numbers: numberCases,
  edges: edgeCases,
  gaps: gapCases,
  records: recordCases,
  running: runningValueCases,
  exact: exactSumCases,
  prepared: preparedCases,
  frames: frameCases,
  fields: fieldCases,
  arrow: arrowCases,
  streaming: streamingCases,
  chunking: chunkingCases,
  errors: errorCases,
  faults: faultCases,
  properties: propertyCases,
};

/** Which cases to run. */
export interface Selection {
  /** `'quick'` (the default) or `'full'`. It takes any string, so that an environment variable can be passed as it is. */
  readonly level?: Level | (string & {}) | undefined;
  /** `'I/N'`, from `1/N` to `N/N`: one of N even parts. */
  readonly shard?: string | undefined;
  /** Only the cases whose name contains this text. */
  readonly filter?: string | undefined;
}

/** Deals the cases out, the dearest first, each to the shard with the least so far. */
function shardOf(cases: readonly Case[], shard: string): Case[] {
  const [part = 0, parts = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(shard)?.slice(1).map(Number) ?? [];
  if (part < 1 || part > parts) throw new RangeError(`shard is "${shard}". Give I/N, from 1/N to N/N.`);
  const loads = Array<number>(parts).fill(0);
  const chosen = new Set<Case>();
  for (const testCase of [...cases].sort((a, b) => b.cost - a.cost)) {
    const lightest = loads.indexOf(Math.min(...loads));
    loads[lightest]! += testCase.cost;
    if (lightest === part - 1) chosen.add(testCase);
  }
  return cases.filter((testCase) => chosen.has(testCase));
}

export function selectCases({ level, shard = '1/1', filter = '' }: Selection): Case[] {
  const chosen = level || 'quick';
  if (chosen !== 'quick' && chosen !== 'full') throw new RangeError(`level is "${level}". Give quick or full.`);
  const cases = Object.entries(GROUPS)
    .flatMap(([group, list]) => list(chosen as Level).map((each) => ({ ...each, name: `${group}: ${each.name}` })))
    .filter(({ name }) => name.includes(filter));
  if (!cases.length) throw new RangeError(`No case has "${filter}" in its name at the level ${chosen}.`);
  return shardOf(cases, shard);
}
