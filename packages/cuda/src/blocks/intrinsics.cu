// All inline PTX. Each function has a plain branch, for older cards and for builds that run on a CPU.

// The widest piece of memory that one instruction moves.
struct alignas(16) Chunk {
  u32 words[4];
};

UPSWEEP_INLINE char* dynamicShared() {
  extern __shared__ Chunk upsweepShared[];
  return reinterpret_cast<char*>(upsweepShared);
}

// If `wanted`, starts a copy of one chunk from global to shared memory that passes through no register.
// The test is part of the instruction, which lets a run of copies share the work on their addresses.
UPSWEEP_INLINE void startCopy(char* shared, const char* global, int offset, bool wanted) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
  const u32 to = u32(__cvta_generic_to_shared(shared)) + offset;
  asm volatile("{ .reg .pred p; setp.ne.u32 p, %2, 0; @p cp.async.cg.shared.global [%0], [%1], 16; }"
               :
               : "r"(to), "l"(global + offset), "r"(u32(wanted))
               : "memory");
#else
  if (wanted) *reinterpret_cast<Chunk*>(shared + offset) = *reinterpret_cast<const Chunk*>(global + offset);
#endif
}

// The same for one item. Those of less than a word pass through a register.
template <class T> UPSWEEP_INLINE void startItemCopy(T* shared, const T* global) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
  if constexpr (sizeof(T) >= 4) {
    const u32 to = u32(__cvta_generic_to_shared(shared));
    asm volatile("cp.async.ca.shared.global [%0], [%1], %2;" ::"r"(to), "l"(global), "n"(sizeof(T)) : "memory");
    return;
  }
#endif
  *shared = *global;
}

// Asks for whole chunks to be brought into the L2 cache, and does not wait.
UPSWEEP_INLINE void prefetchChunks(const char* global, u32 bytes) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
  asm volatile("cp.async.bulk.prefetch.L2.global [%0], %1;" ::"l"(global), "r"(bytes));
#endif
}

// The same for the cache line of one item.
UPSWEEP_INLINE void prefetchItem(const void* global) {
#ifdef __CUDA_ARCH__
  asm volatile("prefetch.global.L2 [%0];" ::"l"(global));
#endif
}

// Stores a chunk in global memory with one instruction, which the compiler might otherwise split up.
UPSWEEP_INLINE void storeChunk(void* global, const Chunk& chunk) {
#ifdef __CUDA_ARCH__
  const u32* words = chunk.words;
  asm volatile("st.global.v4.u32 [%0], {%1, %2, %3, %4};" ::"l"(global), "r"(words[0]), "r"(words[1]), "r"(words[2]),
               "r"(words[3]));
#else
  *static_cast<Chunk*>(global) = chunk;
#endif
}

// Makes one group of the copies that this thread has started since the last call.
UPSWEEP_INLINE void groupCopies() {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
  asm volatile("cp.async.commit_group;" ::: "memory");
#endif
}

// Waits for all of this thread's groups but the `NEWEST` latest.
template <int NEWEST> UPSWEEP_INLINE void awaitCopies() {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_group %0;" ::"n"(NEWEST) : "memory");
#endif
}

// A `__syncthreads` that warps may reach at different places in the code.
UPSWEEP_INLINE void meetBlock() {
#ifdef __CUDA_ARCH__
  asm volatile("barrier.sync 0;" ::: "memory");
#else
  __syncthreads();
#endif
}

// The lanes of a whole warp whose `word` has the same value at `bit` as this lane's. The complement is taken by a
// multiply-add, which runs beside the logic unit that ballots keep busy. The assembler would undo that for a constant,
// so `everyone` is a ballot of `true`.
UPSWEEP_INLINE u32 lanesAgreeing(u32 word, u32 bit, u32 everyone) {
#ifdef __CUDA_ARCH__
  u32 lanes;
  asm volatile("{ .reg .pred p; and.b32 %0, %1, %2; setp.ne.u32 p, %0, 0; vote.sync.ballot.b32 %0, p, -1; "
               "@!p mad.lo.s32 %0, %0, %3, %3; }"
               : "=r"(lanes)
               : "r"(word), "r"(bit), "r"(everyone));
  return lanes;
#else
  return __ballot_sync(ALL_LANES, word & bit) ^ (word & bit ? 0 : everyone);
#endif
}

// `a & b & c` in one instruction, which the assembler does not find by itself after a conditional one.
UPSWEEP_INLINE u32 commonBits(u32 a, u32 b, u32 c) {
#ifdef __CUDA_ARCH__
  asm("lop3.b32 %0, %0, %1, %2, 0x80;" : "+r"(a) : "r"(b), "r"(c));
  return a;
#else
  return a & b & c;
#endif
}

// The reciprocal to about 20 bits, with no branch.
UPSWEEP_INLINE f32 roughReciprocal(f32 x) {
#ifdef __CUDA_ARCH__
  asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
#else
  return 1 / x;
#endif
}

UPSWEEP_INLINE f64 roughReciprocal(f64 x) {
#ifdef __CUDA_ARCH__
  asm("rcp.approx.ftz.f64 %0, %0;" : "+d"(x));
  return x;
#else
  return bitCast<f64>(bitCast<u64>(1 / x) >> 32 << 32);
#endif
}

// The same of the square root.
UPSWEEP_INLINE f32 roughInverseRoot(f32 x) {
#ifdef __CUDA_ARCH__
  asm("rsqrt.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
#else
  return 1 / ::sqrtf(x);
#endif
}

UPSWEEP_INLINE f64 roughInverseRoot(f64 x) {
#ifdef __CUDA_ARCH__
  asm("rsqrt.approx.ftz.f64 %0, %0;" : "+d"(x));
  return x;
#else
  return bitCast<f64>(bitCast<u64>(1 / ::sqrt(x)) >> 32 << 32);
#endif
}

// Two words as one value, out of the assembler's sight. Where it sees a 64-bit product of widened words under a
// condition, it can read the result before it is written (NVRTC 13.0 and 13.4).
UPSWEEP_INLINE u64 joinWords(u32 low, u32 high) {
#ifdef __CUDA_ARCH__
  u64 joined;
  asm("mov.b64 %0, {%1, %2};" : "=l"(joined) : "r"(low), "r"(high));
  return joined;
#else
  return u64(high) << 32 | low;
#endif
}

// NaN spreads, and -0 is below 0: equal floats differ at most in the sign bit.
template <class Bits, class Float> UPSWEEP_INLINE Float floatMinimum(Float a, Float b) {
  const Float tied = bitCast<Float>(bitCast<Bits>(a) | bitCast<Bits>(b));
  return a == b ? tied : a < b || a != a ? a : b;
}

template <class Bits, class Float> UPSWEEP_INLINE Float floatMaximum(Float a, Float b) {
  const Float tied = bitCast<Float>(bitCast<Bits>(a) & bitCast<Bits>(b));
  return a == b ? tied : a > b || a != a ? a : b;
}

UPSWEEP_INLINE f32 minimum(f32 a, f32 b) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
  asm("min.NaN.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
  return a;
#else
  return floatMinimum<u32>(a, b);
#endif
}

UPSWEEP_INLINE f32 maximum(f32 a, f32 b) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
  asm("max.NaN.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
  return a;
#else
  return floatMaximum<u32>(a, b);
#endif
}
