// Each primitive at sizes that grow fourfold. The report finds from these rows where a GPU starts to pay.
import { totalmem } from 'node:os';
import type { Suite } from './suite';
import { workFor } from '../work/work';
import { PRIMITIVES, sizeFor, warmTimes } from './common';

/** At 2^28 items, input and output take 2 GiB as host arrays and as much again on the CPU backend. */
const LARGEST = totalmem() > 12 * 2 ** 30 ? 2 ** 28 : 2 ** 26;

export const sweep: Suite = {
  name: 'sweep',
  summary: 'Sizes from 2^10 to 2^28, and from which size a GPU pays for a host array',
  async run({ options, rigs, row }) {
    const dtype = options.dtype ?? 'f32';
    const largest = rigs.map((rig) => sizeFor(options, rig, { gpu: LARGEST, cpu: LARGEST }));
    const top = Math.max(...largest);
    // Sizes come first, so that the backends share each host array.
    for (let step = 2 ** 10; step < 4 * Math.max(top, 2 ** 10); step *= 4) {
      const length = Math.min(step, top);
      for (const rig of rigs.filter((_, index) => length <= largest[index]!)) {
        for (const [name, task] of Object.entries(PRIMITIVES)) {
          await row({ name, backend: rig.name, dtype, length }, () =>
            warmTimes(rig.ctx, workFor(task, dtype, length), options.times),
          );
        }
      }
    }
  },
};
