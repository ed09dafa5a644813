// One run of one plan on a backend: random columns at random offsets, and a check of every byte of the outputs.
import type { AnyPlan, Backend, Storage, View } from '@upsweep/core/backend';

const ARRAYS = {
  bit: Uint32Array,
  u8: Uint8Array,
  u16: Uint16Array,
  u32: Uint32Array,
  i32: Uint32Array,
  f32: Uint32Array,
};

export interface TestColumn extends View<unknown> {
  /** The whole buffer as it should be. */
  readonly cells: Uint8Array | Uint16Array | Uint32Array;
  get(at: number): number;
  set(at: number, value: number): void;
}

export class Trial {
  readonly #columns: TestColumn[] = [];
  readonly #lastChecks: (() => void)[] = [];
  #state: number;

  constructor(
    private readonly backend: Backend<unknown, true>,
    seed: number,
  ) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  word(): number {
    let x = this.#state;
    x ^= x << 13;
    x ^= x >>> 17;
    return (this.#state = x ^ (x << 5)) >>> 0;
  }

  below(count: number): number {
    return Math.floor((this.word() / 2 ** 32) * count);
  }

  chance(probability: number): boolean {
    return this.word() < probability * 2 ** 32;
  }

  /** From 1 to `most`, with each order of magnitude as likely as the next. */
  size(most: number): number {
    return Math.floor((Math.max(1, most) + 1) ** (this.word() / 2 ** 32));
  }

  /** Random bits, unless `values` are given, which needs a dense column. */
  async column(
    storage: Storage,
    length: number,
    offset: number,
    values: number[] = [],
    stride?: number,
  ): Promise<TestColumn> {
    const step = stride ?? 1;
    const Cells = ARRAYS[storage as keyof typeof ARRAYS];
    const cells = new Cells(Math.ceil((offset + (length - 1) * step + 1) / (storage === 'bit' ? 32 : 1)));
    for (let i = 0; i < cells.length; i++) cells[i] = this.word();
    if (values.length > 0) cells.set(values, offset);
    const buffer = await this.backend.alloc(cells.byteLength, false);
    await this.backend.write(buffer, 0, new Uint8Array(cells.buffer));
    const bitAt = (at: number): number => (cells[at >>> 5]! >>> (at & 31)) & 1;
    const column: TestColumn = {
      ...{ buffer, storage, offset, length, stride, cells },
      get: (at) => (storage === 'bit' ? bitAt(offset + at) : cells[offset + at * step]!),
      set: (at, value) => {
        if (storage !== 'bit') cells[offset + at * step] = value;
        else cells[(offset + at) >>> 5]! ^= (bitAt(offset + at) ^ (value & 1)) << ((offset + at) & 31);
      },
    };
    this.#columns.push(column);
    return column;
  }

  /** A status word, which should end as the greatest complement of the results that the plan writes. */
  async #statusFor({ cells }: TestColumn): Promise<TestColumn> {
    const [status, before] = [await this.column('u32', 1, 2, [0]), cells.slice()];
    const note = (cell: number, i: number): void => {
      if (cell !== before[i]) status.set(0, Math.max(status.get(0), ~cell >>> 0));
    };
    this.#lastChecks.push(() => cells.forEach(note));
    return status;
  }

  /** Runs a plan twice, as a prepared step would be. */
  async run(plan: AnyPlan<unknown>, params: number[] = []): Promise<void> {
    const status = plan.status ?? (plan.kernel.raises && (await this.#statusFor(plan.outputs[0] as TestColumn)));
    const step = await this.backend.prepare({ ...plan, status }, true);
    step.run(Uint32Array.from(params));
    step.run(Uint32Array.from(params));
    step.dispose();
    await this.backend.sync();
  }

  /** Takes a column's contents on trust. */
  async adopt({ buffer, cells }: TestColumn): Promise<void> {
    await this.backend.read(buffer, 0, new Uint8Array(cells.buffer));
  }

  /** Frees the columns, and says where the first of them differs from what it should hold. */
  async finish(): Promise<string | undefined> {
    for (const check of this.#lastChecks) check();
    let problem: string | undefined;
    for (const [number, { buffer, cells, offset }] of this.#columns.entries()) {
      const got = cells.slice();
      await this.backend.read(buffer, 0, new Uint8Array(got.buffer));
      this.backend.free(buffer);
      const at = got.findIndex((cell, i) => cell !== cells[i]);
      if (at >= 0) problem ??= `column ${number} has ${got[at]} for ${cells[at]} in cell ${at}, from offset ${offset}`;
    }
    return problem;
  }
}
