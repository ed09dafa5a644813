// Runs a task with its kernel's hasty twin, and again with the kernel itself if the twin gave up on any result.
import type { PoolPlan } from '@upsweep/core/backend';
import { THREAD_HEADER_BYTES } from '../../codegen/addresses';
import { seldom } from '../../codegen/simd/functions';
import { splat } from '../../codegen/simd/pack';
import { type Mending, phase, threadScratch } from '../../codegen/tasks';
import { call, type Func, instr, load, store, when } from '../../codegen/wasm/code';

/** `write` gives a phase that needs no other. The plan raises nothing, so the thread's faults are the twin's alone. */
export function writeHastily(plan: PoolPlan<unknown>, write: (plan: PoolPlan<unknown> & Mending) => Func): Func {
  const [hasty, careful] = [
    write({ ...plan, kernel: plan.kernel.hasty! }),
    seldom(() => write({ ...plan, mends: true })),
  ];
  const faults = threadScratch.sub(THREAD_HEADER_BYTES);
  return phase(hasty.name, (task) => {
    const args = [task, task.add(1), threadScratch];
    call(hasty, args);
    when(instr('v128.any_true', load('v128.load', faults)), () => {
      store('v128.store', faults, splat(0));
      call(careful, args);
    });
  });
}
