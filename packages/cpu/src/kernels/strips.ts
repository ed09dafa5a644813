// Reduce and scan down columns, with four neighbouring columns in the lanes.
// A task takes a strip of columns and a block of rows, and reads a group of rows at a time from left to right. In the
// terms of codegen/carries.ts, a block is a stretch and a group is a chain.
//   totals:  each block but the last totals its columns;
//   carry:   those totals become the carries into the next blocks;
//   results: each block (in a reduce, the last one) goes on from its carry.
import { assignPair, Carries, type Carry, copyOfPair, loadPair, storePair } from '../codegen/carries';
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

/** How many states a thread keeps for each pack of columns, from one group of rows to the next. */
export const ENTRY_STATES = 3;

/** Four columns in one group of rows. */
interface Patch {
  readonly entry: Expr;
  readonly isFirst: Expr;
  readonly isLast: Expr;
  readonly pack: Expr;
  /** Gives the total of the rows. A scan writes what `valueOf` makes of the total up to each. */
  walk(this: void, valueOf?: (total: State) => State): State;
  outputTotal(this: void, total: State): void;
}

export function writeStrips(plan: FoldPlan, values: StripSizes): Func[] {
  const { length, inner, packs, stripPacks, strips, blockRows, blocks, groupRows } = readSizes(values);
  const { inputs, outputs } = columnsOf(plan);
  const operator = operatorOf(plan.kernel, outputs);
  const carries = new Carries(operator);
  const { bytes, combine, identity } = operator;
  const isScan = plan.kind === 'scan';
  const direction = isScan && plan.reverse ? -1 : 1;
  const walk = new Walk(operator, inputs, { position: inner.mul(direction), index: toExpr(direction) });
  const cuts = blocks.sub(1);

  /** Holds the totals of four columns in a block, and later the carry out of it. */
  const slot = (plane: Expr, block: Expr, pack: Expr): Expr =>
    local(
      sharedScratch.add(
        plane
          .mul(cuts)
          .add(block)
          .mul(packs)
          .add(pack)
          .mul(2 * bytes),
      ),
    );

  const forPatches = (plane: Expr, block: Expr, strip: Expr, visit: (patch: Patch) => void): void => {
    const firstRow = local(block.mul(blockRows));
    const rows = local(length.sub(firstRow).min(blockRows));
    const firstPack = local(strip.mul(stripPacks));
    forRange(0, rows, groupRows, (groupStart) => {
      const count = local(rows.sub(groupStart).min(groupRows));
      const index = local(direction < 0 ? length.sub(1).sub(firstRow).sub(groupStart) : firstRow.add(groupStart));
      const rowStart = local(plane.mul(length).add(index).mul(inner));
      const [isFirst, isLast] = [groupStart.eq(0), local(groupStart.add(count).eq(rows))];
      forRange(firstPack, packs.min(firstPack.add(stripPacks)), 1, (pack) => {
        const column = local(pack.mul(LANES));
        const lanes = local(inner.sub(column));
        const entry = local(threadScratch.add(pack.sub(firstPack).mul(ENTRY_STATES * bytes)));
        const walkRows: Patch['walk'] = (valueOf) => {
          const running = copyOf(identity);
          const position = local(rowStart.add(column));
          forRange(0, count, 1, (row) => {
            const next = combine(running, walk.lift({ position, index: index.add(row.mul(direction)) }));
            if (valueOf && isScan) operator.output(position, valueOf(plan.exclusive ? running : next), lanes);
            assign(running, next);
            position.advance(inner.mul(direction));
          });
          return running;
        };
        const outputTotal = (total: State): void => operator.output(plane.mul(inner).add(column), total, lanes);
        visit({ entry, isFirst, isLast, pack, walk: walkRows, outputTotal });
      });
    });
  };

  const carryInto = (plane: Expr, block: Expr, pack: Expr): Carry => {
    const carry = copyOfPair(carries.none);
    when(block, () => assignPair(carry, loadPair(operator, slot(plane, block.sub(1), pack))));
    return carry;
  };

  const totalBlock = (plane: Expr, block: Expr, strip: Expr, end: (patch: Patch, chains: Carry) => void): void =>
    forPatches(plane, block, strip, (patch) => {
      const total = patch.walk();
      const chains = copyOfPair([identity, total]);
      const goOn = (): void => {
        if (isScan) return assignPair(chains, carries.withChain(loadPair(operator, patch.entry), total));
        assign(chains[1], combine(loadState(operator, patch.entry, bytes), total));
      };
      when(patch.isFirst.eq(0), goOn);
      when(
        patch.isLast,
        () => end(patch, chains),
        () => storePair(patch.entry, chains),
      );
    });

  const scanBlock = (plane: Expr, block: Expr, strip: Expr): void =>
    forPatches(plane, block, strip, ({ entry, isFirst, pack, walk }) => {
      when(isFirst, () => storeState(entry, [...carryInto(plane, block, pack), identity].flat()));
      const [carry, base] = [loadPair(operator, entry), loadState(operator, entry, 2 * bytes)];
      const start = copyOf(carries.start(carry, base));
      const total = walk((upToRow) => carries.values(carry, start, [upToRow])[0]!);
      if (operator.tangles.length) storeState(entry, carries.pastChain(carry, start, total)[0]);
      storeState(entry, combine(base, total), 2 * bytes);
    });

  const results = phase('results', (task) => {
    const [strip, number, plane] = digitsOf(task, strips, isScan ? blocks : toExpr(1)) as [Expr, Expr, Expr];
    if (values.length <= values.groupRows) {
      return forPatches(plane, number, strip, ({ walk, outputTotal }) =>
        isScan ? void walk((total) => total) : outputTotal(walk()),
      );
    }
    if (isScan) return scanBlock(plane, number, strip);
    totalBlock(plane, cuts, strip, ({ pack, outputTotal }, chains) =>
      outputTotal(carries.pastStretch(carryInto(plane, cuts, pack), chains)[0]),
    );
  });
  if (values.length <= values.groupRows) return [results];

  return [
    phase('totals', (task) => {
      const [strip, block, plane] = digitsOf(task, strips, cuts) as [Expr, Expr, Expr];
      totalBlock(plane, block, strip, ({ pack }, chains) => storePair(slot(plane, block, pack), chains));
    }),
    phase('carry', (task) => {
      const [pack, plane] = digitsOf(task, packs) as [Expr, Expr];
      const carry = copyOfPair(carries.none);
      forRange(0, cuts, 1, (block) => {
        const address = slot(plane, block, pack);
        const chains = loadPair(operator, address);
        assignPair(carry, carries.pastStretch(carry, chains));
        if (operator.tangles.length) {
          assign(carry[1], carries.bySums(carry[1], push(operator, threadScratch, block, combine(...chains))));
        }
        storePair(address, carry);
      });
    }),
    results,
  ];
}
