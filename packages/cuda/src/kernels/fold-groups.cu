// Folds unsorted items into a table with a state for each group. A block is one warp, with a stretch of the items and a
// table of its own, which becomes one row of the outputs. It takes 32 neighbours at a time, and those of one group are
// combined in lane order, so the items of a group stay in order and timing decides nothing.
//
// Needs `peers.cu`, and an operator that finishes as its state. From the planner: ITEMS; BITS, enough for the count of
// groups; and CHAIN, which is how many combines a slot takes before it is moved to the outputs, or 0 for any number.

struct alignas(8) Job {
  u32* strays;
  u32 length, groups, stretch;
};

// A slot's byte counts its combines, and has this bit set once the outputs hold an earlier part of its group.
constexpr u32 MOVED = 128;

UPSWEEP_INLINE u32 groupOf(const Item& item) {
  u32 group;
#define KEEP_LAST(name, T, access) group = u32(item.name);
  INPUTS(KEEP_LAST)
  return group;
}

// The inclusive scan among `peers`, for all sets of peers at once. It has as many rounds as the largest set needs.
UPSWEEP_INLINE State scanPeers(const Operator& op, State state, u32 peers) {
  for (int source = 31 - __clz(peers & lanesBelow()); warpAny(source >= 0);) {
    const State left = warpRead(state, source & 31);
    const int further = warpRead(source, source & 31);
    if (source >= 0) state = op.combine(left, state), source = further;
  }
  return state;
}

struct Table {
  const Operator& op;
  const Outputs row;
  State* const states;
  u8* const combines;

  // Moves a slot's state to the outputs, after what they hold of it.
  UPSWEEP_INLINE void move(u32 group, State state) const {
    if (CHAIN > 0 && combines[group] >= MOVED) {
      Result earlier;
#define READ_BACK(name, T, access) earlier.name = row.name.get(group);
      OUTPUTS(READ_BACK)
      state = op.combine(bitCast<State>(earlier), state);
    }
    row.put(group, op.finish(state));
  }

  UPSWEEP_INLINE void add(u32 group, const State& later) const {
    State state = op.combine(states[group], later);
    if (CHAIN > 0) {
      u32 count = combines[group] + 1;
      if (count % MOVED == CHAIN) move(group, state), state = op.identity(), count = MOVED;
      combines[group] = count;
    }
    states[group] = state;
  }
};

KERNEL(foldGroups) {
  const Job& job = args.job;
  State* const states = reinterpret_cast<State*>(dynamicShared());
  const Outputs row = args.outputs.from(u64(blockIdx.x) * job.groups);
  const Table table = {args.op, row, states, reinterpret_cast<u8*>(states + job.groups)};
  for (u32 group = threadIdx.x; group < job.groups; group += 32) {
    states[group] = args.op.identity();
    if (CHAIN > 0) table.combines[group] = 0;
  }
  __syncwarp();

  constexpr int BATCH = 32 * ITEMS;
  const i64 begin = i64(blockIdx.x) * job.stretch, end = lesser<i64>(begin + job.stretch, args.active(job.length));
  const u32 lanesAbove = ~1u << threadIdx.x, everyone = warpBallot(true);
  Faults strays = {job.strays};
#pragma unroll 1
  for (i64 first = begin; first < end; first += BATCH) {
    if (AHEAD > 0 && threadIdx.x == 0) args.inputs.prefetch(first + AHEAD * BATCH, BATCH, end);
    const Inputs own = args.inputs.from(first + threadIdx.x);
    withRange(0, end - first, BATCH, [&](auto range) {
      Item items[ITEMS] = {};
#pragma unroll
      for (int i = 0; i < ITEMS; i++) {
        if (range.has(32 * i + threadIdx.x)) items[i] = own.get(32 * i);
      }
#pragma unroll
      for (int i = 0; i < ITEMS; i++) {
        const u32 position = u32(first) + 32 * i + threadIdx.x;
        const u32 group = range.has(32 * i + threadIdx.x) ? groupOf(items[i]) : NO_INDEX;
        const bool counts = group < job.groups;
        if (!counts && group != NO_INDEX) strays.note(NO_INDEX - position);
        const u32 peers = peersOf<BITS>(lesser(group, job.groups), everyone);
        const State state = scanPeers(args.op, lift(args.op, items[i], position, position), peers);
        if (counts && (peers & lanesAbove) == 0) table.add(group, state);
        __syncwarp();
      }
    });
  }
  for (u32 group = threadIdx.x; group < job.groups; group += 32) table.move(group, states[group]);
}
