// CUDA C++ as plain C++: included before every kernel. It pulls in no standard header, as NVRTC has none either.
#pragma once

#include "runtime.h"

#define EMULATOR_UNCHECKED __attribute__((no_sanitize("kernel-address")))

#define __CUDA_EMULATOR__ 1
#define __global__
#define __device__
#define __host__
#define __constant__
#define __grid_constant__
#define __forceinline__ inline
#define __noinline__ __attribute__((noinline))
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_assume(condition) ((condition) ? (void)0 : emulator::abortKernel("a false __builtin_assume"))
#define assert(condition) ((condition) ? (void)0 : emulator::abortKernel("the failed assertion " #condition))
// Not for the sake of threads: it gathers a module's shared variables in one block, which can be poisoned and swapped.
#define __shared__ thread_local

using size_t = unsigned long;
using ptrdiff_t = long;
constexpr int warpSize = 32;

extern "C" EMULATOR_EXPORT int printf(const char*, ...);
inline void* memcpy(void* to, const void* from, size_t bytes) { return __builtin_memcpy(to, from, bytes); }
inline void* memset(void* to, int value, size_t bytes) { return __builtin_memset(to, value, bytes); }

#define EMULATOR_VECTORS(name, T)                                               \
  struct alignas(2 * sizeof(T)) name##2 { T x, y; };                            \
  struct alignas(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; }; \
  inline name##2 make_##name##2(T x, T y) { return {x, y}; }                    \
  inline name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }
EMULATOR_VECTORS(char, signed char)
EMULATOR_VECTORS(uchar, unsigned char)
EMULATOR_VECTORS(short, short)
EMULATOR_VECTORS(ushort, unsigned short)
EMULATOR_VECTORS(int, int)
EMULATOR_VECTORS(uint, unsigned)
EMULATOR_VECTORS(longlong, long long)
EMULATOR_VECTORS(ulonglong, unsigned long long)
EMULATOR_VECTORS(float, float)
EMULATOR_VECTORS(double, double)

namespace emulator {

// Keeps a parameter out of template deduction, as CUDA's overloads convert it.
template <class T>
struct Identity {
  using Type = T;
};
template <class T>
using Same = typename Identity<T>::Type;

template <unsigned... indices>
struct Indices {};

template <auto kernel, class Signature = decltype(kernel)>
struct Entry;
template <auto kernel, class... Parameters>
struct Entry<kernel, void (*)(Parameters...)> {
  template <unsigned... indices>
  EMULATOR_UNCHECKED static void call(void** arguments, Indices<indices...>) {
    kernel(*static_cast<Parameters*>(arguments[indices])...);
  }
  static void run(void** arguments) { call(arguments, Indices<__integer_pack(unsigned(sizeof...(Parameters)))...>{}); }
  static constexpr Kernel describe(const char* name) {
    return {name, run, sizeof...(Parameters), {sizeof(Parameters)...}};
  }
};

}  // namespace emulator

// Touching this makes the loader allocate the module's shared variables.
extern "C" EMULATOR_EXPORT void* emulatorSharedAnchor() {
  __shared__ char anchor;
  return &anchor;
}

#include "atomics.h"
#include "collectives.h"
#include "math.h"
