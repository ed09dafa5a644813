// The plain loops that a JS programmer would write. They take typed arrays of numbers or of bigints alike.

/** Any typed array. The loops start from an item, never from a literal, so that bigints pass through them too. */
export interface Items {
  readonly length: number;
  [index: number]: number;
}

export function sum(x: Items): number {
  let total = x[0] ?? 0;
  for (let i = 1; i < x.length; i++) total += x[i]!;
  return total;
}

export function max(x: Items): number {
  let top = x[0]!;
  for (let i = 1; i < x.length; i++) if (x[i]! > top) top = x[i]!;
  return top;
}

export function scan(x: Items, out: Items): void {
  if (x.length === 0) return;
  let total = (out[0] = x[0]!);
  for (let i = 1; i < x.length; i++) out[i] = total += x[i]!;
}

export function count(x: Items, threshold: number): number {
  let passed = 0;
  for (let i = 0; i < x.length; i++) if (x[i]! > threshold) passed++;
  return passed;
}

export function compact(x: Items, threshold: number, out: Items): number {
  let passed = 0;
  for (let i = 0; i < x.length; i++) if (x[i]! > threshold) out[passed++] = x[i]!;
  return passed;
}

/** The maximum of the window that ends at each item, from a queue of falling candidates. NaN beats all. */
export function rollingMax(x: Items, window: number, out: Items): void {
  const mask = 2 ** Math.ceil(Math.log2(window + 1)) - 1;
  const queue = new Uint32Array(mask + 1);
  for (let i = 0, head = 0, tail = 0; i < x.length; i++) {
    const value = x[i]!;
    while (tail > head && (x[queue[(tail - 1) & mask]!]! <= value || value !== value)) tail--;
    queue[tail++ & mask] = i;
    if (queue[head & mask]! <= i - window) head++;
    out[i] = x[queue[head & mask]!]!;
  }
}

/** Adds and subtracts as the window moves, which is fast and drifts. */
export function rollingSum(x: Items, window: number, out: Items): void {
  for (let i = 0, total = 0; i < x.length; i++) out[i] = total += x[i]! - (i < window ? 0 : x[i - window]!);
}

/** Skips NaN, and drifts as `rollingSum` does. */
export function rollingStd(x: Items, window: number, out: Items): void {
  for (let i = 0, present = 0, total = 0, squares = 0; i < x.length; i++) {
    const entering = x[i]!;
    const leaving = i < window ? NaN : x[i - window]!;
    if (entering === entering) {
      present++;
      total += entering;
      squares += entering * entering;
    }
    if (leaving === leaving) {
      present--;
      total -= leaving;
      squares -= leaving * leaving;
    }
    out[i] = Math.sqrt((squares - (total * total) / present) / (present - 1));
  }
}

export function ema(x: Items, alpha: number, out: Items): void {
  for (let i = 0, level = x[0]!; i < x.length; i++) out[i] = level += alpha * (x[i]! - level);
}

export function segmentSums(x: Items, offsets: Uint32Array, out: Items): void {
  for (let segment = 0; segment + 1 < offsets.length; segment++) {
    let total = 0;
    for (let i = offsets[segment]!, end = offsets[segment + 1]!; i < end; i++) total += x[i]!;
    out[segment] = total;
  }
}
