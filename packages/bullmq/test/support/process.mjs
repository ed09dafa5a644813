// A worker or a caller as a process of its own. Its settings say when it is to be disturbed, once, and by which signal.
import { connect, startWorker } from '@upsweep/bullmq';
import { cpu } from '@upsweep/cpu';
import { Job } from 'bullmq';
import { isFirst, makeJob } from './jobs.mjs';

const { connection, folder, version, when, signal, call } = JSON.parse(process.argv[2]);

function disturb(event, shard) {
  if (event === 'read') isFirst(folder, `read by ${version}`);
  if (event === 'read' && shard.fails === 'always') throw new Error('The disk is on fire.');
  if (event === 'read' && shard.fails === 'once' && isFirst(folder, 'thrown')) throw new Error('Try again.');
  if (event === 'read' && shard.fails === 'fatally') process.kill(process.pid, 'SIGKILL');
  if (event === when && isFirst(folder, 'disturbed')) process.kill(process.pid, signal);
  return shard?.delay && new Promise((resolve) => setTimeout(resolve, shard.delay));
}

// No function of a job runs during a merge, so the disturbance comes as the states arrive.
const { getChildrenValues } = Job.prototype;
Job.prototype.getChildrenValues = async function () {
  const values = await getChildrenValues.call(this);
  if (Object.keys(values).length > 1) disturb('merge');
  return values;
};

const job = makeJob({ version, disturb });
if (call) {
  const cluster = await connect({ connection });
  await cluster.reduce(job, call.shards, { id: call.id, onProgress: (done) => done && process.send('ready') });
} else {
  const onError = ({ message }) => process.send(message);
  await startWorker({ connection, jobs: [job], backend: cpu({ threads: 1 }), lockDuration: 1000, onError });
  process.send('ready');
}
