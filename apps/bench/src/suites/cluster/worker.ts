// A worker of the suite `cluster`, as a process with one thread. It ends with its parent.
import { startWorker } from '@upsweep/bullmq';
import { cpu } from '@upsweep/cpu';
import { job } from './job';

process.on('disconnect', () => process.exit());
await startWorker({ connection: process.argv[2]!, jobs: [job], backend: cpu({ threads: 1 }) });
process.send!('ready');
