// What tells a joint operator from a lone one.
import type { TracedOperator } from '../operators/definition';
import type { Items } from './items';

export interface JointMember {
  readonly name: string;
  /** What it receives. Each member has its own absent items, which `fuse` sees to. */
  readonly items: Items;
  readonly traced: TracedOperator;
}

export interface Joint extends TracedOperator {
  readonly members: readonly JointMember[];
}

export function isJoint(traced: TracedOperator): traced is Joint {
  return 'members' in traced;
}
