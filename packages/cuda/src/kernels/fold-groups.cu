// Folds unsorted items into a table with a state for each group. A block is one warp, with a stretch of the items and a
// table of its own, which becomes one row of the outputs. It takes 32 neighbours at a time, and those of one group are
// combined in lane order, so the items of a group stay in order and timing decides nothing.
//
// Needs `peers.cu`, and an operator that finishes as its state. From the planner: ITEMS, of which ROWS are scanned
// together; BITS, enough for the count of groups; and CHAIN, which is how many combines a slot takes before it is moved
// to the outputs, or 0 for any number.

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

// An item among the 32 of its row. `source` is the lane of the nearest earlier peer that `state` lacks, or -1.
struct Member {
  State state;
  u32 group;
  int source;
  bool isLast;
};

// The inclusive scan among the peers of each row, by pointer jumping. It has as many rounds as the largest set needs.
UPSWEEP_INLINE void scanPeers(const Operator& op, Member (&rows)[ROWS]) {
  for (;;) {
    int allSources = -1;
#pragma unroll
    for (const Member& member : rows) allSources &= member.source;
    if (warpAll(allSources < 0)) return;
#pragma unroll
    for (Member& member : rows) {
      const State left = warpRead(member.state, member.source & 31);
      const int further = warpRead(member.source, member.source & 31);
      if (member.source >= 0) member.state = op.combine(left, member.state), member.source = further;
    }
  }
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
    const Inputs own = args.inputs.from(first + threadIdx.x);
    withRange(0, end - first, BATCH, [&](auto range) {
      Item items[ITEMS] = {};
#pragma unroll
      for (int i = 0; i < ITEMS; i++) {
        if (range.has(32 * i + threadIdx.x)) items[i] = own.get(32 * i);
      }
#pragma unroll
      for (int firstRow = 0; firstRow < ITEMS; firstRow += ROWS) {
        Member rows[ROWS];
#pragma unroll
        for (int row = 0; row < ROWS; row++) {
          const Item& item = items[firstRow + row];
          const u32 at = 32 * (firstRow + row) + threadIdx.x, position = u32(first) + at;
          const u32 group = range.has(at) ? groupOf(item) : NO_INDEX;
          if (group >= job.groups && group != NO_INDEX) strays.note(NO_INDEX - position);
          const u32 peers = peersOf<BITS>(lesser(group, job.groups), everyone);
          const int source = 31 - __clz(peers & lanesBelow());
          rows[row] = {lift(args.op, item, position, position), group, source, (peers & lanesAbove) == 0};
        }
        scanPeers(args.op, rows);
#pragma unroll
        for (const Member& member : rows) {
          if (member.isLast && member.group < job.groups) table.add(member.group, member.state);
          __syncwarp();
        }
      }
    });
  }
  for (u32 group = threadIdx.x; group < job.groups; group += 32) table.move(group, states[group]);
}
