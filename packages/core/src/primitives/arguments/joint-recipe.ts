import { isRecord, type Options } from '../../base/checks';
import { invalid } from '../../base/errors';
import { mayBeAbsent, plainItems } from '../../fusion/items';
import { joint } from '../../fusion/joint';
import type { ParamTable } from '../../ir/params';
import { OperatorRecipe, type Use } from '../../operators/operator';
import type { Member } from '../../operators/record';
import { wantedDType } from './destination';
import { type Columns, type Folding, readFold } from './operator';

/** A member's part of an option of a joint operator. */
export function partOf(option: unknown, name: string): unknown {
  return isRecord(option) && Object.hasOwn(option, name) ? option[name] : undefined;
}

/** Some members that share one pass, as one operator. Its result has a field for each of theirs. */
export class JointRecipe extends OperatorRecipe {
  constructor(readonly members: readonly Member[]) {
    super({
      name: members.map(({ name }) => name).join(', '),
      define() {
        throw invalid('A record of operators has no definition of its own. Pass one of its operators.');
      },
    });
  }

  /** The options `out` and `fill` go by the members' names. */
  readFold(params: ParamTable, source: Columns, options: Options, use: Use): Folding {
    const members = this.members.map(({ name, operator }) => {
      const out = wantedDType({ ...options, out: partOf(options.out, name) });
      return { name, ...readFold(params, source, operator, options, { ...use, out }) };
    });
    const { masked, nullable } = members[0]!.items;
    const patchy = members.some(({ items }) => mayBeAbsent(items));
    return { items: { ...plainItems(source.layout), masked, nullable, patchy }, traced: joint(members) };
  }
}
