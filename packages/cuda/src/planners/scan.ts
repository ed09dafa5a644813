// Scans and compaction, each in one launch.
import { type Axis, MAX_APPENDS, type ScanPlan, type SelectPlan, type Storage } from '@upsweep/core/backend';
import type { Code } from '../codegen/code';
import type { Launch, Memory } from './launch';
import type { Variant } from '../codegen/unit';
import type { Tuning } from '../tuning';
import { itemsOf, segmentsOf } from './items';
import { bandEntries, blocksOf, seatThreads } from './seating';
import type { Planner } from './planner';
import { ceilDiv, ceilPowerOfTwo, floorOdd, slotBytes, treeEntries } from './sizes';

interface ChainWork {
  readonly items: number;
  /** The columns that leave through the slot that the inputs came in. */
  readonly stagedOutputs: readonly Storage[];
  readonly itemBytes: number;
  readonly totalBytes: number;
  /** Its tiles start with a search, which only other blocks can hide. */
  readonly searches?: boolean;
}

type Shape = Tuning['pipeline']['shapes'][number];
type Chain = Required<Pick<Launch, 'blocks' | 'sharedBytes' | 'postedBytes'>> & Pick<Variant, 'bounds' | 'constants'>;

/** What limits the items of a thread: their bytes, or their columns, each of which takes a whole register. */
const registerBytes = (code: Code): number =>
  Math.max(code.inputBytes, code.outputBytes, 4 * code.inputs.filter((storage) => storage !== 'bit').length);

/** The constants of `steady.cu`. */
function walkOf({ exclusive, reverse, kernel, geometry }: ScanPlan<Memory>): Variant['constants'] {
  return {
    GAPLESS: !!kernel.gapless && geometry.kind === 'axis',
    EXCLUSIVE: exclusive,
    REVERSE: reverse,
    CHECKS_OVERFLOW: kernel.wrapping !== undefined,
  };
}

/** The sizes that `chain.cu` goes by. */
function planChain(planner: Planner, code: Code, work: ChainWork): Chain {
  const { chain, pipeline } = planner.tuning;
  const itemsFor = ({ threadBytes, holds }: Shape): number =>
    floorOdd(Math.min(MAX_APPENDS, code.unroll, threadBytes / (holds ? registerBytes(code) : work.itemBytes)));
  const slotFor = (items: number): number =>
    Math.max(slotBytes(code.inputs, 32 * items), slotBytes(work.stagedOutputs, 32 * items));
  const sharedBytes = (shape: Shape, threads = shape.threads): number =>
    ((shape.holds ? shape.stages - shape.lag : shape.stages) * slotFor(itemsFor(shape)) * threads) / 32;
  // `Handover` has two totals a warp for each tile that waits, and 30 carries.
  const fits = (shape: Shape): boolean =>
    sharedBytes(shape) + ((shape.lag + 1) * (shape.threads / 16 + 1) + 30) * work.totalBytes + 128 <=
    planner.device.sharedBytesPerBlock;
  const staying =
    work.items * work.itemBytes >= pipeline.minBytes && work.totalBytes <= pipeline.maxTotalBytes && !work.searches
      ? pipeline.shapes.find((shape) => (!shape.holds || work.totalBytes <= pipeline.maxHoldingBytes) && fits(shape))
      : undefined;

  const shape = staying ?? { ...chain, stages: 1, lag: 0, holds: false };
  const SCOUTS = staying ? pipeline.scouts : 0;
  const ITEMS = itemsFor(shape);
  const threads = staying?.threads ?? planner.threadsThatFit(code, shape.threads, (size) => sharedBytes(shape, size));
  const tiles = ceilDiv(work.items, threads * ITEMS);
  return {
    bounds: planner.bounds(code, threads + 32 * SCOUTS, shape.registers),
    constants: {
      ITEMS,
      SLOT_BYTES: slotFor(ITEMS),
      STAGES: shape.stages,
      HOLDS: shape.holds,
      LAG: shape.lag,
      SCOUTS,
      AHEAD: planner.ahead(code),
    },
    blocks: staying ? (resident) => Math.min(resident, tiles) : tiles,
    sharedBytes: sharedBytes(shape, threads),
    postedBytes: treeEntries(tiles) * work.totalBytes,
  };
}

function planScanRows(planner: Planner, code: Code, plan: ScanPlan<Memory>): Launch {
  const { geometry } = plan;
  const RAGGED = geometry.kind === 'segments';
  const SEGMENTED = RAGGED || geometry.outer > 1;
  const items = itemsOf(geometry);
  const { bounds, constants, blocks, sharedBytes, postedBytes } = planChain(planner, code, {
    items,
    stagedOutputs: code.outputs,
    itemBytes: registerBytes(code),
    totalBytes: code.stateBytes + (SEGMENTED ? 8 : 0),
    searches: RAGGED,
  });
  return {
    variant: {
      code,
      skeleton: 'scanRows',
      bounds,
      constants: Object.assign(constants, { SEGMENTED, RAGGED }, walkOf(plan)),
    },
    blocks,
    sharedBytes,
    postedBytes,
    job: { segments: segmentsOf(geometry), items, length: geometry.length },
    columns: plan,
  };
}

function planScanColumns(planner: Planner, code: Code, plan: ScanPlan<Memory>, axis: Axis): Launch {
  const { scanColumns, stagedColumns } = planner.tuning;
  const threads = planner.threadsThatFit(code, scanColumns.threads, (size) => size * 2 * code.stateBytes);
  const enough = Math.max(3, ceilPowerOfTwo(axis.length + 1) - 1);
  const ITEMS = floorOdd(Math.min(MAX_APPENDS, enough, code.unroll, scanColumns.threadBytes / registerBytes(code)));
  const stateBytes = threads * 2 * code.stateBytes;
  const bandBytes = Math.max(slotBytes(code.inputs, threads * ITEMS), slotBytes(code.outputs, threads * ITEMS));
  const narrow = axis.inner < stagedColumns && axis.inner <= scanColumns.width;
  const STAGED = narrow && planner.fits(code, stateBytes + bandBytes, 2);
  const seating = seatThreads(
    { slabs: axis.outer, columns: axis.inner, chunks: ceilDiv(axis.length, ITEMS) },
    { threads, width: scanColumns.width },
  );
  return {
    variant: {
      code,
      skeleton: 'scanColumns',
      bounds: planner.bounds(code, threads),
      constants: {
        ITEMS,
        STAGED,
        BAND_OFFSET: stateBytes,
        AHEAD: planner.ahead(code),
        ...walkOf(plan),
      },
    },
    blocks: blocksOf(seating),
    sharedBytes: stateBytes + (STAGED ? bandBytes : 0),
    postedBytes: bandEntries(seating) * code.stateBytes,
    job: { seating, length: axis.length },
    columns: plan,
  };
}

export function planScan(planner: Planner, plan: ScanPlan<Memory>): Launch {
  const { geometry, kernel } = plan;
  const code = planner.codes.of(kernel.wrapping ?? kernel, itemsOf(geometry));
  if (geometry.kind === 'axis' && geometry.inner > 1) return planScanColumns(planner, code, plan, geometry);
  return planScanRows(planner, code, plan);
}

export function planSelect(planner: Planner, code: Code, plan: SelectPlan<Memory>): Launch {
  const { length, start, count, outputs } = plan;
  const work = { items: length, stagedOutputs: [], itemBytes: Math.max(1, code.inputBytes), totalBytes: 4 };
  const { bounds, constants, blocks, sharedBytes, postedBytes } = planChain(planner, code, work);
  return {
    variant: { code, skeleton: 'compact', bounds, constants },
    blocks,
    sharedBytes,
    postedBytes,
    job: { start, count, length, capacity: outputs[0]?.length ?? 0 },
    columns: plan,
  };
}
