// Holds what a row measured against its targets.
import { shareOfCopy } from '../../results/derive';
import { formatPeer, formatRatio, formatShare, formatTime } from '../../results/format';
import type { Figures, Outcome, Timing } from '../../results/types';
import type { Time } from '../suite';
import type { Goal } from './rows/row';

/** A row's figures, and the yardsticks that its targets name. */
export interface Evidence extends Figures {
  readonly length: number;
  readonly inputBytes: number;
  /** CUB's plain sum of as many items. */
  readonly cubSum?: Timing | undefined;
  /** The time of the other work that a target names. */
  readonly other?: Timing | undefined;
}

const ARRAY_LABELS = { resident: 'device array', host: 'plain array' };

function outcome(
  target: string,
  value: number | undefined,
  format: (value: number) => string,
  meets: (value: number) => boolean,
): Outcome {
  if (value === undefined) return { target, measured: 'not measured', verdict: 'unjudged' };
  return { target, measured: format(value), value, verdict: meets(value) ? 'met' : 'missed' };
}

const ratio = (over: Timing | undefined, under: Timing | undefined): number | undefined =>
  over && under && over.median / under.median;

export function judge(goal: Goal, evidence: Evidence): Outcome {
  const atLeast = (value: number): boolean => 'atLeast' in goal && value >= goal.atLeast;
  const atMost = (value: number): boolean => 'atMost' in goal && value <= goal.atMost;
  switch (goal.kind) {
    case 'speed': {
      const peer = goal.ofSum ? evidence.cubSum : evidence.peers?.find(({ name }) => name === goal.peer)?.timing;
      const label = `${formatPeer(goal.peer)}${goal.ofSum ? "'s sum" : ''}`;
      const target = `${formatRatio(goal.atLeast)} the speed of ${label}`;
      return outcome(target, ratio(peer, evidence[goal.time ?? 'resident']), formatRatio, atLeast);
    }
    case 'copy':
      return outcome(`${formatShare(goal.atLeast)} of copy`, shareOfCopy(evidence), formatShare, atLeast);
    case 'either': {
      const parts = goal.goals.map((part) => judge(part, evidence));
      const has = (verdict: Outcome['verdict']): boolean => parts.some((part) => part.verdict === verdict);
      return {
        target: parts.map((part) => part.target).join(', or '),
        measured: parts.map((part) => part.measured).join(', '),
        verdict: has('met') ? 'met' : has('unjudged') ? 'unjudged' : 'missed',
      };
    }
    case 'sets': {
      const { copyBandwidth, length, [goal.time]: timing } = evidence;
      const sets = copyBandwidth && timing && timing.median / ((8 * length) / copyBandwidth / 1e6);
      const target = `${ARRAY_LABELS[goal.time]} in ${formatRatio(goal.atMost)} the time of TypedArray.set`;
      return outcome(target, sets, formatRatio, atMost);
    }
    case 'latency': {
      const target = `${ARRAY_LABELS[goal.time]} in under ${formatTime(goal.atMostMs)}`;
      return outcome(target, evidence[goal.time]?.median, formatTime, (value) => value < goal.atMostMs);
    }
    case 'first-call': {
      // A row whose kernels an earlier one compiled has no cold time.
      return outcome(`first call within ${formatTime(goal.atMost)}`, evidence.cold, formatTime, atMost);
    }
    case 'scratch': {
      const share = evidence.scratchBytes === undefined ? undefined : evidence.scratchBytes / evidence.inputBytes;
      return outcome(`scratch within ${formatShare(goal.atMost)} of the input`, share, formatShare, atMost);
    }
    case 'versus': {
      const target = goal.wording.replace('#', formatRatio(goal.atMost));
      return outcome(target, ratio(evidence[goal.time], evidence.other), formatRatio, atMost);
    }
  }
}

/** Which of the three times a target needs. */
export function timeOf(goal: Goal): Time {
  return goal.kind === 'first-call' ? 'cold' : ('time' in goal && goal.time) || 'resident';
}
