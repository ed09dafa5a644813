// Sorting and top-k, which load together on first use.
import type { Work } from '../../base/work';
import { needingRoom } from '../moves';
import type { Runner } from '../runner';
import type { Data } from './keys';
import * as sorting from './sort';
import * as selecting from './top-k';

function whole<Rest extends unknown[]>(
  what: string,
  job: (runner: Runner, data: Data, ...rest: Rest) => Work,
): typeof job {
  return (runner, data, ...rest) => {
    const { length } = data.columns[data.broadcast?.indexOf(false) ?? 0]!;
    return needingRoom(what, length, job(runner, data, ...rest));
  };
}

export const sort = whole('A sort', sorting.sort);
export const argsort = whole('A sort', sorting.argsort);
export const topK = whole('topK', selecting.topK);
