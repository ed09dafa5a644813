// The suites, in the order in which --help lists them.
import type { Suite } from './suite';
import { classics } from './classics';
import { cliffs } from './cliffs';
import { cluster } from './cluster';
import { firstRun } from './first-run';
import { limits } from './limits';
import { scaling } from './scaling';
import { sweep } from './sweep';
import { targets } from './targets';

export const SUITES: readonly Suite[] = [firstRun, targets, sweep, cliffs, scaling, limits, cluster, classics];
