// Says in words what a task does, for readers of a report who have only a row's short name.
import type { Task } from './task';

const count = (number: number): string => number.toLocaleString('en-US');

const OPERATORS: Partial<Record<NonNullable<Task['op']>, string>> = {
  extent: 'min and max',
  exactSum: 'exact sum',
  ema: 'exponential moving average',
  linearRecurrence: 'linear recurrence',
  sumOfSquares: 'sum of squares, as an own operator',
  spread: 'own operator with a record as its state',
};
const SEGMENTS = { tiny: '1 to 3 items', ragged: '0 to 32 items', 'power-law': 'lengths by a power law' };
const SPREADS = { even: 'random', zipf: "skewed by Zipf's law", lopsided: 'with 99% in one' };
const HOST_FORMS = { plain: 'a number[]', copied: 'a number[] that is copied first', arrow: 'Arrow chunks' };

function windowOf({ window = 1, matrix, by, stride, channels }: Task): string {
  if (by) return `over ${by} times, about ${count(window)} items a window`;
  const size = matrix ? `${window} × ${window}${channels ? ` pixels of ${channels} channels` : ''}` : count(window);
  return `over ${size}${stride && stride > 1 ? `, every ${stride}` : ''}`;
}

function callOf(task: Task): string {
  const { op = 'sum', k = 1, bins = 1 } = task;
  const operator = OPERATORS[op] ?? op;
  return {
    reduce: operator,
    scan: `running ${operator}`,
    pool: `rolling ${operator} ${windowOf(task)}`,
    'vote.count': 'count of the items above a limit',
    'vote.ballot': 'bit mask of the items above a limit',
    'vote.equal': `test whether all items are equal, where they ${task.unanimous ? 'are' : 'are not'}`,
    compact: 'filter that keeps half',
    gather: 'read at random indices',
    scatter: 'write at random indices',
    shift: 'shift',
    searchSorted: 'search for sorted needles',
    sort: task.values ? 'sort of keys with values' : 'sort',
    argsort: 'indices that sort',
    topK: `greatest ${count(k)}`,
    histogram: `histogram of ${count(bins)} bins`,
  }[task.primitive];
}

function linesOf({ primitive, matrix, axis }: Task): string | undefined {
  if (!matrix || primitive === 'pool') return undefined;
  const size = matrix === 'square' ? 'a square matrix' : Object.entries(matrix).map(([of, n]) => `${count(n)} ${of}`);
  return `along each ${axis === 0 ? 'column' : 'row'} of ${size}`;
}

export function describe(task: Task): string {
  const { segments, groups, keys, activeLength, recordItems, hostForm } = task;
  const order = (pattern: NonNullable<Task['keys']>): string =>
    pattern.sorted ? 'already sorted' : SPREADS[pattern.spread ?? 'even'];
  const text = [
    callOf(task),
    linesOf(task),
    segments && `in segments of ${typeof segments === 'number' ? count(segments) : SEGMENTS[segments]}`,
    groups && `in ${count(groups.levels)} groups, ${order(groups)}`,
    keys && (keys.levels && !task.bins ? `of ${keys.levels} distinct value${keys.levels > 1 ? 's' : ''}` : order(keys)),
    task.skipNaN && 'skipping NaN',
    activeLength && `of the first ${count(activeLength)} items`,
    recordItems && `of one field in records of ${recordItems}`,
    task.offsets && 'at unaligned offsets',
    hostForm && `from ${HOST_FORMS[hostForm]}`,
  ]
    .filter(Boolean)
    .join(', ');
  return text[0]!.toUpperCase() + text.slice(1);
}
