// The CPU quota of a Linux control group, which Node 20 leaves out of its count of processors.
import { posix } from 'node:path';

/** How many processors' worth of time the process may use, or `Infinity`. `read` gives '' for a missing file. */
export function cpuQuota(read: (path: string) => string): number {
  let quota = Infinity;
  for (const line of read('/proc/self/cgroup').split('\n')) {
    const [, controllers, path] = /^\d+:([^:]*):(\/.*)$/.exec(line) ?? [];
    if (!path || (controllers && !controllers.split(',').includes('cpu'))) continue;
    // Any group above this one may set a limit too, and a container sees its own group as the root.
    for (let group = posix.normalize(path); ; group = posix.dirname(group)) {
      const file = (name: string): string => read(posix.join('/sys/fs/cgroup', controllers!, group, name));
      const [time, period] = controllers
        ? [file('cpu.cfs_quota_us'), file('cpu.cfs_period_us')]
        : file('cpu.max').split(' ');
      const share = Number(time) / Number(period);
      if (share > 0) quota = Math.min(quota, share);
      if (group === '/') break;
    }
  }
  return quota;
}
