// The parts of planners that load, with their kernels, when a plan first needs them. Planning touches no device, so it
// simply stops at a part that is missing, and starts again once that is there.
import { lazy } from '@upsweep/core/backend';

export const PARTS = {
  briefScan: lazy(() => import('./brief-scan')),
  fold: lazy(() => import('./fold')),
  laneTiles: lazy(() => import('./lane-tiles')),
  lookBack: lazy(() => import('./look-back')),
  runTiles: lazy(() => import('./run-tiles')),
  scanSerial: lazy(() => import('./scan-serial')),
  words: lazy(() => import('./words')),
};
