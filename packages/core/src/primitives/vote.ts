import { checkInteger, type Options } from '../base/checks';
import { type DType, MAX_LENGTH } from '../base/dtypes';
import { invalid } from '../base/errors';
import { single } from '../base/fields';
import { NO_INDEX } from '../contract/plan';
import { agreesInPieces, FIRST_PIECE_ITEMS } from '../execute/agreement';
import { retype, slice } from '../execute/column';
import { launch } from '../execute/launch';
import { shifted, START } from '../execute/origin';
import { flat, mapTask } from '../execute/piece';
import { foldKernel } from '../fusion/fold';
import type { Items } from '../fusion/items';
import { answerKernel, ballotKernel, findKernel, numberKernel } from '../fusion/per-item';
import { type Vote, voteOperator } from '../operators/built-in/votes';
import { checkOperatorArgument } from '../operators/operator';
import type { Call, Job } from '../session/call';
import { Destination, peekDType } from './arguments/destination';
import { alongAxis, checkAxis, readActiveLength, readShape } from './arguments/geometry';
import { GEOMETRY_OPTIONS, KNOWN_OPTIONS } from './arguments/known-options';
import { checkBroadcast, readItems, readSource, type Source, testAndOptions, withTest } from './arguments/source';
import { readSlidings } from './arguments/window';
import type { Read } from './by-name';
import { poolAlongAxis } from './pool';
import { givesValue, reduction } from './reduce';

/** The dtype of an answer: its own, or a whole word if `out` has those, as a shader would want. */
function answerDType(vote: Vote, out: unknown): DType {
  const given = peekDType(out);
  if (given === 'u32' || given === 'i32') return given;
  return vote === 'count' || vote === 'findIndex' ? 'u32' : 'u8';
}

/** `any`, `all` and `findIndex` on flat data, which stop at the first item that settles them. */
function search(call: Call, vote: 'any' | 'all' | 'findIndex', source: Source, items: Items, options: Options): Job {
  checkBroadcast(call, source);
  const activeLength = readActiveLength(call, options);
  const asValue = givesValue(call, options);
  const layout = single(answerDType(vote, options.out));
  const destination = new Destination(call, options.out, { layout, length: 1, host: true });
  const kernel = findKernel(items, vote !== 'all');

  return function* (runner) {
    const answer = asValue ? undefined : (yield* destination.open(runner))[0]!;
    const cell = answer && vote === 'findIndex' ? retype(answer, 'u32') : yield* runner.cell(!answer || answer.host);
    const { length, columns: inputs } = source;
    if (length) yield* launch(runner, { kind: 'find', kernel, inputs, outputs: [cell], length, activeLength });
    else yield* launch(runner, mapTask(numberKernel(false), [], [cell]), shifted(START, { index: NO_INDEX }));

    if (!answer) {
      const position = yield* runner.readNumber(cell);
      const found = position !== NO_INDEX;
      return vote === 'findIndex' ? (found ? position : -1) : found === (vote === 'any');
    }
    if (vote !== 'findIndex') {
      yield* launch(runner, mapTask(answerKernel(vote === 'any' ? 'found' : 'none', answer.storage), [cell], [answer]));
    }
    return destination.close(runner, [answer]);
  };
}

function vote(call: Call, name: Vote, x: unknown, ...rest: [test: unknown, options: unknown]): Job {
  const [test, given] = testAndOptions(...rest);
  const options = call.options(given, KNOWN_OPTIONS[`vote.${name}`]);
  const source = readSource(call, x, options);
  const untested = readItems(call.params, source, options);
  const comparesItems = name === 'equal' && test === undefined;
  const items = comparesItems ? untested : withTest(call, untested, test);
  const whole = ['group', ...GEOMETRY_OPTIONS].every((option) => options[option] === undefined);
  if (whole && name !== 'count' && name !== 'equal') return search(call, name, source, items, options);

  const use = { reduces: true, out: answerDType(name, options.out) };
  const operator = checkOperatorArgument(voteOperator(name), call.name);
  const traced = operator.trace(comparesItems ? items.layout : single('u32'), use, call.params);
  if (options.group !== undefined) {
    if (options.offsets !== undefined) throw invalid('group cannot go with offsets. Use one or the other.');
    const group = checkInteger(options.group, 'group', 1, MAX_LENGTH);
    const [sliding] = readSlidings({ window: group, stride: group, padding: [0, group - 1] });
    const shape = readShape(options, source.length);
    const geometry = alongAxis(shape, checkAxis(options.axis, shape.length));
    return poolAlongAxis(call, { source, items, traced, minCount: 0 }, { geometry, sliding: sliding! }, options);
  }
  const job = reduction(call, source, { items, traced }, options);
  if (name === 'count' || !givesValue(call, options)) return job;
  const isPlain = whole && options.activeLength === undefined && !source.broadcast.includes(true);
  return function* (runner) {
    // A GPU reads all its own data in about the time of a few answers.
    const isNearHost = source.host || !!runner.backend.map;
    if (name === 'equal' && isPlain && isNearHost && source.length > FIRST_PIECE_ITEMS) {
      return yield* agreesInPieces(runner, foldKernel(items, traced), source.columns);
    }
    const answer = yield* job(runner);
    return name === 'findIndex' ? (answer === NO_INDEX ? -1 : answer) : answer === 1;
  };
}

function voting(name: Vote): Read {
  return (call, ...args) => vote(call, name, ...args);
}

export const VOTES = {
  all: voting('all'),
  any: voting('any'),
  count: voting('count'),
  equal: voting('equal'),
  findIndex: voting('findIndex'),
};

export function ballot(call: Call, x: unknown, ...rest: [test: unknown, options: unknown]): Job {
  const [test, given] = testAndOptions(...rest);
  const options = call.options(given, KNOWN_OPTIONS['vote.ballot']);
  const source = readSource(call, x, options);
  checkBroadcast(call, source);
  const items = readItems(call.params, source, options);
  const kernel = ballotKernel(withTest(call, items, test));
  const activeLength = readActiveLength(call, options);
  const { length, host, columns: inputs, broadcast } = source;
  const wanted = { layout: single('u32'), length: Math.ceil(length / 32), host, partial: !!activeLength };
  const destination = new Destination(call, options.out, wanted);
  if (destination.given?.[0]!.column.stride) throw invalid('out of a ballot must be an array of its own, not a field.');

  return function* (runner) {
    const words = yield* destination.open(runner);
    const outputs = [slice(retype(words[0]!, 'bit'), 0, length)];
    yield* launch(runner, { kind: 'map', kernel, inputs, outputs, geometry: flat(length), broadcast, activeLength });
    return destination.close(runner, words);
  };
}
