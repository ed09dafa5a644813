// Compiles plans and keeps them, for a prepared step. Everything is on the device, and nothing may be read back.
import { unsupported } from '../base/errors';
import { wait, type Work } from '../base/work';
import type { Step } from '../contract/backend';
import type { ParamTable } from '../ir/params';
import type { Column, Task } from './column';
import type { Origin } from './origin';
import { type AnyBackend, type Raises, Runner } from './runner';

export interface Recorded {
  readonly task: Task;
  readonly origin: Origin;
  readonly page: number;
  readonly step: Step;
}

function refuseReadBack(): never {
  throw unsupported(
    'A prepared step cannot do this, because it would have to read from the device: the arrays are larger than one ' +
      'binding. Prepare steps on subarrays, or make the ordinary call.',
  );
}

function* nothing(): Work {}

export class RecordingRunner extends Runner {
  readonly records = true;
  readonly recorded: Recorded[] = [];

  constructor(
    backend: AnyBackend,
    /** Its table is replaced if its arguments have to be read again. */
    private readonly call: { readonly params: ParamTable },
    readonly status: (raises: Raises) => Work<Column>,
  ) {
    super(backend);
  }

  *dispatch(wanted: Task, origin: Origin): Work {
    const { raises } = wanted.kernel;
    const status = raises && (yield* this.status(raises));
    const task = { ...wanted, label: this.label, status, settable: this.call.params.settableOn(this.page) };
    this.recorded.push({ task, origin, page: this.page, step: yield* wait(this.backend.prepare(task, true)) });
  }

  resident(columns: readonly Column[]): Work<Column[]> {
    return wait([...columns]);
  }

  read = refuseReadBack;
  copy = refuseReadBack;
  tryOnHost = (): boolean => false;
  flush = nothing;
  checkpoint = nothing;
  checkFaults = nothing;
}
