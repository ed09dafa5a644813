// The faults of prepared steps. Nobody awaits a run, so they wait on the device for the next read or sync.
import { toUpsweepError, UpsweepError } from '../base/errors';
import { wait, type Work } from '../base/work';
import type { Column } from '../execute/column';
import type { AnyBackend, Raises } from '../execute/runner';

/** Steps share pages of cells, so that one read sees the faults of many. */
const PAGE_CELLS = 256;

export interface Watched {
  /** How messages name the step. */
  readonly name: string;
  /** Once it has been recorded into an encoder, it may run at any time. */
  encoded: boolean;
  disposed: boolean;
}

interface Page {
  readonly buffer: unknown;
  readonly owners: ({ readonly step: Watched; readonly raises: Raises } | undefined)[];
}

export class StepFaults {
  /** Whether a step that has cells may have run since they were last read. */
  suspect = false;
  readonly #pages: Page[] = [];
  readonly #found = new Map<Watched, UpsweepError>();

  constructor(private readonly backend: AnyBackend) {}

  /** The cell in which `step` collects the faults that `raises` words. */
  *cell(step: Watched, raises: Raises): Work<Column> {
    const own = this.#find((owner) => owner?.step === step && owner.raises === raises);
    // The cell of a step that is gone is free once it has been read.
    if (!own && !this.#find((owner) => !owner) && this.#find((owner) => !!owner?.step.disposed)) yield* this.#collect();
    let place = own ?? this.#find((owner) => !owner);
    if (!place) {
      const buffer = yield* wait(this.backend.alloc(4 * PAGE_CELLS, true));
      this.#pages.push({ buffer, owners: Array(PAGE_CELLS).fill(undefined) });
      place = [this.#pages.at(-1)!, 0];
    }
    const [{ buffer, owners }, offset] = place;
    owners[offset] = { step, raises };
    return { buffer, storage: 'u32', offset, length: 1 };
  }

  /** Throws, once, if steps have met faults. */
  *report(): Work {
    if (this.suspect) yield* this.#collect();
    if (!this.#found.size) return;
    const found = [...this.#found];
    this.#found.clear();
    const messages = found.map(([step, { message }]) => `${step.name} met a fault. ${message}`);
    throw new UpsweepError(found[0]![1].code, messages.slice(0, 8).join('\n'));
  }

  #find(test: (owner: Page['owners'][0]) => boolean): [Page, number] | undefined {
    const page = this.#pages.find(({ owners }) => owners.some(test));
    return page && [page, page.owners.findIndex(test)];
  }

  *#collect(): Work {
    const codes = new Uint32Array(PAGE_CELLS);
    this.suspect = false;
    for (const { buffer, owners } of this.#pages) {
      // A step that ends during the read may have been submitted after it began.
      const ended = owners.map((owner) => owner?.step.disposed);
      yield* wait(this.backend.read(buffer, 0, new Uint8Array(codes.buffer)));
      for (const [at, owner] of owners.entries()) {
        if (!owner) continue;
        if (codes[at]) {
          const fault = toUpsweepError(owner.raises(codes[at]), 'invalid-argument', 'A fault');
          if (!this.#found.has(owner.step)) this.#found.set(owner.step, fault);
          yield* wait(this.backend.write(buffer, 4 * at, new Uint8Array(4)));
        }
        if (ended[at]) owners[at] = undefined;
        else if (owner.step.encoded) this.suspect = true;
      }
    }
  }
}
