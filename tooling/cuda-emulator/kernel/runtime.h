// What a compiled kernel and the emulator's library know of each other.
#pragma once

#define EMULATOR_EXPORT __attribute__((visibility("default")))

struct uint3 {
  unsigned x, y, z;
};

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  constexpr dim3(uint3 from) : x(from.x), y(from.y), z(from.z) {}
};

// One thread runs at a time, so these are plain variables that the scheduler sets.
extern EMULATOR_EXPORT uint3 threadIdx, blockIdx;
extern EMULATOR_EXPORT dim3 blockDim, gridDim;

namespace emulator {

using Word = unsigned long long;

constexpr unsigned kMaxParameters = 64;

struct Kernel {
  const char* name;
  void (*run)(void** arguments);
  unsigned parameters;
  unsigned sizes[kMaxParameters];
};

enum class WarpOp { sync, shuffle, up, down, butterfly, ballot, match, add, min, max, bitAnd, bitOr, bitXor };

extern EMULATOR_EXPORT char dynamicShared[];

// Waits for the living lanes of `mask`, and gives this lane's result.
EMULATOR_EXPORT Word warpOp(WarpOp op, unsigned mask, Word value, unsigned argument = 0, unsigned width = 32);
EMULATOR_EXPORT unsigned activeMask();
// Waits for the living threads of the block, and gives how many of them passed true.
EMULATOR_EXPORT int barrier(bool vote);
// Lets other threads run. The time counts towards how long the kernel keeps its stream busy.
EMULATOR_EXPORT void sleep(unsigned nanoseconds);
EMULATOR_EXPORT void checkAccess(const volatile void* address, unsigned long bytes, unsigned long alignment);
[[noreturn]] EMULATOR_EXPORT void abortKernel(const char* reason);
EMULATOR_EXPORT long long nanoseconds();

EMULATOR_EXPORT unsigned clusterRank();
EMULATOR_EXPORT unsigned clusterSize();
EMULATOR_EXPORT void clusterArrive();
EMULATOR_EXPORT void clusterWait();
EMULATOR_EXPORT void* clusterMap(const void* shared, unsigned rank);

}  // namespace emulator
