// The true sum of floats, as `LIMBS` integers 16 bits apart and three flags. Threads add without rounding in f64,
// and hand their sums to integer atomics, whose order does not matter.
//
// Needs `batch.cu`. From the planner: WIDE, LIMBS.

struct alignas(8) Job {
  u32 length, skew;
};

constexpr int NAN_FLAG = LIMBS, SLOTS = LIMBS + 3;

// The block's limbs and flags. Shared memory adds only 32 bits natively, so each is kept as two halves.
struct Limbs {
  u32 low[SLOTS], high[SLOTS];

  UPSWEEP_INLINE void add(int slot, i64 amount) {
    if (amount == 0) return;
    const u32 part = u32(amount);
    const u32 carry = u32(amount >> 32) + (atomicAdd(&low[slot], part) + part < part);
    if (carry != 0) atomicAdd(&high[slot], carry);
  }

  // Adds `amount * 2 ** bit` units, in pieces so small that no limb can overflow.
  UPSWEEP_INLINE void deposit(i64 amount, int bit) {
    const i64 sign = amount < 0 ? -1 : 1;
    u64 rest = amount * sign;
    add(bit / 16, sign * i64(rest << bit % 16 & 0xffff));
    rest >>= 16 - bit % 16;
    for (int slot = bit / 16 + 1; rest != 0; slot++, rest >>= 16) add(slot, sign * i64(rest & 0xffff));
  }

  UPSWEEP_INLINE void flag(f64 value) { atomicOr(&low[NAN_FLAG + (value != value ? 0 : value > 0 ? 1 : 2)], 1u); }
};

#if WIDE

// A thread's sum as three doubles. What an addition rounds away moves on to the next, and from the last to the limbs.
struct Accumulator {
  f64 parts[3] = {};

  static __device__ __noinline__ void spill(Limbs& limbs, f64 value) {
    const i64 bits = bitCast<i64>(value);
    const int exponent = bits >> 52 & 0x7ff;
    if (exponent == 0x7ff) return limbs.flag(value);
    const i64 digits = (bits & ((1ll << 52) - 1)) | i64(exponent > 0) << 52;
    limbs.deposit(bits < 0 ? -digits : digits, greater(exponent - 1, 0));
  }

  UPSWEEP_INLINE void add(Limbs& limbs, f64 value) {
    // Larger values could overflow a part.
    if (fabs(value) < 1e300) {
#pragma unroll
      for (f64& part : parts) {
        const f64 sum = part + value, taken = sum - part;
        value = (part - (sum - taken)) + (value - taken);
        part = sum;
      }
    }
    if (value != 0) spill(limbs, value);
  }

  UPSWEEP_INLINE void drain(Limbs& limbs) const {
#pragma unroll
    for (f64 part : parts) spill(limbs, part);
  }
};

#else

struct Add {
  UPSWEEP_INLINE i64 combine(i64 left, i64 right) const { return left + right; }
};

// A thread's sum as 16 doubles in shared memory, one for each 16 exponents. Such a bin spans 39 bits, so it stays
// exact for the 2^13 items that a thread takes at most. NaN and infinities fall in the last bin and stay there.
struct Accumulator {
  f64* const bins = reinterpret_cast<f64*>(dynamicShared());

  UPSWEEP_INLINE Accumulator() {
#pragma unroll
    for (int bin = 0; bin < 16; bin++) bins[bin * THREADS + threadIdx.x] = 0;
  }

  UPSWEEP_INLINE void add(Limbs&, f32 value) {
    bins[(bitCast<u32>(value) >> 27 & 15) * THREADS + threadIdx.x] += value;
  }

  // A warp adds up one bin of all threads, as multiples of the last place of the bin's lowest exponent.
  UPSWEEP_INLINE void drain(Limbs& limbs) const {
    __syncthreads();
    for (int bin = warpNumber(); bin < 16; bin += WARPS) {
      const int bit = greater(16 * bin - 1, 0);
      const f64 scale = bitCast<f64>(i64(1023 + 149 - bit) << 52);
      i64 amount = 0;
      for (int thread = laneNumber(); thread < THREADS; thread += 32) {
        const f64 value = bins[bin * THREADS + thread];
        if (value - value == 0) amount += i64(value * scale);
        else limbs.flag(value);
      }
      amount = foldLanes<32>(Add{}, amount);
      if (laneNumber() == 0) limbs.deposit(amount, bit);
    }
  }
};

#endif

KERNEL(exactSum) {
  __shared__ Limbs limbs;
  for (int slot = threadIdx.x; slot < SLOTS; slot += THREADS) limbs.low[slot] = limbs.high[slot] = 0;
  __syncthreads();

  const u32 length = args.active(args.job.length);
  Accumulator sum;
  for (i64 first = i64(blockIdx.x) * BATCH - args.job.skew; first < length; first += i64(gridDim.x) * BATCH) {
    forEachItem(args, first, length, [&](const Result& result, u32) { sum.add(limbs, result.r0); });
  }
  sum.drain(limbs);
  __syncthreads();

  // Blocks meet in the counters, and the last one moves them to the output.
  u64* const totals = args.counters->limbs;
  for (int slot = threadIdx.x; slot < SLOTS; slot += THREADS) {
    const u64 amount = u64(limbs.high[slot]) << 32 | limbs.low[slot];
    if (amount != 0) atomicAdd(&totals[slot], amount);
  }
  __syncthreads();
  if (!__syncthreads_or(threadIdx.x == 0 && args.counters->isLastToLeave())) return;
  for (int slot = threadIdx.x; slot < SLOTS; slot += THREADS) args.outputs.r0.put(slot, atomicExch(&totals[slot], 0ull));
}
