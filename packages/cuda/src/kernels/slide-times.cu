// Windows over time. A thread takes `ITEMS` neighbouring results. Their windows mostly share a middle, which comes from a
// tree of totals, and each adds the few items before and after that. So nothing is subtracted, and a step costs at
// most a walk of the tree, whatever the window and the bursts.
//
// A block keeps two stretches in shared memory, first of times and then of items: the far one where its windows begin,
// and the near one where they end. Whatever lies beyond those is read where it is.
//
// Needs `item-tree.cu`, and the operator's `clock`. From the planner: ITEMS, CAPACITY, CAPACITY_BITS, MAX_SPREAD, HOLDS_OWN_TIME, LINES.

using Stored = Operator::StoredTime;
using Time = decltype(Operator::Reading::time);

struct alignas(8) Job {
  ItemTree tree;
  Column<Stored> times;
  // If there are `LINES`, each item's segment.
  const u32 *lineBegins, *lineEnds;
  // For each tile and one more: where the window of its first result begins.
  u32* splits;
  u32 length, first, results, level, reachLow, reachHigh;
};

constexpr int TILE = THREADS * ITEMS;

UPSWEEP_INLINE Operator::Reading readTime(const Arguments<Job>& args, Stored stored) {
  return args.op.clock(stored, joinWords(args.job.reachLow, args.job.reachHigh));
}

// The first place from `low` to `high` that fails, given that none passes after it. `high` itself is not tried.
// The whole warp calls it.
template <class Passes> UPSWEEP_INLINE u32 bisect(u32 low, u32 high, Passes passes) {
  inStep([&] { return low < high; }, [&] {
    const u32 middle = low + (high - low) / 2;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  });
  return low;
}

// Columns from the item `first` on.
template <class Columns> struct Shifted {
  Columns columns;
  u32 first;

  UPSWEEP_INLINE auto get(u32 at) const { return columns.get(at - first); }
};

// Columns with a copy of one stretch in shared memory.
template <class Columns> struct Cached {
  const Columns& global;
  Columns staged;
  u32 first, count;

  UPSWEEP_INLINE auto get(u32 at) const { return at - first < count ? staged.get(at - first) : global.get(at); }

  // Where to read the items from `low` to before `high`, with no test for each.
  UPSWEEP_INLINE Shifted<Columns> holding(u32 low, u32 high) const {
    const bool holds = low >= first && high - first <= count;
    return {holds ? staged : global, holds ? first : 0};
  }
};

// As `bisect`, for a test of times. The first `2 ** STEPS - 1` places take no branch, as far as they are cached.
template <int STEPS, class Passes>
UPSWEEP_INLINE u32 advance(const Cached<Column<Stored>>& times, u32 low, u32 high, Passes passes) {
  const u32 start = low - times.first;
  const u32 limit = low < lesser(high, times.first + times.count) && low >= times.first ? lesser(high - times.first, times.count) : 0;
  u32 place = start;
#pragma unroll
  for (u32 step = 1 << (STEPS - 1); step > 0; step /= 2) {
    const bool inside = limit > 0 && place + step <= limit;
    if (inside & passes(times.staged.get(inside ? place + step - 1 : 0))) place += step;
  }
  low = times.first + place;
  const bool found = place < limit && place - start < (1 << STEPS) - 1;
  const u32 near = low + LEAF;
  inStep([&] { return !found && low < high; }, [&] {
    const u32 probe = low < near ? low : low + (high - low) / 2;
    if (passes(times.get(probe))) low = probe + 1;
    else high = probe;
  });
  return low;
}

UPSWEEP_INLINE Cached<Column<Stored>> cache(const Column<Stored>& times, u32 first, u32 count, int number) {
  char* const slot = dynamicShared() + number * Column<Stored>::slotBytes(CAPACITY);
  if (count > 0) times.from(first).fetch(slot, count, threadIdx.x, THREADS);
  return {times, times.from(first).stagedAt(slot), first, count};
}

UPSWEEP_INLINE Cached<Inputs> cache(const Inputs& inputs, u32 first, u32 count, int number) {
  char* const slot = number == 0 ? dynamicShared() : Inputs::after(dynamicShared(), CAPACITY);
  inputs.from(first).fetch(slot, CAPACITY, count, threadIdx.x, THREADS);
  return {inputs, inputs.from(first).stagedAt(slot, CAPACITY), first, count};
}

UPSWEEP_INLINE void awaitCaches() {
  groupCopies();
  awaitCopies<0>();
  __syncthreads();
}

template <class T> UPSWEEP_INLINE void rotate(T (&values)[ITEMS]) {
  const T first = values[0];
#pragma unroll
  for (int i = 1; i < ITEMS; i++) values[i - 1] = values[i];
  values[ITEMS - 1] = first;
}

KERNEL(growTree) { args.job.tree.grow(args.op, args.inputs, args.job.level); }

KERNEL(splitTimes) {
  const Job& job = args.job;
  const u32 tile = lesser(blockIdx.x * THREADS + threadIdx.x, (job.results - 1) / TILE + 1);
  const u32 results = greater(args.active(job.results), 1u), own = job.first + lesser<u64>(u64(tile) * TILE, results - 1);
  const Time earliest = readTime(args, job.times.get(own)).earliest;
  job.splits[tile] = bisect(LINES ? lesser(job.lineBegins[own], own) : 0, own,
                            [&](u32 at) { return readTime(args, job.times.get(at)).time < earliest; });
}

KERNEL(slideTimes) {
  const Job& job = args.job;
  const Operator op = args.op;
  const u32 done = blockIdx.x * TILE, results = args.active(job.results);
  if (done >= results) return;
  const u32 count = lesser<u32>(results - done, TILE), start = job.first + done;
  const u32 nearFirst = start - lesser<u32>(start, LEAF), nearCount = lesser<u32>(job.length - nearFirst, TILE + 2 * LEAF);
  const auto nearTimes = cache(job.times, nearFirst, nearCount, 0);
  const u32 farFirst = job.splits[blockIdx.x], farLast = greater(job.splits[blockIdx.x + 1], farFirst);
  const u32 farCount = lesser<u64>(lesser<u64>(u64(farLast) + LEAF + 1, job.length) - farFirst, CAPACITY);
  const auto farTimes = cache(job.times, farFirst, farCount, 1);
  if (threadIdx.x == 0) args.inputs.prefetch(nearFirst, nearCount, job.length);
  job.tree.prefetch(nearFirst, nearCount);
  awaitCaches();

  // Neither edge ever falls or leaves the items, even among times that do. Spare places repeat the last result.
  u32 begins[ITEMS], ends[ITEMS];
#pragma unroll
  for (int i = 0; i < ITEMS; i++) {
    const u32 own = start + lesser<u32>(threadIdx.x * ITEMS + i, count - 1);
    const auto now = readTime(args, nearTimes.staged.get(own - nearFirst));
    const auto isTooEarly = [&](Stored stored) { return readTime(args, stored).time < now.earliest; };
    const auto isHeld = [&](Stored stored) {
      const Time time = readTime(args, stored).time;
      return HOLDS_OWN_TIME ? time <= now.time : time < now.time;
    };
    const u32 lineBegin = LINES ? lesser(job.lineBegins[own], own) : 0;
    const u32 lineEnd = LINES ? lesser(job.lineEnds[own], job.length) : job.length;
    begins[i] = i == 0 ? advance<CAPACITY_BITS>(farTimes, greater(farFirst, lineBegin), lesser(farLast, own), isTooEarly)
                       : advance<3>(farTimes, greater(begins[i - 1], lineBegin), lesser(farLast, own), isTooEarly);
    const u32 least = i == 0 ? begins[0] : greater(begins[i], ends[i - 1]);
    if (HOLDS_OWN_TIME) ends[i] = advance<2>(nearTimes, greater(least, lesser(own + 1, lineEnd)), lineEnd, isHeld);
    else ends[i] = advance<2>(nearTimes, own > least && isHeld(nearTimes.get(own - 1)) ? own : least, own, isHeld);
  }
  __syncthreads();

  // A walk of the tree reads up to a leaf of items inside each edge.
  const auto near = cache(args.inputs, nearFirst, nearCount, 0).holding(ends[0] - lesser<u32>(ends[0], LEAF - 1), ends[ITEMS - 1]);
  const auto far = cache(args.inputs, farFirst, farCount, 1).holding(begins[0], lesser<u64>(u64(begins[ITEMS - 1]) + LEAF, job.length));
  const auto nearAt = [&](u32 at) { return lift(op, near.get(at), at, at); };
  const auto farAt = [&](u32 at) { return lift(op, far.get(at), at, at); };
  awaitCaches();

  // Windows that share no middle, or that a burst has pulled far apart, are folded one by one. The loop rotates the
  // arrays, which keeps them in registers and the walk of the tree in one place.
  const u32 spread = greater(begins[ITEMS - 1] - begins[0], ends[ITEMS - 1] - ends[0]);
  const bool share = begins[ITEMS - 1] <= ends[0] && spread <= MAX_SPREAD;
  State windows[ITEMS] = {};
#pragma unroll 1
  for (int left = warpAll(share) ? 1 : ITEMS; left > 0; left--) {
    const u32 begin = !share ? begins[0] : left == 1 ? begins[ITEMS - 1] : ends[0];
    const State folded = job.tree.fold(op, begin, ends[0], farAt, nearAt);
    rotate(windows);
    windows[ITEMS - 1] = folded;
    if (!share) rotate(begins), rotate(ends);
  }

  State suffix = windows[ITEMS - 1], prefix = op.identity();
  u32 from = begins[ITEMS - 1], to = ends[0];
#pragma unroll
  for (int i = ITEMS - 2; i >= 0; i--) {
    inStep([&] { return share && from > begins[i]; }, [&] { suffix = op.prepend(farAt(--from), suffix); });
    if (share) windows[i] = suffix;
  }
#pragma unroll
  for (int i = 1; i < ITEMS; i++) {
    inStep([&] { return share && to < ends[i]; }, [&] { prefix = op.append(prefix, nearAt(to++)); });
    windows[i] = op.combine(windows[i], prefix);
  }
  __syncthreads();

  Faults faults = {args.status};
  const Outputs outputs = args.outputs.from(done), staged = outputs.stagedAt(dynamicShared(), TILE);
#pragma unroll
  for (int i = 0; i < ITEMS; i++) {
    staged.put(threadIdx.x * ITEMS + i, faults.check(op.finish(windows[i], ends[i] - begins[i])));
  }
  __syncthreads();
  outputs.flush(dynamicShared(), TILE, count, threadIdx.x, THREADS);
}
