// The lanes of a subgroup, on a device that has them. Subgroups are not tied to the local index, so threads are
// numbered subgroup by subgroup, and work is shared out by those numbers alone.
// Needs: number-given.wgsl or number-claimed.wgsl, THREADS, MIN_LANES, MAX_LANES.

var<private> thread: u32;
var<private> lane: u32;
var<private> lane_count: u32;

fn number_threads(invocation: Invocation) {
  lane = invocation.id;
  lane_count = invocation.size;
  thread = (subgroup_number(invocation) * lanes() + lane) % THREADS;
}

fn lanes() -> u32 { return select(lane_count, MIN_LANES, MIN_LANES == MAX_LANES); }
fn ballot(vote: bool) -> vec4u { return subgroupBallot(vote); }
fn shuffle_word(word: u32, source: u32) -> u32 { return subgroupShuffle(word, source); }
