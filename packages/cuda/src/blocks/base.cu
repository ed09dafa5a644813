// Number types and small helpers. No file here includes a header, so NVRTC needs no toolkit.

#define UPSWEEP_INLINE __device__ __forceinline__

using i8 = signed char;
using u8 = unsigned char;
using i16 = short;
using u16 = unsigned short;
using i32 = int;
using u32 = unsigned int;
using i64 = long long;
using u64 = unsigned long long;
using f32 = float;
using f64 = double;

constexpr u32 ALL_LANES = 0xffffffffu;
constexpr u32 NO_INDEX = 0xffffffffu;

template <class To, class From> UPSWEEP_INLINE To bitCast(const From& from) {
  static_assert(sizeof(To) == sizeof(From), "bitCast keeps the size");
  To to;
  memcpy(&to, &from, sizeof(To));
  return to;
}

// Any value as 32-bit words, which is what shuffles and flags carry.
template <class T> struct Words {
  static constexpr int COUNT = sizeof(T) / 4;
  u32 words[COUNT];
};

template <class T> UPSWEEP_INLINE T lesser(T a, T b) { return b < a ? b : a; }
template <class T> UPSWEEP_INLINE T greater(T a, T b) { return a < b ? b : a; }
template <class T> UPSWEEP_INLINE T clamp(T value, T low, T high) { return lesser(greater(value, low), high); }

// The thread's number in its block. Define UPSWEEP_1D_BLOCKS to promise that blocks have no height and no depth.
UPSWEEP_INLINE u32 threadNumber() {
#ifdef UPSWEEP_1D_BLOCKS
  return threadIdx.x;
#else
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
#endif
}

UPSWEEP_INLINE u32 laneNumber() { return threadNumber() & 31; }
UPSWEEP_INLINE u32 warpNumber() { return threadNumber() >> 5; }
