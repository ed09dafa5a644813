// Without subgroups each thread is a subgroup of one, which needs no barrier and so holds in divergent code too.

struct Invocation {
  @builtin(local_invocation_index) local_invocation_index: u32,
}

var<private> thread: u32;
// No constant, of which naga would work out `lane - 1u` and refuse it.
var<private> lane: u32;

fn number_threads(invocation: Invocation) { thread = invocation.local_invocation_index; }

fn lanes() -> u32 { return 1u; }
fn ballot(vote: bool) -> vec4u { return vec4u(u32(vote), 0u, 0u, 0u); }
fn shuffle_word(word: u32, source: u32) -> u32 { return word; }
