// A scan of neighbouring items: flat data, or, if `SEGMENTED`, rows or `RAGGED` segments.
// Each thread takes `ITEMS` neighbours. An odd count keeps the lanes of a warp in different banks.
//
// Needs `chain.cu`, `segments.cu` and `steady.cu`. From the planner: AHEAD, SEGMENTED, RAGGED.

struct alignas(8) Job {
  Segments segments;
  u32 items, length;
};

// What a thread knows of its items, numbered as they lie in memory.
struct Places {
  Between present;
  // Bit `i` is set if item `i` starts a segment, up to the first item of the next thread.
  u32 heads;
  u32 firstIndex;

  UPSWEEP_INLINE bool restartsAt(int i) const { return SEGMENTED && (heads >> (i + REVERSE) & 1); }
  UPSWEEP_INLINE bool restarts() const { return SEGMENTED && (heads >> REVERSE & ALL_LANES >> (32 - ITEMS)); }
  UPSWEEP_INLINE u32 indexOf(int i) const {
    const u32 passed = SEGMENTED ? heads << (31 - i) : 0;
    return passed ? __clz(passed) : firstIndex + i;
  }

  UPSWEEP_INLINE Places whole() const { return {{0, ITEMS}, heads, firstIndex}; }
  UPSWEEP_INLINE Places unbroken() const { return {{0, ITEMS}, 0, firstIndex}; }
};

UPSWEEP_INLINE Places placesOf(const Job& job, i64 warpStart, int laneStart, u32 items) {
  const i64 first = warpStart + laneStart;
  const u32 near = RAGGED ? job.segments.findTogether(lesser<i64>(warpStart, items)) : 0;
  Places places = {{0, int(clamp<i64>(items - first, 0, ITEMS))}, 0, u32(first)};
  if (!SEGMENTED || first >= items) return places;
#if RAGGED
  const Segments& segments = job.segments;
  const u32* const offsets = segments.offsets;
  u32 segment = segments.advance(first, near);
  places.present = between(offsets[0] - first, lesser(offsets[segments.count], items) - first, ITEMS);
  places.firstIndex = first - offsets[segment];
  places.heads = places.firstIndex == 0 && (segment > 0 || first == 0);
  for (u32 previous = 0; segment + 1 < segments.count;) {
    const u32 next = offsets[segment + 1], at = next - first;
    if (at <= previous || at > ITEMS) break;
    places.heads |= 1u << at;
    segment = segments.advance(next, segment + 1);
    previous = at;
  }
#else
  places.firstIndex = u32(first) % job.length;
  u32 at = places.firstIndex == 0 ? 0 : job.length - places.firstIndex;
  for (; at <= ITEMS; at += job.length) places.heads |= 1u << at;
#endif
  return places;
}

#if SEGMENTED
using ChainOperator = Segmented<Steady>;
using Carry = ChainOperator::State;
UPSWEEP_INLINE Carry carryOf(const State& open, const Places& places) { return {open, places.restarts()}; }
UPSWEEP_INLINE State stateOf(const Carry& carry) { return carry.open; }
#else
using ChainOperator = Steady;
using Carry = State;
UPSWEEP_INLINE Carry carryOf(const State& open, const Places&) { return open; }
UPSWEEP_INLINE State stateOf(const Carry& carry) { return carry; }
#endif

struct Notes {
  Carry total;
  Places places;
  LastChanges last;
  Waiting waiting;
};

struct Scan {
  const Arguments<Job>& args;
  u32 items, tiles;

  static UPSWEEP_INLINE int laneStart() { return mirror(laneNumber(), 32) * ITEMS; }
  UPSWEEP_INLINE i64 warpStart(u32 tile) const {
    return i64(mirror(tile, tiles)) * TILE + mirror(warpNumber(), WORKERS) * WARP_ITEMS;
  }
  UPSWEEP_INLINE int warpCount(i64 first) const { return clamp<i64>(items - first, 0, WARP_ITEMS); }

  UPSWEEP_INLINE Inputs stagedInputs(u32 tile, char* slot) const {
    return args.inputs.from(warpStart(tile)).stagedAt(slot, WARP_ITEMS).from(laneStart());
  }

  UPSWEEP_INLINE State liftAt(u32 tile, const Places& places, int i, const Item& item) const {
    return lift(args.op, item, places.indexOf(i), u32(warpStart(tile)) + laneStart() + i);
  }

  // Calls `body(places, last)`, with constants where a warp's items are all there, in one line, and of consequence.
  template <class Body> static UPSWEEP_INLINE void withCase(const Places& places, const LastChanges& last, Body body) {
    const bool whole = !LONG_OPERATOR && warpAll(places.present.hasAll(0, ITEMS));
    const int final = mirror(ITEMS - 1, ITEMS);
    constexpr bool ALWAYS_PLAIN = !SEGMENTED && (GAPLESS || CLUSTERS == 0);
    if (!whole) body(places, last);
    else if (ALWAYS_PLAIN || warpAll(!places.restarts() && last.areAll(final))) body(places.unbroken(), LastChanges::all(final));
    else body(places.whole(), last);
  }

  UPSWEEP_INLINE void fetch(u32 tile, char* slot) const {
    const i64 first = warpStart(tile);
    args.inputs.from(first).fetch(slot, WARP_ITEMS, warpCount(first), laneNumber(), 32);
    if (laneNumber() == 0) args.inputs.prefetch(first + (REVERSE ? -AHEAD : AHEAD), WARP_ITEMS, items);
  }

  UPSWEEP_INLINE Notes survey(u32 tile, char* slot) const {
    const Operator& op = args.op;
    const Places places = placesOf(args.job, warpStart(tile), laneStart(), items);
    const Inputs inputs = stagedInputs(tile, slot);
    const auto stateAt = [&](int i) {
      return places.present.has(i) ? liftAt(tile, places, i, inputs.get(i)) : op.identity();
    };
    awaitSlot();
    Waiting waiting;
    Item own[ITEMS];
#pragma unroll
    for (int i = 0; i < ITEMS; i++) own[i] = waiting.keep(i, inputs.get(i));
    State total = op.identity();
    withCase(places, LastChanges::all(mirror(ITEMS - 1, ITEMS)), [&](const Places& known, const LastChanges&) {
#pragma unroll
      for (int step = 0; step < ITEMS; step++) {
        const int i = mirror(step, ITEMS);
        if (known.restartsAt(i)) total = op.identity();
        if (known.present.has(i)) total = op.append(total, liftAt(tile, places, i, own[i]));
      }
    });
    return {carryOf(total, places), places, LastChanges::find(op, places.restarts(), stateAt), waiting};
  }

  // The results take the place of the inputs in the slot, and leave from there in whole chunks.
  UPSWEEP_INLINE void emit(u32 tile, char* slot, const Notes& notes, const Ends<Carry>& ends) const {
    const Operator& op = args.op;
    const Places& places = notes.places;
    const i64 first = warpStart(tile);
    const int count = clamp<i64>(items - first - laneStart(), 0, ITEMS + 1);
    const Inputs inputs = stagedInputs(tile, slot);
    const Outputs outputs = args.outputs.from(first);
    const Outputs staged = outputs.stagedAt(slot, WARP_ITEMS).from(laneStart());

    Item own[ITEMS];
#pragma unroll
    for (int i = 0; i < ITEMS; i++) own[i] = notes.waiting.get(i, inputs, i);
    __syncwarp();

    Faults faults = {args.status};
    withCase(places, notes.last, [&](const Places& known, const LastChanges& last) {
      Walk walk(op, {stateOf(ends.before), stateOf(ends.after)}, stateOf(notes.total), known.restarts(), last);
#pragma unroll
      for (int step = 0; step < ITEMS; step++) {
        const int i = mirror(step, ITEMS);
        const bool present = known.present.has(i);
        const auto write = [&] { staged.put(i, faults.check(op.finish(walk.prefix, 0), present || i < count)); };
        if (known.restartsAt(i)) walk.restart();
        if (EXCLUSIVE) write();
        if (present) walk.add(i, liftAt(tile, places, i, own[i]));
        if (!EXCLUSIVE) write();
      }
      const u32 finalOfAll = REVERSE ? first + laneStart() == 0 : u32(u64(1) << count >> 1);
      faults.note(walk.fault(places.heads >> !REVERSE | finalOfAll));
    });
    __syncwarp();
    outputs.flush(slot, WARP_ITEMS, warpCount(first), laneNumber(), 32);
  }
};

KERNEL(scanRows) {
  const u32 items = args.active(args.job.items), tiles = countTiles(items);
  const Steady steady = {args.op};
  const ChainOperator& carries = ChainOperator{steady};
  runChain(TileTree<ChainOperator>{carries, args.board, tiles, 0}, Scan{args, items, tiles}, args.counters);
}
