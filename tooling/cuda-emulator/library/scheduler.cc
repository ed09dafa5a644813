// Runs a grid, one thread at a time. Each warp runs as far ahead as its barriers allow, and every other block takes
// its warps and lanes backwards, so that a missing barrier shows as a wrong result.
#include <algorithm>
#include <chrono>
#include <cstring>
#include <utility>

#include "fibers.h"

uint3 threadIdx, blockIdx;
dim3 blockDim, gridDim;

namespace emulator {
namespace {

// How often a warp that spins is run before the next one has its turn.
constexpr int kRoundsPerTurn = 32;

struct Thread {
  uint3 index;
  long long slept;
  unsigned clusterPhase;
  void* firstFrame;
};

// Each living lane is in one of the masks, or else at the block's barrier.
struct Warp {
  unsigned living, ready, atOperation, atActiveMask;
  Lane lanes[32];
};

struct Cluster {
  unsigned living, arrived, phase;
};

struct Block {
  uint3 index;
  bool backwards;
  unsigned living, atBarrier, votes, lastVotes;
  std::vector<Thread> threads;
  std::vector<Warp> warps;
  // Static, then dynamic shared memory, while another resident block is using the real thing.
  std::vector<char> saved;
};

void runThreads();

Fibers fibers(runThreads);
Launch* launch;
Outcome outcome;
std::vector<void*> arguments;
std::vector<Block> resident;
std::vector<Cluster> clusters;
long long deadline;
unsigned launches = 0;

// What is running.
Block* block;
Warp* warp;
Thread* thread;
unsigned lane;

unsigned slotOf(const Block* some) { return some - resident.data(); }
Cluster& cluster() { return clusters[slotOf(block) / clusterSize()]; }

uint3 coordinates(size_t flat, dim3 extent) {
  return {unsigned(flat % extent.x), unsigned(flat / extent.x % extent.y), unsigned(flat / extent.x / extent.y)};
}

std::string show(uint3 at) {
  return std::to_string(at.x) + (at.y || at.z ? "," + std::to_string(at.y) + "," + std::to_string(at.z) : "");
}

void fail(Status status, const std::string& reason) {
  outcome.status = status;
  outcome.reason = reason + ", in block " + show(blockIdx) + " of " + launch->kernel->name;
}

void runThreads() {
  for (;;) {
    thread->firstFrame = __builtin_frame_address(0);
    launch->kernel->run(arguments.data());
    warp->living &= ~(1u << lane);
    block->living--;
    cluster().living--;
    outcome.nanoseconds = std::max(outcome.nanoseconds, thread->slept);
    fibers.suspend();
  }
}

void runReadyLanes() {
  size_t first = (warp - block->warps.data()) * 32, firstFiber = slotOf(block) * block->threads.size() + first;
  for (unsigned left = std::exchange(warp->ready, 0); left && !outcome.status; left &= ~(1u << lane)) {
    lane = block->backwards ? 31 - __builtin_clz(left) : __builtin_ctz(left);
    thread = &block->threads[first + lane];
    threadIdx = thread->index;
    fibers.resume(firstFiber + lane);
  }
}

// The lanes of `waiting` that wait for the same thing as the first of them.
unsigned firstGroup(unsigned waiting, bool (*same)(const Lane&, const Lane&)) {
  const Lane& first = warp->lanes[__builtin_ctz(waiting)];
  unsigned group = 0;
  forEachBit(waiting, [&](unsigned index) { group |= unsigned(same(first, warp->lanes[index])) << index; });
  return group;
}

bool releaseOperations() {
  unsigned before = warp->atOperation;
  for (unsigned left = before, group; left; left &= ~group) {
    group = firstGroup(left, [](const Lane& a, const Lane& b) { return a.op == b.op && a.mask == b.mask; });
    if (group != (warp->lanes[__builtin_ctz(group)].mask & warp->living)) continue;
    resolve(warp->lanes, group);
    warp->atOperation &= ~group;
    warp->ready |= group;
  }
  return warp->atOperation != before;
}

// Lanes count as converged when they came by the same calls.
void releaseActiveMasks() {
  for (unsigned group; warp->atActiveMask; warp->atActiveMask &= ~group) {
    group = firstGroup(warp->atActiveMask, [](const Lane& a, const Lane& b) { return a.value == b.value; });
    forEachBit(group, [&](unsigned index) { warp->lanes[index].result = group; });
    warp->ready |= group;
  }
}

void runWarp() {
  for (int round = 0; round < kRoundsPerTurn && warp->ready && !outcome.status; round++) {
    runReadyLanes();
    if (releaseOperations()) continue;
    if (warp->ready && !warp->atActiveMask) return;
    if (!warp->ready) releaseActiveMasks();
  }
  releaseActiveMasks();
}

void failDeadlocked() {
  char text[160] = "";
  for (const Warp& stuck : block->warps) {
    if (!stuck.atOperation) continue;
    std::snprintf(text, sizeof text,
                  "a deadlock: lanes %08x of warp %d wait for the mask %08x, and %u threads at a barrier",
                  stuck.atOperation, int(&stuck - block->warps.data()),
                  stuck.lanes[__builtin_ctz(stuck.atOperation)].mask, block->atBarrier);
  }
  fail(kLaunchFailed, text);
}

// Gives each warp of the block one turn.
void runBlock() {
  blockIdx = block->index;
  size_t count = block->warps.size();
  bool busy = false;
  for (size_t index = 0; index < count; index++) {
    warp = &block->warps[block->backwards ? count - 1 - index : index];
    runWarp();
    busy |= warp->ready != 0;
  }
  if (outcome.status || !block->living) return;
  if (block->atBarrier == block->living) {
    block->atBarrier = 0;
    block->lastVotes = std::exchange(block->votes, 0);
    for (Warp& each : block->warps) each.ready = each.living;
  } else if (!busy) {
    return failDeadlocked();
  }
  if (nanoseconds() > deadline) fail(kTimeout, "no end in sight (is it waiting for a later block?)");
}

// With several resident blocks, each brings its shared memory in for its turn.
void runSwapped() {
  Range fixed = reachable.staticShared, dynamic = reachable.dynamicShared;
  reachable.neighbours.clear();
  for (Block* other = block - clusterRank(); other < block - clusterRank() + clusterSize(); other++) {
    if (other != block && other->living) reachable.neighbours.emplace_back(other->saved.data(), other->saved.size());
  }
  char* savedDynamic = block->saved.data() + block->saved.size() - dynamic.bytes;
  std::memcpy(fixed.data(), block->saved.data(), fixed.bytes);
  std::memcpy(dynamic.data(), savedDynamic, dynamic.bytes);
  runBlock();
  std::memcpy(block->saved.data(), fixed.data(), fixed.bytes);
  std::memcpy(savedDynamic, dynamic.data(), dynamic.bytes);
}

// `flat` counts blocks cluster by cluster.
void admit(Block& fresh, size_t flat) {
  dim3 grid = launch->grid, size = launch->cluster;
  uint3 outer = coordinates(flat / volume(size), dim3(grid.x / size.x, grid.y / size.y, grid.z / size.z));
  uint3 inner = coordinates(flat % volume(size), size);
  fresh.index = {outer.x * size.x + inner.x, outer.y * size.y + inner.y, outer.z * size.z + inner.z};
  fresh.backwards = (flat + launches) % 2;
  fresh.living = fresh.threads.size();
  fresh.atBarrier = fresh.votes = 0;
  for (Thread& each : fresh.threads) each.slept = each.clusterPhase = 0;
  for (unsigned index = 0; index < fresh.warps.size(); index++) {
    Warp& each = fresh.warps[index];
    each.living = each.ready = ~0u >> (32 - std::min(32u, fresh.living - index * 32));
    each.atOperation = each.atActiveMask = 0;
  }
  poison(Range(fresh.saved.data(), fresh.saved.size()));
}

void runResident(size_t firstBlock) {
  for (Block& each : resident) admit(each, firstBlock + slotOf(&each));
  clusters.assign(resident.size() / clusterSize(), {clusterSize() * volume(blockDim), 0, 0});
  poison(reachable.staticShared);
  poison(reachable.dynamicShared);
  deadline = nanoseconds() + setting("UPSWEEP_EMULATOR_TIMEOUT_MS", 30000) * 1000000;
  for (bool living = true; living;) {
    living = false;
    for (block = resident.data(); block < resident.data() + resident.size() && !outcome.status; block++) {
      if (block->living) resident.size() == 1 ? runBlock() : runSwapped();
      living |= block->living > 0;
    }
  }
}

}  // namespace

Outcome execute(Launch& wanted) {
  launch = &wanted;
  launches++;
  outcome = {};
  gridDim = wanted.grid;
  blockDim = wanted.block;
  arguments.clear();
  for (size_t offset : wanted.offsets) arguments.push_back(wanted.arguments.data() + offset);
  enterModule(wanted.module);
  reachable.stacks = fibers.stacks();
  reachable.dynamicShared = Range(dynamicShared, wanted.sharedBytes);
  reachable.neighbours.clear();

  size_t blocks = size_t(gridDim.x) * gridDim.y * gridDim.z;
  resident.resize(wanted.cooperative ? blocks : clusterSize());
  if (resident.size() * volume(blockDim) > Fibers::kLimit)
    return {kLaunchFailed, "too many threads at once to emulate"};
  for (Block& each : resident) {
    each.threads.resize(volume(blockDim));
    for (size_t index = 0; index < each.threads.size(); index++)
      each.threads[index].index = coordinates(index, blockDim);
    each.warps.resize((each.threads.size() + 31) / 32);
    each.saved.resize(resident.size() > 1 ? (reachable.staticShared.bytes + 15) / 16 * 16 + wanted.sharedBytes : 0);
  }
  for (size_t first = 0; first < blocks && !outcome.status; first += resident.size()) runResident(first);
  if (outcome.status) fibers.reset();
  return outcome;
}

void trap(Status status, const std::string& reason) {
  fail(status, reason + " by thread " + show(threadIdx));
  for (;;) fibers.suspend();
}

void abortKernel(const char* reason) { trap(kLaunchFailed, reason); }

Word warpOp(WarpOp op, unsigned mask, Word value, unsigned argument, unsigned width) {
  if (!(mask >> lane & 1)) trap(kLaunchFailed, "a warp operation whose mask lacks its own lane");
  warp->lanes[lane] = {op, mask, argument, width, value, 0};
  warp->atOperation |= 1u << lane;
  fibers.suspend();
  return warp->lanes[lane].result;
}

unsigned activeMask() {
  Word path = 0;
  for (void** frame = static_cast<void**>(__builtin_frame_address(0)); frame != thread->firstFrame;) {
    path = path * 1000003 + reinterpret_cast<Word>(frame[1]);
    frame = static_cast<void**>(frame[0]);
  }
  warp->lanes[lane].value = path;
  warp->atActiveMask |= 1u << lane;
  fibers.suspend();
  return warp->lanes[lane].result;
}

int barrier(bool vote) {
  block->atBarrier++;
  block->votes += vote;
  fibers.suspend();
  return block->lastVotes;
}

void sleep(unsigned duration) {
  thread->slept += duration;
  warp->ready |= 1u << lane;
  fibers.suspend();
}

long long nanoseconds() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

unsigned clusterSize() { return volume(launch->cluster); }
unsigned clusterRank() { return slotOf(block) % clusterSize(); }

void clusterArrive() {
  thread->clusterPhase = cluster().phase + 1;
  cluster().arrived++;
}

void clusterWait() {
  while (cluster().phase < thread->clusterPhase) {
    if (cluster().arrived < cluster().living)
      sleep(0);
    else
      cluster() = {cluster().living, 0, cluster().phase + 1};
  }
}

void* clusterMap(const void* shared, unsigned rank) {
  if (rank >= clusterSize()) trap(kIllegalAddress, "a rank outside the cluster");
  if (rank == clusterRank()) return const_cast<void*>(shared);
  std::vector<char>& saved = (block - clusterRank() + rank)->saved;
  auto address = reinterpret_cast<uintptr_t>(shared);
  Range fixed = reachable.staticShared, dynamic = reachable.dynamicShared;
  if (fixed.holds(address, 1)) return saved.data() + (address - fixed.start);
  return saved.data() + saved.size() - dynamic.bytes + (address - dynamic.start);
}

}  // namespace emulator
