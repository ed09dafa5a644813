// Reduce and scan down columns, with four neighbouring columns in the lanes.
// A task takes a strip of columns and a block of rows, and reads a few rows at a time from left to right.
//   totals:  each block but the last totals its columns;
//   carry:   those totals are scanned down the blocks;
//   results: each block (in a reduce, the last one) goes on from the total before it.
import {
  assign,
  copyOf,
  type FoldPlan,
  loadState,
  operatorOf,
  push,
  type State,
  storeState,
} from '../codegen/operator';
import { LANES } from '../codegen/simd/pack';
import { columnsOf, digitsOf, phase, readSizes, sharedScratch, threadScratch } from '../codegen/tasks';
import { type Expr, forRange, type Func, local, toExpr, when } from '../codegen/wasm/code';
import { Walk } from './parts/walk';

type StripSizes = Record<
  'length' | 'inner' | 'packs' | 'stripPacks' | 'strips' | 'blockRows' | 'blocks' | 'groupRows',
  number
>;

export function writeStrips(plan: FoldPlan, values: StripSizes): Func[] {
  const { length, inner, packs, stripPacks, strips, blockRows, blocks, groupRows } = readSizes(values);
  const { inputs, outputs } = columnsOf(plan.kernel);
  const operator = operatorOf(plan.kernel, outputs);
  const { bytes, combine, identity } = operator;
  const reverse = plan.kind === 'scan' && plan.reverse;
  const direction = reverse ? -1 : 1;
  const walk = new Walk(operator, inputs, { position: inner.mul(direction), index: toExpr(direction) });
  const cuts = blocks.sub(1);
  const isOneGroup = values.length <= values.groupRows;

  /** Where the total of four columns up to the end of a block is kept. */
  const slot = (plane: Expr, block: Expr, pack: Expr): Expr =>
    sharedScratch.add(plane.mul(cuts).add(block).mul(packs).add(pack).mul(bytes));

  /** Each pack of columns has a stack in the thread's scratch, under a row of their running totals. */
  const walkBlock = (plane: Expr, block: Expr, strip: Expr, isFinal: boolean): void => {
    const firstRow = local(block.mul(blockRows));
    const rows = local(length.sub(firstRow).min(blockRows));
    const firstPack = local(strip.mul(stripPacks));
    const levelBytes = stripPacks.mul(2 * bytes);
    const group = local(0);
    forRange(0, rows, groupRows, (groupStart) => {
      const count = local(rows.sub(groupStart).min(groupRows));
      const index = local(reverse ? length.sub(1).sub(firstRow).sub(groupStart) : firstRow.add(groupStart));
      const rowStart = local(plane.mul(length).add(index).mul(inner));
      forRange(firstPack, packs.min(firstPack.add(stripPacks)), 1, (pack) => {
        const column = local(pack.mul(LANES));
        const lanes = local(inner.sub(column));
        const entry = local(threadScratch.add(pack.sub(firstPack).mul(2 * bytes)));
        const walkRows = (output?: (state: State) => State): State => {
          const running = copyOf(identity);
          const position = local(rowStart.add(column));
          forRange(0, count, 1, (row) => {
            const next = combine(running, walk.lift({ position, index: index.add(row.mul(direction)) }));
            if (output && plan.kind === 'scan')
              operator.output(position, output(plan.exclusive ? running : next), lanes);
            assign(running, next);
            position.advance(inner.mul(direction));
          });
          return running;
        };
        const outputTotal = (state: State): void => {
          if (plan.kind === 'reduce') operator.output(plane.mul(inner).add(column), state, lanes);
        };
        if (isOneGroup) return outputTotal(walkRows((state) => state));

        const before = copyOf(identity);
        when(
          group,
          () => assign(before, loadState(operator, entry)),
          () => isFinal && when(block, () => assign(before, loadState(operator, slot(plane, block.sub(1), pack)))),
        );
        const running = walkRows(isFinal ? (state) => combine(before, state) : undefined);
        const total = (): State => combine(before, running);
        when(
          groupStart.add(count).lt(rows),
          () => {
            when(group.eq(0), () => assign(running, total()));
            storeState(entry, push(operator, entry.add(levelBytes), group, running, levelBytes));
          },
          () => (isFinal ? outputTotal(total()) : storeState(slot(plane, block, pack), total())),
        );
      });
      group.advance(1);
    });
  };

  return [
    phase('totals', (task) => {
      const [strip, block, plane] = digitsOf(task, strips, cuts);
      walkBlock(plane!, block!, strip!, false);
    }),
    phase('carry', (task) => {
      const [pack, plane] = digitsOf(task, packs);
      forRange(0, cuts, 1, (block) => {
        const address = local(slot(plane!, block, pack!));
        storeState(address, push(operator, threadScratch, block, loadState(operator, address)));
      });
    }),
    phase('results', (task) => {
      const [strip, block, plane] = digitsOf(task, strips, plan.kind === 'scan' ? blocks : toExpr(1));
      walkBlock(plane!, plan.kind === 'scan' ? block! : cuts, strip!, true);
    }),
  ];
}
