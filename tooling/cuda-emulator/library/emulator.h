// What the parts of the library share. One lock, taken at each entry of the driver, guards all of it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#include "../kernel/runtime.h"

#define API extern "C" EMULATOR_EXPORT

namespace emulator {

enum Status {
  kSuccess = 0,
  kInvalidValue = 1,
  kOutOfMemory = 2,
  kNoDevice = 100,
  kInvalidDevice = 101,
  kInvalidImage = 200,
  kInvalidContext = 201,
  kNotFound = 500,
  kNotReady = 600,
  kIllegalAddress = 700,
  kOutOfResources = 701,
  kTimeout = 702,
  kMisalignedAddress = 716,
  kLaunchFailed = 719,
  kCooperativeTooLarge = 720,
  kInvalidClusterSize = 912,
};

// A Hopper's.
constexpr unsigned kSharedBytesPerBlock = 232448;
constexpr unsigned kSharedBytesPerMultiprocessor = 233472;
constexpr unsigned kThreadsPerMultiprocessor = 2048;

// An image is this header and then a shared library.
struct ImageHeader {
  char magic[8] = "emulate";
  uint64_t bytes = 0;
};

struct Range {
  uintptr_t start = 0;
  size_t bytes = 0;

  Range() = default;
  Range(const volatile void* start, size_t bytes) : start(reinterpret_cast<uintptr_t>(start)), bytes(bytes) {}
  char* data() const { return reinterpret_cast<char*>(start); }
  bool holds(uintptr_t address, size_t size) const { return size <= bytes && address - start <= bytes - size; }
};

inline long long setting(const char* name, long long usual) {
  const char* text = std::getenv(name);
  return text && *text ? std::atoll(text) : usual;
}

inline unsigned volume(dim3 extent) { return extent.x * extent.y * extent.z; }

// Fills with a pattern that is NaN as a float of either width, and no small integer.
void poison(Range range);

class Heap {
 public:
  void* allocate(size_t bytes);
  bool release(void* start);
  // The last allocation that starts at or before the address.
  Range nearest(uintptr_t address) const;
  bool holds(const void* start, size_t bytes) const;

  size_t usedBytes = 0;

 private:
  std::map<uintptr_t, size_t> blocks_;
};

// Kernels reach both, as with unified addressing.
extern Heap deviceHeap, pinnedHeap;

struct Launch {
  void* module;
  const Kernel* kernel;
  dim3 grid, block, cluster;
  unsigned sharedBytes;
  bool cooperative;
  std::vector<char> arguments;
  std::vector<size_t> offsets;
};

struct Outcome {
  Status status = kSuccess;
  std::string reason;
  // The longest that any thread slept.
  long long nanoseconds = 0;
};

Outcome execute(Launch& launch);

// Ends the running kernel, from inside one of its threads.
[[noreturn]] void trap(Status status, const std::string& reason);

// The memory that the running kernel may touch, beside device allocations.
struct Reachable {
  Range stacks, staticShared, dynamicShared, module;
  // The shared memory of the other living blocks of the cluster.
  std::vector<Range> neighbours;
};

extern Reachable reachable;

// Fills in the module's part of `reachable`, and forgets the allocations that the last kernel touched.
void enterModule(void* module);

struct Lane {
  WarpOp op;
  unsigned mask, argument, width;
  Word value, result;
};

// Sets the result of each lane in `members`, which all wait at the same operation.
void resolve(Lane* lanes, unsigned members);

template <typename Visit>
void forEachBit(unsigned mask, Visit visit) {
  for (; mask; mask &= mask - 1) visit(__builtin_ctz(mask));
}

}  // namespace emulator
