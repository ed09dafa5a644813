// What an accumulator keeps: an account for each operator, and the passes that fill them.
import { type Options } from '../../base/checks';
import { invalid, show, unsupported } from '../../base/errors';
import type { Layout } from '../../base/fields';
import { wait, type Work } from '../../base/work';
import { type Column, hostColumn, newHostArray } from '../../execute/column';
import type { Groups } from '../../execute/groups/groups';
import { launch } from '../../execute/launch';
import { type Origin, originAfter } from '../../execute/origin';
import { flat } from '../../execute/piece';
import type { Runner } from '../../execute/runner';
import { foldKernel } from '../../fusion/fold';
import type { Items } from '../../fusion/items';
import { byMember } from '../../fusion/joint';
import { isJoint } from '../../fusion/members';
import { toStates } from '../../fusion/states';
import { readsInput, uses } from '../../ir/inspect';
import { ParamTable } from '../../ir/params';
import { type OperatorRecipe } from '../../operators/operator';
import { checkOperators, declaredInput, type Member, membersOf, OperatorRecord } from '../../operators/record';
import { groupWork, readGroups } from '../../primitives/arguments/groups';
import { type Folding, readFold } from '../../primitives/arguments/operator';
import { sumExactly } from '../../primitives/exact-sum';
import { passesOf } from '../../primitives/passes';
import { exactType } from '../../primitives/reduce';
import {
  type AccumulatorState,
  checkState,
  memberStates,
  type StateName,
  storeRecord,
  storeState,
} from '../../primitives/states/format';
import { nameState } from '../../primitives/states/names';
import { matchState } from '../../primitives/states/open';
import type { Call, Job } from '../../session/call';
import { readChunk } from './chunks';
import { groupTally } from './group-tally';
import { exactTally, foldTally, type Reduced, type Tally } from './tallies';

const REDUCES = { reduces: true };

/** One operator's share of an accumulator. */
interface Account {
  readonly operator: OperatorRecipe;
  readonly folding: Folding;
  readonly name: StateName;
  readonly usesIndex: boolean;
  readonly merges: boolean;
  tally: Tally;
}

interface Pass extends Folding {
  readonly accounts: readonly Account[];
  readonly exact: boolean;
  /** Of the accumulator's parameters. */
  readonly page: number;
}

interface Chunk extends Pick<Items, 'masked' | 'nullable'> {
  readonly columns: readonly Column[];
  readonly groups: Groups | undefined;
}

/** Groups are combined by the backend, so they take the `shared` parameters of the accumulator's calls. */
function openAccount(operator: OperatorRecipe, layout: Layout, options: Options, shared: ParamTable): Account {
  const groupCount = options.groupCount as number | undefined;
  const params = groupCount === undefined ? new ParamTable() : shared;
  const page = params.turnPage();
  const folding = readFold(params, { layout }, operator, options, REDUCES);
  const { items, traced } = folding;
  const exact = operator.recipe.exact && exactType(items);
  const usesIndex = uses(foldKernel(items, traced).operator.lift, 'index');
  const mapUsesIndex = items.map && readsInput(items.map, layout.dtypes.length);
  const words = params.snapshot();
  const whole = exact ? exactTally(exact, traced.result.dtypes[0] as 'f32' | 'f64') : foldTally(folding, words);
  return {
    operator,
    folding,
    name: { ...nameState(operator, options, folding), ...(groupCount !== undefined && { groupCount }) },
    usesIndex,
    merges: !usesIndex || (!!traced.definition.traits?.indexFields && !mapUsesIndex),
    tally: groupCount === undefined ? whole : groupTally(folding, page, groupCount),
  };
}

/** What a chunk gives for each of the pass's accounts. */
function* reduceChunk(runner: Runner, pass: Pass, chunk: Chunk, origin: Origin): Work<Reduced[]> {
  const { columns: inputs, masked, nullable, groups } = chunk;
  const [items, { traced }, { length }] = [{ ...pass.items, masked, nullable }, pass, inputs[0]!];
  runner.page = pass.page;
  if (pass.exact) return [yield* sumExactly(runner, inputs, items, undefined, origin)];
  const kernel = toStates(foldKernel(items, traced));
  const outputs = kernel.outputs.map((storage) => hostColumn(newHostArray(storage, groups?.count ?? 1), storage));
  if (groups) yield* (yield* wait(groupWork())).reduceGroups(runner, groups, { kernel, inputs, outputs }, origin);
  else yield* launch(runner, { kind: 'reduce', kernel, inputs, outputs, geometry: flat(length) }, origin);
  const sizes = (isJoint(traced) ? traced.members : [pass]).map((member) => member.traced.state.length);
  return byMember(outputs, sizes).map((state) => ({ state, items: length }));
}

export class Books {
  readonly #record: OperatorRecord | undefined;
  readonly #input: Layout;
  readonly #groupCount: number | undefined;
  readonly #params = new ParamTable();
  readonly #accounts: Map<Member, Account>;
  readonly #passes: Pass[];
  readonly #usesIndex: boolean;
  #seen = 0;

  /** The arguments have been checked. */
  constructor(op: unknown, options: Options = {}) {
    const operators = checkOperators(op, 'accumulator');
    const members = membersOf(operators);
    const layout = declaredInput(operators, options.dtype);
    this.#record = operators instanceof OperatorRecord ? operators : undefined;
    this.#input = layout;
    this.#groupCount = options.groupCount as number | undefined;
    this.#accounts = new Map(
      members.map((member) => [member, openAccount(member.operator, layout, options, this.#params)]),
    );
    this.#usesIndex = [...this.#accounts.values()].some(({ usesIndex }) => usesIndex);
    const passes = this.#record ? passesOf(this.#record, { layout }, options, 'reduce') : [{ members, ...members[0]! }];
    this.#passes = passes.map(({ members: sharing, operator }) => {
      const page = this.#params.turnPage();
      const folding = readFold(this.#params, { layout }, operator, options, REDUCES);
      const exact = !!operator.recipe.exact && !!exactType(folding.items);
      return { ...folding, exact, page, accounts: sharing.map((member) => this.#accounts.get(member)!) };
    });
  }

  add(call: Call, chunk: unknown, given: unknown): Job {
    call.params = this.#params;
    const options = call.options(given, ['mask', 'groups', 'signal', 'onProgress']);
    const { columns, nullable, length } = readChunk(call, chunk, options, this.#input);
    const groupCount = this.#groupCount;
    if ((options.groups === undefined) !== (groupCount === undefined)) {
      throw invalid(
        'An accumulator takes groups with each chunk if it was made with a groupCount, and else with none.',
      );
    }
    const groups = readGroups(call, { ...options, groupCount }, length);
    return (runner) => this.#add(call, runner, { columns, masked: options.mask !== undefined, nullable, groups });
  }

  *#add(call: Call, runner: Runner, chunk: Chunk): Work {
    const { length } = chunk.columns[0]!;
    const origin = originAfter(this.#seen, length, this.#usesIndex);
    const tallies = new Map<Account, Tally>();
    for (const pass of this.#passes) {
      const reduced = yield* reduceChunk(runner, pass, chunk, origin);
      for (const [at, account] of pass.accounts.entries())
        tallies.set(account, yield* account.tally.add(runner, reduced[at]!));
    }
    yield* this.#commit(call, runner, tallies, length);
  }

  merge(call: Call, state: unknown): Job {
    call.params = this.#params;
    const whole = checkState(state, 'merge');
    const parts = this.#record && memberStates(whole, this.#record);
    const states = new Map([...this.#accounts].map(([member, account]) => [account, parts?.get(member) ?? whole]));
    for (const [{ name, operator, folding, merges }, stored] of states) {
      matchState(stored, name, operator, folding);
      if (merges) continue;
      throw unsupported(
        `States of ${show(operator.name)} do not merge, since it uses the index. Add the chunks in order.`,
      );
    }
    return (runner) => this.#merge(call, runner, states, whole.items);
  }

  *#merge(call: Call, runner: Runner, states: Map<Account, AccumulatorState>, items: number): Work {
    originAfter(this.#seen, items, this.#usesIndex);
    const tallies = new Map<Account, Tally>();
    for (const [account, stored] of states)
      tallies.set(account, yield* account.tally.merge(runner, stored, this.#seen));
    yield* this.#commit(call, runner, tallies, items);
  }

  /** Whatever could still fail the call does so before the totals change. */
  *#commit(call: Call, runner: Runner, tallies: Map<Account, Tally>, items: number): Work {
    yield* runner.checkFaults();
    call.finish();
    for (const [account, tally] of tallies) account.tally = tally;
    this.#seen += items;
  }

  state(): Job {
    return () => {
      const states = [...this.#accounts].map(
        ([member, { name, tally }]) => [member.name, storeState(name, this.#seen, tally.fields())] as const,
      );
      return wait(this.#record ? storeRecord(Object.fromEntries(states)) : states[0]![1]);
    };
  }

  result(call: Call): Job {
    call.params = this.#params;
    return (runner) => this.#result(runner);
  }

  *#result(runner: Runner): Work<unknown> {
    const results = new Map<Member, unknown>();
    for (const [member, { tally }] of this.#accounts) results.set(member, yield* tally.result(runner));
    return this.#record ? this.#record.assemble((member) => results.get(member)) : [...results.values()][0];
  }
}
