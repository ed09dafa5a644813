// The lanes of a subgroup, on a device that has them.

struct Invocation {
  @builtin(local_invocation_index) local: u32,
  @builtin(subgroup_invocation_id) id: u32,
  @builtin(subgroup_size) size: u32,
}

var<workgroup> numbered: atomic<u32>;
var<private> thread: u32;
var<private> lane: u32;
var<private> lane_count: u32;

// Subgroups are not tied to the local index, so each claims a run of thread numbers. Work is shared out by these
// numbers alone, and no result depends on who got which.
fn begin(invocation: Invocation) -> u32 {
  lane = invocation.id;
  lane_count = invocation.size;
  var first = 0u;
  if lane == 0u { first = atomicAdd(&numbered, lanes()); }
  // The remainder tells the compiler the range, which spares it bounds checks.
  thread = (subgroupBroadcastFirst(first) + lane) % THREADS;
  return thread;
}

fn lanes() -> u32 { return select(lane_count, MIN_LANES, MIN_LANES == MAX_LANES); }
fn ballot(vote: bool) -> vec4u { return subgroupBallot(vote); }
fn shuffle_word(word: u32, source: u32) -> u32 { return subgroupShuffle(word, source); }
