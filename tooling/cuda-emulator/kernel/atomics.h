// Atomics, fences, and loads and stores with cache hints. One thread runs at a time, so all are plain accesses.
#pragma once

namespace emulator {

// Unchecked inside, since a check may switch threads. One that changes nothing may be a wait, so it gives way.
template <class T, class Update>
EMULATOR_UNCHECKED T atomic(T* address, Update update) {
  static_assert(sizeof(T) >= 2, "CUDA has no atomics on bytes");
  checkAccess(address, sizeof(T), sizeof(T));
  T before = *address;
  T after = update(before);
  *address = after;
  if (after == before) sleep(0);
  return before;
}

// For refusing the types that CUDA has no overload for.
template <class T, class... Allowed>
constexpr bool isOneOf = (__is_same(T, Allowed) || ...);

}  // namespace emulator

#define EMULATOR_ATOMIC(name, result, ...)                                                       \
  template <class T>                                                                             \
  T name(T* address, emulator::Same<T> value) {                                                  \
    static_assert(emulator::isOneOf<T, __VA_ARGS__>, #name " does not take this type in CUDA");  \
    return emulator::atomic(address, [value](T old) EMULATOR_UNCHECKED -> T { return result; }); \
  }                                                                                              \
  template <class T>                                                                             \
  T name##_block(T* address, emulator::Same<T> value) {                                          \
    return name(address, value);                                                                 \
  }
EMULATOR_ATOMIC(atomicAdd, old + value, int, unsigned, unsigned long long, float, double)
EMULATOR_ATOMIC(atomicSub, old - value, int, unsigned)
EMULATOR_ATOMIC(atomicExch, value, int, unsigned, unsigned long long, float)
EMULATOR_ATOMIC(atomicMin, value < old ? value : old, int, unsigned, long long, unsigned long long)
EMULATOR_ATOMIC(atomicMax, value > old ? value : old, int, unsigned, long long, unsigned long long)
EMULATOR_ATOMIC(atomicAnd, old& value, int, unsigned, long long, unsigned long long)
EMULATOR_ATOMIC(atomicOr, old | value, int, unsigned, long long, unsigned long long)
EMULATOR_ATOMIC(atomicXor, old ^ value, int, unsigned, long long, unsigned long long)
EMULATOR_ATOMIC(atomicInc, old >= value ? 0 : old + 1, unsigned)
EMULATOR_ATOMIC(atomicDec, old == 0 || old > value ? value : old - 1, unsigned)

template <class T>
T atomicCAS(T* address, emulator::Same<T> expected, emulator::Same<T> value) {
  return emulator::atomic(address, [=](T old) EMULATOR_UNCHECKED { return old == expected ? value : old; });
}

inline void __threadfence() { asm volatile("" ::: "memory"); }
inline void __threadfence_block() { __threadfence(); }
inline void __threadfence_cluster() { __threadfence(); }
inline void __threadfence_system() { __threadfence(); }

#define EMULATOR_LOAD(name)  \
  template <class T>         \
  T name(const T* address) { \
    __threadfence();         \
    return *address;         \
  }
EMULATOR_LOAD(__ldg)
EMULATOR_LOAD(__ldca)
EMULATOR_LOAD(__ldcg)
EMULATOR_LOAD(__ldcs)
EMULATOR_LOAD(__ldlu)
EMULATOR_LOAD(__ldcv)

#define EMULATOR_STORE(name)                       \
  template <class T>                               \
  void name(T* address, emulator::Same<T> value) { \
    *address = value;                              \
  }
EMULATOR_STORE(__stwb)
EMULATOR_STORE(__stcg)
EMULATOR_STORE(__stcs)
EMULATOR_STORE(__stwt)
