// Compiles plans and keeps them, for a prepared step. Everything is on the device, and nothing may be read back.
import type { Column, Task } from './column';
import type { Step } from '../contract/backend';
import { unsupported } from '../base/errors';
import type { Origin } from './origin';
import { Runner } from './runner';

export interface Recorded {
  readonly task: Task;
  readonly origin: Origin;
  readonly step: Step;
}

function refuseReadBack(): never {
  throw unsupported(
    'A prepared step cannot do this, because it would have to read from the device: the arrays are larger than one ' +
      'binding. Prepare steps on subarrays, or make the ordinary call.',
  );
}

export class RecordingRunner extends Runner {
  readonly recorded: Recorded[] = [];

  async dispatch(task: Task, origin: Origin): Promise<void> {
    this.recorded.push({ task, origin, step: await this.backend.prepare(task, true) });
  }

  withResident(columns: readonly Column[], work: (resident: Column[]) => Promise<void>): Promise<void> {
    return work([...columns]);
  }

  override freeAll(): void {
    for (const { step } of this.recorded.splice(0)) step.dispose();
    super.freeAll();
  }

  read = refuseReadBack;
  copy = refuseReadBack;
  tryOnHost = (): boolean => false;
  flush(): void {}
  checkpoint(): void {}
}
