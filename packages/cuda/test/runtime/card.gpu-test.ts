// The driver layer on a real card. One test takes all of its memory, so run nothing else on the card meanwhile.
import { createContext } from '@upsweep/core';
import { cuda } from '@upsweep/cuda';
import { beforeAll } from 'vitest';
import { describeDiskCache, describeKernels } from './kernel-suite';
import { describePool, describeTransfers } from './memory-suite';
import { describeOpening, describeProcesses } from './process-suite';

// Starting a device is slow, so one context keeps it open between the tests' own.
beforeAll(async () => {
  const keeper = await createContext({ backend: cuda() });
  return () => keeper.dispose();
});

describeTransfers();
describeKernels();
describeDiskCache();
describeOpening();
describePool();
describeProcesses();
