// Arithmetic, conversions and bit tricks, with the device's answers in the corner cases.
#pragma once

#define EMULATOR_UNARY(name)                                       \
  inline float name##f(float x) { return __builtin_##name##f(x); } \
  inline float name(float x) { return __builtin_##name##f(x); }    \
  inline double name(double x) { return __builtin_##name(x); }
EMULATOR_UNARY(fabs)
EMULATOR_UNARY(sqrt)
EMULATOR_UNARY(exp)
EMULATOR_UNARY(exp2)
EMULATOR_UNARY(log)
EMULATOR_UNARY(log2)
EMULATOR_UNARY(sin)
EMULATOR_UNARY(cos)
EMULATOR_UNARY(floor)
EMULATOR_UNARY(ceil)
EMULATOR_UNARY(trunc)
EMULATOR_UNARY(rint)

#define EMULATOR_BINARY(name, result)                       \
  inline float name##f(float x, float y) { return result; } \
  inline float name(float x, float y) { return result; }    \
  inline double name(double x, double y) { return result; }
// A NaN loses, and -0 is below 0.
EMULATOR_BINARY(fmin, y != y || x < y || (x == y && __builtin_signbit(x)) ? x : y)
EMULATOR_BINARY(fmax, y != y || x > y || (x == y && __builtin_signbit(y)) ? x : y)
EMULATOR_BINARY(copysign, __builtin_copysign(x, y))
EMULATOR_BINARY(pow, __builtin_pow(x, y))

inline float fmaf(float x, float y, float z) { return __builtin_fmaf(x, y, z); }
inline float fma(float x, float y, float z) { return __builtin_fmaf(x, y, z); }
inline double fma(double x, double y, double z) { return __builtin_fma(x, y, z); }
inline float ldexpf(float x, int power) { return __builtin_ldexpf(x, power); }
inline double ldexp(double x, int power) { return __builtin_ldexp(x, power); }
inline float rsqrtf(float x) { return 1 / sqrtf(x); }
inline float __expf(float x) { return expf(x); }
inline float __logf(float x) { return logf(x); }
inline float __fdividef(float x, float y) { return x / y; }
template <class T>
bool isnan(T x) {
  return __builtin_isnan(x);
}
template <class T>
bool isinf(T x) {
  return __builtin_isinf(x);
}
template <class T>
bool isfinite(T x) {
  return __builtin_isfinite(x);
}
template <class T>
bool signbit(T x) {
  return __builtin_signbit(x);
}

#define EMULATOR_ROUNDED(prefix, T)                       \
  inline T __##prefix##add_rn(T x, T y) { return x + y; } \
  inline T __##prefix##sub_rn(T x, T y) { return x - y; } \
  inline T __##prefix##mul_rn(T x, T y) { return x * y; } \
  inline T __##prefix##div_rn(T x, T y) { return x / y; } \
  inline T __##prefix##rcp_rn(T x) { return 1 / x; }      \
  inline T __##prefix##sqrt_rn(T x) { return sqrt(x); }
EMULATOR_ROUNDED(f, float)
EMULATOR_ROUNDED(d, double)
inline float __fmaf_rn(float x, float y, float z) { return fmaf(x, y, z); }
inline double __fma_rn(double x, double y, double z) { return fma(x, y, z); }

// The pairs that CUDA has: any other is ambiguous here as it is there.
#define EMULATOR_ORDER(Result, X, Y)                                                    \
  inline Result min(X x, Y y) { return (Result)x < (Result)y ? (Result)x : (Result)y; } \
  inline Result max(X x, Y y) { return (Result)x > (Result)y ? (Result)x : (Result)y; }
#define EMULATOR_INTEGER(T)                          \
  EMULATOR_ORDER(T, T, T)                            \
  EMULATOR_ORDER(unsigned T, unsigned T, unsigned T) \
  EMULATOR_ORDER(unsigned T, T, unsigned T)          \
  EMULATOR_ORDER(unsigned T, unsigned T, T)          \
  inline T abs(T x) { return x < 0 ? -x : x; }
EMULATOR_INTEGER(int)
EMULATOR_INTEGER(long)
EMULATOR_INTEGER(long long)
inline long long llabs(long long x) { return abs(x); }
inline float abs(float x) { return fabs(x); }
inline double abs(double x) { return fabs(x); }
inline float min(float x, float y) { return fmin(x, y); }
inline float max(float x, float y) { return fmax(x, y); }
inline double min(double x, double y) { return fmin(x, y); }
inline double max(double x, double y) { return fmax(x, y); }

#define EMULATOR_BITCAST(name, To, From) \
  inline To name(From x) { return __builtin_bit_cast(To, x); }
EMULATOR_BITCAST(__float_as_int, int, float)
EMULATOR_BITCAST(__float_as_uint, unsigned, float)
EMULATOR_BITCAST(__int_as_float, float, int)
EMULATOR_BITCAST(__uint_as_float, float, unsigned)
EMULATOR_BITCAST(__double_as_longlong, long long, double)
EMULATOR_BITCAST(__longlong_as_double, double, long long)
inline int __double2hiint(double x) { return int(__double_as_longlong(x) >> 32); }
inline int __double2loint(double x) { return int(__double_as_longlong(x)); }
inline double __hiloint2double(int high, int low) {
  return __longlong_as_double((long long)high << 32 | unsigned(low));
}

namespace emulator {

// Out of range saturates. NaN gives 0 from 32 bits to 32, and otherwise only the top bit.
template <class To, class From>
To saturate(From x) {
  constexpr To topBit = To(1ull << (8 * sizeof(To) - 1));
  constexpr To lowest = To(-1) < 0 ? topBit : 0;
  if (x != x) return sizeof(To) == 4 && sizeof(From) == 4 ? 0 : topBit;
  return x <= From(lowest) ? lowest : x >= From(To(~lowest)) ? To(~lowest) : To(x);
}

}  // namespace emulator

#define EMULATOR_CONVERT(Float, name, Integer)                                                     \
  inline Integer __##Float##2##name##_rz(Float x) { return emulator::saturate<Integer>(x); }       \
  inline Integer __##Float##2##name##_rn(Float x) { return emulator::saturate<Integer>(rint(x)); } \
  inline Float __##name##2##Float##_rn(Integer x) { return Float(x); }
#define EMULATOR_CONVERSIONS(Float)       \
  EMULATOR_CONVERT(Float, int, int)       \
  EMULATOR_CONVERT(Float, uint, unsigned) \
  EMULATOR_CONVERT(Float, ll, long long)  \
  EMULATOR_CONVERT(Float, ull, unsigned long long)
EMULATOR_CONVERSIONS(float)
EMULATOR_CONVERSIONS(double)
inline float __double2float_rn(double x) { return float(x); }

// Spelled out, since the builtin calls into libgcc, which modules do not link.
inline int __popcll(unsigned long long x) {
  x -= x >> 1 & 0x5555555555555555;
  x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
  return int((x + (x >> 4) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}
inline int __popc(unsigned x) { return __popcll(x); }
inline int __clz(int x) { return x ? __builtin_clz(x) : 32; }
inline int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }
inline int __ffs(int x) { return __builtin_ffs(x); }
inline int __ffsll(long long x) { return __builtin_ffsll(x); }
inline unsigned __umulhi(unsigned x, unsigned y) { return emulator::Word(x) * y >> 32; }
inline int __mulhi(int x, int y) { return (long long)x * y >> 32; }
inline unsigned long long __umul64hi(unsigned long long x, unsigned long long y) {
  return (unsigned __int128)x * y >> 64;
}

inline unsigned __brev(unsigned x) {
  unsigned reversed = 0;
  for (int bit = 0; bit < 32; bit++) reversed |= (x >> bit & 1) << (31 - bit);
  return reversed;
}

inline unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
  return (emulator::Word(high) << 32 | low) >> min(shift, 32u);
}
inline unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_rc(low, high, 32 - min(shift, 32u));
}
inline unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_rc(low, high, shift & 31);
}
inline unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_lc(low, high, shift & 31);
}

inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) {
  emulator::Word bytes = emulator::Word(high) << 32 | low;
  unsigned result = 0;
  for (int byte = 0; byte < 4; byte++) result |= (bytes >> 8 * (selector >> 4 * byte & 7) & 255) << 8 * byte;
  return result;
}
