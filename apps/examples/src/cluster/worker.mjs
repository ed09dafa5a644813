// node worker.mjs redis://HOST:PORT
// #region worker
import { startWorker } from '@upsweep/bullmq';
import { cpu } from '@upsweep/cpu';
import { cuda } from '@upsweep/cuda';
import { means, summary } from './jobs.mjs';

const worker = await startWorker({ connection: process.argv[2], jobs: [summary, means], backend: [cuda(), cpu()] });
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => worker.close());
// #endregion worker
