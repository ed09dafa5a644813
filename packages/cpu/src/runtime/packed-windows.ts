// A pool of host arrays whose windows lie far apart, as one over just their items. What it skips is then never copied.
import {
  Chunked,
  type FoldKernel,
  itemBytes,
  type Node,
  type PoolPlan,
  spanOf,
  type View,
} from '@upsweep/core/backend';
import { PACE } from '../tuning';

type HostPool = PoolPlan<ArrayBufferLike>;
type Units = Uint8Array | Int32Array | Float64Array;

/** Each piece is copied onward before the next is made. */
let piece: ArrayBuffer | undefined;

/** Two units of every run at a time: long loops keep many loads under way. `| 0` spares V8 its overflow checks. */
function copyRuns(from: Units, to: Units, period: number, run: number): void {
  const { length } = to;
  for (let unit = 0; unit < run; unit += 2) {
    const next = unit + 1 < run ? 1 : 0;
    for (let read = unit, write = unit; write < length; read = (read + period) | 0, write = (write + run) | 0) {
      const second = from[(read + next) | 0]!;
      to[write] = from[read]!;
      to[(write + next) | 0] = second;
    }
  }
}

/** The items that lie in a window, or with no `view` their indices. Both count from the start of the padding. */
export class Windows extends Chunked {
  constructor(
    private readonly span: number,
    private readonly stride: number,
    private readonly before: number,
    private readonly view?: View<ArrayBufferLike>,
  ) {
    super();
  }

  *pieces(begin: number, end: number): Iterable<Uint8Array> {
    const { span, stride, view } = this;
    const indexOf = (item: number): number => Math.floor(item / span) * stride + (item % span) - this.before;
    if (!view) return yield new Uint8Array(new Uint32Array(end - begin).map((_, at) => indexOf(begin + at)).buffer);
    const size = itemBytes(view.storage);
    const Units = view.storage === 'f64' ? Float64Array : size < 4 ? Uint8Array : Int32Array;
    const scale = size / Units.BYTES_PER_ELEMENT;
    for (let at = begin, count; at < end; at += count) {
      const start = (view.offset + indexOf(at)) * size;
      const fitting =
        span * size > PACE.loopBytes ? 0 : Math.min(end - at, PACE.packedBytes / size, 2 ** 28 * (span / stride));
      const runs = at % span ? 0 : Math.floor(fitting / span);
      count = runs * span || Math.min(span - (at % span), end - at);
      if (!runs) yield new Uint8Array(view.buffer, start, count * size);
      else {
        const from = new Units(view.buffer as ArrayBuffer, start, ((runs - 1) * stride + span) * scale);
        const to = new Units((piece ??= new ArrayBuffer(PACE.packedBytes)), 0, count * scale);
        copyRuns(from, to, (stride * scale) | 0, (span * scale) | 0);
        yield new Uint8Array(piece, 0, count * size);
      }
    }
  }

  places(): never[] {
    return [];
  }
}

const isPlace = ({ op }: Node): boolean => op === 'index' || op === 'position';

/** The same fold, with each item's place in one more column. */
function withPlaces(kernel: FoldKernel): FoldKernel {
  const { key, inputs, operator, hasty } = kernel;
  const place = { op: 'input', type: 'u32', slot: inputs.length } as const;
  const nodes = operator.lift.nodes.map((node) => (isPlace(node) ? place : node));
  const lift = { ...operator.lift, inputs: [...operator.lift.inputs, place.type], nodes };
  const changed = {
    inputs: [...inputs, place.type],
    operator: { ...operator, lift },
    hasty: hasty && withPlaces(hasty),
  };
  return { ...kernel, key: `placed ${key}`, ...changed };
}

/** Gives nothing where a plain copy is as quick. */
export function packWindows(plan: HostPool): HostPool | undefined {
  const { kernel, geometry, window } = plan;
  const [span, { stride, results }] = [spanOf(window), window];
  const isWorthSkipping = ({ buffer, storage }: View<unknown>): boolean =>
    !(buffer instanceof Chunked) &&
    storage !== 'bit' &&
    (stride - span) * itemBytes(storage) >=
      PACE.skippedBytes + PACE.loopSlowdown * Math.min(span * itemBytes(storage), PACE.loopBytes);
  if (geometry.outer * geometry.inner > 1 || !plan.inputs.every(isWorthSkipping)) return undefined;

  const keptBelow = (place: number): number => Math.floor(place / stride) * span + Math.min(place % stride, span);
  const before = keptBelow(window.before);
  const length = Math.min(keptBelow(window.before + geometry.length), results * span) - before;
  if (length <= 0) return undefined;
  const packed = (view?: View<ArrayBufferLike>): View<ArrayBufferLike> => {
    const buffer = new Windows(span, stride, window.before, view) as unknown as ArrayBufferLike;
    return { buffer, storage: view?.storage ?? 'u32', offset: before, length };
  };
  const readsPlaces = kernel.operator.lift.nodes.some(isPlace);
  return {
    ...plan,
    kernel: readsPlaces ? withPlaces(kernel) : kernel,
    inputs: readsPlaces ? [...plan.inputs.map(packed), packed()] : plan.inputs.map(packed),
    geometry: { ...geometry, length },
    window: { ...window, stride: span, before },
  };
}
