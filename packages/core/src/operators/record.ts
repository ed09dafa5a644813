// Records of operators, which may be nested. Core works on the flat list of their members.
import { checkChoice, isRecord } from '../base/checks';
import { invalid, show } from '../base/errors';
import { checkLayout, fieldsOf, type Layout } from '../base/fields';
import type { OperatorRecipe } from './operator';
import { checkOperatorArgument } from './operator';

const MAX_DEPTH = 8;

export interface Member {
  /** Its path in the record, as messages and stored states spell it. */
  readonly name: string;
  readonly operator: OperatorRecipe;
}

/** A path with one more key. Quoting keeps `{ 'a.b': … }` apart from `{ a: { b: … } }`. */
function pathTo(path: string, key: string): string {
  return `${path && `${path}.`}${/^\w+$/.test(key) ? key : JSON.stringify(key)}`;
}

type Tree = Member | Map<string, Tree>;

export class OperatorRecord {
  readonly members: Member[] = [];
  readonly #tree: Tree;

  /** `what` names the call. */
  constructor(record: Record<string, unknown>, what: string) {
    const read = (value: unknown, name: string, depth: number): Tree => {
      if (!isRecord(value)) {
        this.members.push({ name, operator: checkOperatorArgument(value, `${what} at ${name}`) });
        return this.members.at(-1)!;
      }
      const entries = Object.entries(value);
      if (!entries.length)
        throw invalid(`The operator of ${what} holds an empty record. Give it at least one operator.`);
      if (depth === MAX_DEPTH)
        throw invalid(`The operators of ${what} are nested over ${MAX_DEPTH} deep. Flatten them.`);
      return new Map(entries.map(([key, field]) => [key, read(field, pathTo(name, key), depth + 1)]));
    };
    this.#tree = read(record, '', 0);
  }

  /** Each member's part of an option that has the record's shape. With `loose`, one value may serve all below it. */
  split(option: unknown, what: string, loose = false): Map<Member, unknown> {
    const parts = new Map<Member, unknown>();
    const visit = (tree: Tree, value: unknown, path: string): void => {
      if (!(tree instanceof Map)) return void parts.set(tree, value);
      const keys = [...tree.keys()];
      if (!loose) fieldsOf(value, keys, path);
      else if (isRecord(value)) for (const key in value) checkChoice(key, `A key of ${path}`, keys);
      for (const [key, branch] of tree) {
        visit(branch, !isRecord(value) ? value : Object.hasOwn(value, key) ? value[key] : undefined, pathTo(path, key));
      }
    };
    if (option !== undefined) visit(this.#tree, option, what);
    return parts;
  }

  /** A value of the record's shape. */
  assemble(valueOf: (member: Member) => unknown, tree = this.#tree): unknown {
    if (!(tree instanceof Map)) return valueOf(tree);
    return Object.fromEntries([...tree].map(([key, branch]) => [key, this.assemble(valueOf, branch)]));
  }
}

/** An operator, or a record of them. */
export function checkOperators(value: unknown, what: string): OperatorRecipe | OperatorRecord {
  return isRecord(value) ? new OperatorRecord(value, what) : checkOperatorArgument(value, what);
}

/** A lone operator is one member with no name. */
export function membersOf(given: OperatorRecipe | OperatorRecord): readonly Member[] {
  return given instanceof OperatorRecord ? given.members : [{ name: '', operator: given }];
}

/** The `dtype` that a user gave with an operator, or else the operator's own. */
export function declaredInput(given: OperatorRecipe | OperatorRecord, dtype: unknown): Layout {
  const operators = membersOf(given).map(({ operator }) => operator);
  const input =
    dtype === undefined
      ? operators.find(({ picks, recipe }) => recipe.input && !picks.length)?.recipe.input
      : checkLayout(dtype, 'dtype');
  if (input) return input;
  throw invalid(`Operator ${show(operators[0]!.name)} takes many dtypes, so say which, as in { dtype: 'f32' }.`);
}
