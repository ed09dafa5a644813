// The arithmetic of windows.
import type { Window } from './plan';

/** The places from a window's first item to its last. */
export function spanOf({ size, dilation }: Pick<Window, 'size' | 'dilation'>): number {
  return (size - 1) * dilation + 1;
}

/** The places from the start of the first window to that of the last: how many windows a stride of 1 would give. */
export function startsOf({ results, stride }: Pick<Window, 'results' | 'stride'>): number {
  return (results - 1) * stride + 1;
}

/** How many windows a line of `length` items has. */
export function countWindows({ slack, stride }: Pick<Window, 'slack' | 'stride'>, length: number): number {
  return Math.max(Math.floor((length + slack) / stride) + 1, 0);
}

/** The most items of a line of `length` that one window holds. */
export function mostItems({ size, dilation }: Pick<Window, 'size' | 'dilation'>, length: number): number {
  return Math.min(size, Math.ceil(length / dilation));
}

/** The one window that makes a pool of a reduce. */
export function wholeLine(length: number): Window {
  return { size: length, stride: 1, dilation: 1, before: 0, results: 1, slack: 0 };
}

/** The range of a line of `length` items that `count` windows read, from number `first` on. */
export function itemsUnder(
  window: Omit<Window, 'slack' | 'results'>,
  length: number,
  first: number,
  count: number,
): [begin: number, end: number] {
  const start = first * window.stride - window.before;
  const inLine = (place: number): number => Math.min(Math.max(place, 0), length);
  return [inLine(start), inLine(start + (count - 1) * window.stride + spanOf(window))];
}

/**
 * The same windows without the leading and trailing items that are padding in all of them, so that a huge window on
 * little data is cheap. They start within `starts` places.
 */
export function trimWindow<Windows extends Omit<Window, 'slack'>>(
  window: Windows,
  length: number,
  starts = Math.max(startsOf(window), 1),
): Windows {
  const { size, dilation } = window;
  const dropped = Math.min(Math.max(Math.floor((window.before - starts + 1) / dilation), 0), size - 1);
  const before = window.before - dropped * dilation;
  return { ...window, before, size: Math.max(Math.min(size - dropped, Math.ceil((length + before) / dilation)), 1) };
}

/**
 * Windows that are `period` results apart lie on one strand of every `dilation`th item, where they start `step` items
 * apart. Any two that are closer share no item.
 */
export function strandsOf({ stride, dilation }: Pick<Window, 'stride' | 'dilation'>): { step: number; period: number } {
  let [divisor, rest] = [stride, dilation];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  return { step: stride / divisor, period: dilation / divisor };
}
