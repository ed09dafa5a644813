// For a backend that cannot scatter: it works out the places and the values, and the host writes them.
import type { TypedArray } from '../../base/dtypes';
import type { Work } from '../../base/work';
import { NO_INDEX, type ScatterPlan } from '../../contract/plan';
import { cachedItem } from '../../fusion/kernel';
import { inline } from '../../ir/build';
import type { Column, Task } from '../column';
import { launch } from '../launch';
import type { Origin } from '../origin';
import { mapTask } from '../piece';
import type { Runner } from '../runner';
import { asIntegers, hostBits, readBits, refuseInStep } from './on-host';

const COMBINE = { add: (held: number, value: number): number => held + value, min: Math.min, max: Math.max };

export function* lower(runner: Runner, wanted: Task, origin: Origin): Work {
  refuseInStep(runner, 'scatter');
  const { kernel, length, inputs, outputs, tables, activeLength, combine } = wanted as ScatterPlan<unknown>;
  const pairs = cachedItem(`pairs of ${kernel.key}`, () => ({
    ...kernel,
    outputs: ['u32', ...kernel.outputs],
    item: (loaded) => inline(kernel.item, loaded),
  }));
  const columns = yield* runner.scratch(pairs.outputs, length, true);
  const places = (hostBits(columns[0]!) as Uint32Array).fill(NO_INDEX);
  yield* launch(
    runner,
    { ...mapTask({ ...pairs, raises: kernel.raises }, inputs, columns), tables, activeLength },
    origin,
  );

  for (const [at, output] of (outputs as Column[]).entries()) {
    const [values, target] = [hostBits(columns[at + 1]!), yield* readBits(runner, output)];
    for (let i = 0; i < length; i++) {
      const place = places[i]!;
      if (place >= target.length) continue;
      target[place] = combine === 'store' ? values[i]! : COMBINE[combine](target[place] as number, values[i] as number);
    }
    if (!output.host) yield* runner.store(asIntegers(output), target as TypedArray);
  }
}
