// Runs a record of operators as a few calls of one operator each. Members share a pass while their states fit together.
import { isRecord, type Options } from '../base/checks';
import { invalid, UpsweepError } from '../base/errors';
import { assemble, fieldsOf, type Layout } from '../base/fields';
import { fieldsIn } from '../fusion/joint';
import { wordCount } from '../ir/bits';
import { ParamTable } from '../ir/params';
import { MAX_STATE_FIELDS } from '../operators/definition';
import type { OperatorRecipe } from '../operators/operator';
import { type Member, OperatorRecord } from '../operators/record';
import type { Call, Job } from '../session/call';
import { overlapIn } from '../session/overlap';
import { wantedDType } from './arguments/destination';
import { JointRecipe } from './arguments/joint-recipe';
import { type Columns, readFold } from './arguments/operator';
import { readSource } from './arguments/source';
import type { Read } from './by-name';
import { checkState, memberStates } from './states/format';

/** A scan or a pool holds several states a thread, so beyond this a further pass costs less than the spills. */
const MOST_RUNNING_WORDS = 16;

export interface Pass {
  readonly members: readonly Member[];
  readonly operator: OperatorRecipe;
  /** The call's options, with its members' parts of those that have the record's shape. */
  readonly options: Options;
  /** Takes its result apart, into that of each member. */
  split(result: unknown): unknown[];
}

/** Says which member an error is about. */
function asMember<Result>({ name }: Member, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof UpsweepError) error.message = `For the operator at ${name}: ${error.message}`;
    throw error;
  }
}

/** `kind` is the primitive. What shares a pass depends only on the arguments, so the bits repeat. */
export function passesOf(record: OperatorRecord, source: Columns, options: Options, kind: string): Pass[] {
  const outs = record.split(options.out, 'out');
  const fills = record.split(options.fill, 'fill', true);
  const afters =
    options.after === undefined ? undefined : memberStates(checkState(options.after, 'The option after'), record);
  const optionsOf = (member: Member): Options => ({
    ...options,
    ...(outs.size && { out: outs.get(member) }),
    ...(fills.size && { fill: fills.get(member) }),
    ...(afters && { after: afters.get(member) }),
  });
  const reduces = kind === 'reduce';
  const counts = Number(kind === 'pool' || options.minCount !== undefined);
  const results = new Map<Member, Layout>();
  const groups: { members: Member[]; room: number }[] = [];
  for (const member of record.members) {
    const own = optionsOf(member);
    const use = { reduces, out: wantedDType(own) };
    const { state, result } = asMember(member, () =>
      readFold(new ParamTable(), source, member.operator, own, use),
    ).traced;
    results.set(member, result);
    const isAlone = member.operator.recipe.exact || member.operator.recipe.selects;
    const size = isAlone ? Infinity : state.reduce((sum, type) => sum + (reduces ? 1 : wordCount(type)), counts);
    let group = groups.find(({ room }) => size <= room);
    if (!group) groups.push((group = { members: [], room: reduces ? MAX_STATE_FIELDS : MOST_RUNNING_WORDS }));
    group.members.push(member);
    group.room -= size;
  }

  return groups.map(({ members }): Pass => {
    const [first] = members as [Member];
    if (members.length === 1)
      return { members, operator: first.operator, options: optionsOf(first), split: (result) => [result] };
    const namesOf = (member: Member): string[] => fieldsIn(member.name, results.get(member)!);
    const byName = (parts: Map<Member, unknown>): Options =>
      Object.fromEntries(members.map((member) => [member.name, parts.get(member)]));
    const outOf = (member: Member): unknown[] =>
      fieldsOf(outs.get(member), results.get(member)!.names, `out.${member.name}`);
    return {
      members,
      operator: new JointRecipe(members),
      options: {
        ...options,
        ...(outs.size && { out: assemble(members.flatMap(namesOf), members.flatMap(outOf)) }),
        ...(fills.size && { fill: byName(fills) }),
        ...(afters && { after: byName(afters) }),
      },
      split: (result) =>
        members.map((member) =>
          assemble(
            results.get(member)!.names,
            namesOf(member).map((name) => (result as Options)[name]),
          ),
        ),
    };
  });
}

/** Reads one pass, whose plans get a page of parameters to themselves. */
export function onOwnPage(call: Call, read: () => Job): Job {
  const [page, earlierChecks] = [call.params.turnPage(), call.checks.length];
  const onPage =
    (job: Job): Job =>
    (runner) => {
      runner.page = page;
      return job(runner);
    };
  const job = read();
  call.checks.push(...call.checks.splice(earlierChecks).map(onPage));
  return onPage(job);
}

/** Runs each pass's job, and gives a result of the record's shape. */
export function inPasses(record: OperatorRecord, jobs: readonly (readonly [Pass, Job])[]): Job {
  return function* (runner) {
    const results = new Map<Member, unknown>();
    for (const [pass, job] of jobs) {
      const parts = pass.split(yield* runner.scoped(() => job(runner)));
      pass.members.forEach((member, at) => results.set(member, parts[at]));
    }
    return record.assemble((member) => results.get(member));
  };
}

/** Reads a call of `fold` with a record of operators. */
export function readRecord(call: Call, fold: Read, x: unknown, op: Options, given: unknown): Job {
  const record = new OperatorRecord(op, call.name);
  // Which keys there may be is for `fold` to say.
  const options = call.options(given, isRecord(given) ? Object.keys(given) : []);
  call.borrowOnce();
  const source = readSource(call, x, options);
  const read = passesOf(record, source, options, call.name).map((pass) => {
    const earlier = call.operands.length;
    const readPass = (): Job => onOwnPage(call, () => fold(call, x, pass.operator, pass.options));
    const isLone = pass.members.length === 1;
    const job = isLone ? asMember(pass.members[0]!, readPass) : readPass();
    const outs = call.operands.slice(earlier).filter(({ written }) => written);
    if (isLone) for (const out of outs) out.what = `out.${pass.members[0]!.name}${out.what.slice('out'.length)}`;
    const overwrites = outs.some((out) =>
      source.columns.some((column) => overlapIn(call.session, out.column, column) !== 'none'),
    );
    return { pass, job, overwrites };
  });
  // The pass that writes over the input goes last.
  read.sort((left, right) => Number(left.overwrites) - Number(right.overwrites));
  if (read.at(-2)?.overwrites) {
    throw invalid(
      `These operators take more than one pass, so only one of them can have an input of ${call.name} as its out.`,
    );
  }
  const job = inPasses(
    record,
    read.map(({ pass, job }) => [pass, job]),
  );
  return function* (runner) {
    const result = yield* job(runner);
    return options.out ?? result;
  };
}
