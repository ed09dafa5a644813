// For a backend that cannot read tables: it works out the places of one load at a time, the host fetches the items,
// and they become one more input.
import type { Work } from '../../base/work';
import type { ItemKernel, MapPlan, ScatterPlan } from '../../contract/plan';
import { cachedItem } from '../../fusion/kernel';
import { inline } from '../../ir/build';
import type { Fn, LoadNode, Node } from '../../ir/types';
import type { Column, Task } from '../column';
import { launch } from '../launch';
import type { Origin } from '../origin';
import { mapTask } from '../piece';
import type { Runner } from '../runner';
import { type Bits, hostBits, readBits, refuseInStep } from './on-host';

function placesKernel({ key, inputs, item }: ItemKernel, load: LoadNode): ItemKernel {
  const places: Fn = { ...item, outputs: load.args };
  return cachedItem(`places of ${key}`, () => ({ inputs, outputs: ['u32'], item: (loaded) => inline(places, loaded) }));
}

function withLoadAsInput({ key, inputs, outputs, tables, item }: ItemKernel, load: LoadNode): ItemKernel {
  return cachedItem(`fetched ${key}`, () => {
    const input: Node = { op: 'input', type: load.type, slot: inputs.length };
    const rest: Fn = { ...item, nodes: item.nodes.map((node) => (node === load ? input : node)) };
    const left = rest.nodes.some((node) => node.op === 'load');
    return {
      inputs: [...inputs, tables![load.table]!],
      outputs,
      tables: left ? tables : undefined,
      item: (loaded) => inline(rest, loaded),
    };
  });
}

export function* lower(runner: Runner, wanted: Task, origin: Origin): Work {
  refuseInStep(runner, 'gather');
  const task = wanted as MapPlan<unknown> | ScatterPlan<unknown>;
  const length = task.kind === 'map' ? task.outputs[0]!.length : task.length;
  const tables: Bits[] = [];
  for (const table of task.tables!) tables.push(yield* readBits(runner, table));
  const [column] = (yield* runner.scratch(['u32'], length, true)) as [Column];
  const places = hostBits(column) as Uint32Array;
  const inputs = [...task.inputs];
  let { kernel } = task;

  for (;;) {
    const load = kernel.item.nodes.find((node) => node.op === 'load');
    if (!load) break;
    places.fill(0);
    const pass = mapTask(placesKernel(kernel, load), inputs, [column]);
    yield* launch(runner, { ...pass, activeLength: task.activeLength }, origin);
    const [fetched] = (yield* runner.scratch([kernel.tables![load.table]!], length, true)) as [Column];
    const [from, to] = [tables[load.table]!, hostBits(fetched)];
    for (let i = 0; i < length; i++) to[i] = from[places[i]!]!;
    inputs.push(fetched);
    kernel = withLoadAsInput(kernel, load);
  }
  const broadcast = inputs.map(() => false);
  yield* launch(
    runner,
    { ...task, kernel: { ...kernel, raises: task.kernel.raises }, inputs, broadcast, tables: undefined } as Task,
    origin,
  );
}
