// Random geometries, windows and columns for the plans, and plain ways to walk them.
import type { Axis, Geometry, Kernel, Storage, Window } from '@upsweep/core/backend';
import { type Fold, mix } from './models';
import type { TestColumn, Trial } from './trial';

/** The positions of each line or segment, by index; `present` if they are not all. */
interface Line {
  readonly first: number;
  readonly step: number;
  readonly count: number;
  readonly present?: readonly [number, number];
}

export function drawAxis(trial: Trial, items: number): Axis {
  const inner = trial.chance(0.55) ? 1 : trial.size(items / 8);
  const length = trial.chance(0.4) ? Math.ceil(items / inner) : trial.size(items / inner);
  return { kind: 'axis', outer: Math.ceil(items / inner / length), length, inner };
}

export async function drawGeometry(trial: Trial, items: number): Promise<Geometry<unknown>> {
  if (trial.chance(0.7)) return drawAxis(trial, items);
  const longest = trial.size(items);
  const offsets = [trial.chance(0.5) ? 0 : trial.below(items / 4)];
  const end = trial.chance(0.5) ? items : items - trial.below(items / 4);
  do offsets.push(Math.min(end, offsets.at(-1)! + trial.size(longest + 1) - 1));
  while (offsets.at(-1)! < end || trial.chance(0.5));
  return {
    kind: 'segments',
    length: items,
    offsets: await trial.column('u32', offsets.length, trial.below(4), offsets),
  };
}

export function itemsOf(geometry: Geometry<unknown>): number {
  return geometry.kind === 'axis' ? geometry.outer * geometry.length * geometry.inner : geometry.length;
}

export function linesOf(geometry: Geometry<unknown>, active = geometry.length): Line[] {
  if (geometry.kind === 'axis') {
    const { outer, length, inner } = geometry;
    const firstOf = (line: number): number => Math.floor(line / inner) * length * inner + (line % inner);
    return Array.from({ length: outer * inner }, (_, line) => ({ first: firstOf(line), step: inner, count: active }));
  }
  const offsets = geometry.offsets as TestColumn;
  return Array.from({ length: offsets.length - 1 }, (_, line) => {
    const present = [offsets.get(line), offsets.get(line + 1)] as const;
    const first = line === 0 ? 0 : present[0];
    return { first, step: 1, count: (line === offsets.length - 2 ? geometry.length : present[1]) - first, present };
  });
}

export async function drawActive(trial: Trial, geometry: Geometry<unknown>) {
  const flat = geometry.kind === 'axis' && geometry.outer * geometry.inner === 1;
  if (!flat || trial.chance(0.6)) return { active: geometry.length, activeLength: undefined };
  const count = trial.chance(0.15) ? 0 : trial.below(1.2 * geometry.length);
  return { active: Math.min(count, geometry.length), activeLength: await trial.column('u32', 1, 1, [count]) };
}

/** Columns at one offset, unless they `scatter`: each mix of offsets is a kernel of its own. */
export async function drawColumns(
  trial: Trial,
  kernel: Kernel,
  inputLengths: number[],
  outputLength: number,
  scatter = true,
) {
  const shared = trial.chance(0.3) ? 16 : trial.below(40);
  const offsetOf = (): number => (scatter ? trial.below(40) : shared);
  const strided = trial.chance(0.15);
  const strideOf = (storage: Storage, least: number): number | undefined =>
    strided && storage !== 'bit' ? least + trial.below(3) : undefined;
  const inputs: TestColumn[] = [];
  for (const [i, storage] of kernel.inputs.entries()) {
    inputs.push(await trial.column(storage, inputLengths[i] ?? inputLengths[0]!, offsetOf(), [], strideOf(storage, 0)));
  }
  const storage = kernel.outputs[0]!;
  const out = await trial.column(storage, outputLength, storage === 'bit' ? 32 : offsetOf(), [], strideOf(storage, 2));
  const itemAt = (index: number, position: number): number =>
    mix(
      inputs.map((input) => input.get(position)),
      index,
      position,
    );
  return { inputs, outputs: [out], out, itemAt };
}

export function stepAt(
  fold: Fold,
  itemAt: (index: number, position: number) => number,
  line: Line,
  running: number,
  i: number,
) {
  const position = line.first + i * line.step;
  const [begin, end] = line.present ?? [-1, Infinity];
  if (position < begin || position >= end) return running;
  return fold.step(running, itemAt(line.present ? position - begin : i, position));
}

export function drawWindow(trial: Trial, length: number, most: number): Window {
  const dilation = trial.chance(0.7) ? 1 : trial.size(length / 4);
  const size = trial.chance(0.3) ? 3 : trial.size(Math.min(most, (2 * length) / dilation));
  const stride = trial.chance(0.6) ? 1 : trial.size(2 * size);
  const span = dilation * (size - 1) + 1;
  const before = trial.chance(0.3) ? 0 : trial.below(1.2 * span);
  const after = Math.max(trial.chance(0.5) ? 0 : trial.below(span + 2), span - length - before);
  const slack = before + after - span;
  return { size, stride, dilation, before, results: Math.floor((length + slack) / stride) + 1, slack };
}

/** Calls `visit` with the index of each item of a window that exists. */
export function forEachInWindow(window: Window, result: number, length: number, visit: (index: number) => void): void {
  for (let k = 0, at = result * window.stride - window.before; k < window.size; k++, at += window.dilation) {
    if (at >= 0 && at < length) visit(at);
  }
}

/** A line's positions in the order of a scan, each with whether it is in the segment. */
export function* placesOf(
  { first, step, count, present = [0, Infinity] }: Line,
  reverse: boolean,
): Generator<[number, boolean]> {
  for (let k = 0; k < count; k++) {
    const at = first + (reverse ? count - 1 - k : k) * step;
    yield [at, at >= present[0] && at < present[1]];
  }
}

/** A window that slides over a plane. */
export function drawDenseWindow(trial: Trial, length: number, size: number): Window {
  const before = trial.below(size + 2);
  const slack = Math.max(before + trial.below(size + 2) - size, -length);
  return { size, stride: 1, dilation: 1, before, results: length + slack + 1, slack };
}
