import { lazy } from '../../base/lazy';

/** What reads the arguments that most calls do without. */
export const extras = lazy(() => import('../extras'));
