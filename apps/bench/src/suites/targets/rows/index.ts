// Every target, by topic.
import { firstCalls } from './first-calls';
import { folds } from './folds';
import { frames } from './frames';
import { groups } from './groups';
import { growth } from './growth';
import { indexed } from './indexed';
import { order } from './order';
import { ordinary } from './ordinary';
import type { Topic } from './row';
import { time } from './time';

/** First calls come first, while nothing is compiled. */
export const TOPICS: Readonly<Record<string, Topic>> = {
  'first-calls': firstCalls,
  folds,
  indexed,
  order,
  groups,
  time,
  frames,
  ordinary,
  growth,
};
