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

export function rowNorms(x: Items, width: number, out: Items): void {
  for (let start = 0, row = 0; start < x.length; start += width, row++) {
    let squares = 0;
    for (let i = start; i < start + width; i++) squares += x[i]! * x[i]!;
    out[row] = Math.sqrt(squares);
  }
}

export function allAgree(x: Items, threshold: number): boolean {
  const first = x[0]! > threshold;
  for (let i = 1; i < x.length; i++) if (x[i]! > threshold !== first) return false;
  return true;
}

export function stridedMax(x: Items, window: number, stride: number, out: Items): void {
  for (let start = 0, k = 0; start + window <= x.length; start += stride, k++) {
    let top = x[start]!;
    for (let i = start + 1; i < start + window; i++) if (x[i]! > top) top = x[i]!;
    out[k] = top;
  }
}

export function imageMax(x: Items, shape: [number, number, number], window: number, stride: number, out: Items): void {
  const [height, width, channels] = shape;
  for (let top = 0, k = 0; top + window <= height; top += stride) {
    for (let left = 0; left + window <= width; left += stride) {
      for (let channel = 0; channel < channels; channel++) {
        let best = 0;
        for (let row = top; row < top + window; row++) {
          for (let column = left; column < left + window; column++) {
            best = Math.max(best, x[(row * width + column) * channels + channel]!);
          }
        }
        out[k++] = best;
      }
    }
  }
}

export function groupSums(x: Items, groups: Uint32Array, groupCount: number, out: Uint32Array): void {
  const sums = new Float64Array(groupCount);
  for (let i = 0; i < x.length; i++) sums[groups[i]!]! += x[i]!;
  out.set(sums);
}

export function groupScan(x: Items, groups: Uint32Array, groupCount: number, out: Items): void {
  const sums = new Float64Array(groupCount);
  for (let i = 0; i < x.length; i++) out[i] = sums[groups[i]!]! += x[i]!;
}

export function groupShift(x: Items, groups: Uint32Array, groupCount: number, out: Items): void {
  const last = new Float64Array(groupCount);
  for (let i = 0; i < x.length; i++) {
    out[i] = last[groups[i]!]!;
    last[groups[i]!] = x[i]!;
  }
}

/** Of items in [0, 1). */
export function histogram(x: Items, bins: number, out: Uint32Array): void {
  out.fill(0, 0, bins);
  for (let i = 0; i < x.length; i++) out[Math.floor(x[i]! * bins)]!++;
}

export function gather(x: Items, indices: Uint32Array, out: Items): void {
  for (let i = 0; i < indices.length; i++) out[i] = x[indices[i]!]!;
}
