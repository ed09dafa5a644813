// What every kernel is launched with. `launch.ts` packs these structs, each aligned to 8 bytes, field by field.
//
// Needs `columns.cu`, and the prelude's `Operator`, `Result` and RAISES. From the planner: THREADS, MIN_BLOCKS.
// These, the columns and the building blocks come before every kernel, so no other file lists them.

constexpr int WARPS = THREADS / 32;

// Where the blocks of a launch leave values for one another. Each 32 bits of a value share a 64-bit cell with the
// number of the launch, so a value needs no fence, and the board no clearing.
struct alignas(8) Board {
  u32 epoch;
  u64* cells;

  template <class T> UPSWEEP_INLINE void post(u64 entry, const T& value) const {
    volatile u64* cell = cells + entry * Words<T>::COUNT;
    const Words<T> parts = bitCast<Words<T>>(value);
#pragma unroll
    for (int i = 0; i < Words<T>::COUNT; i++) cell[i] = u64(epoch) << 32 | parts.words[i];
  }

  // Only for entries of blocks that have started: those with a lower number, or with a lower ticket.
  template <class T> UPSWEEP_INLINE T await(u64 entry) const {
    const volatile u64* cell = cells + entry * Words<T>::COUNT;
    for (;;) {
      Words<T> parts;
      bool posted = true;
#pragma unroll
      for (int i = 0; i < Words<T>::COUNT; i++) {
        const u64 bits = cell[i];
        parts.words[i] = u32(bits);
        posted &= u32(bits >> 32) == epoch;
      }
      if (posted) return bitCast<T>(parts);
      __nanosleep(100);
    }
  }
};

// Targets of atomics. They are all 0 when a kernel starts, and it leaves them so.
struct Counters {
  u32 tickets;
  // The complement of a position, so that 0 stands for none.
  u32 found;
  u64 limbs[160];

  // Counts a block as done. One thread calls it, after a barrier; the last to do so sees all blocks' atomics.
  UPSWEEP_INLINE bool isLastToLeave() {
    __threadfence();
    const bool last = atomicInc(&tickets, gridDim.x - 1) == gridDim.x - 1;
    __threadfence();
    return last;
  }
};

// Result `j` folds the items `j * stride + k * dilation - before` that exist, for `k` below `size`.
struct alignas(8) Window {
  u32 size, stride, dilation, before, results;
  i64 slack;
};

// The prefixes at both ends of a part of a line.
template <class State> struct Ends {
  State before, after;
};

// Gathers the faults of the results that a thread writes, and reports the greatest when it goes out of scope.
struct Faults {
  u32* const status;
  u32 code = 0;

  UPSWEEP_INLINE void note(u32 fault) { code = greater(code, fault); }

  UPSWEEP_INLINE const Result& check(const Result& result, bool written = true) {
#if RAISES
    note(written ? result.fault : 0);
#endif
    return result;
  }

  // The read spares data that is all faults an atomic for each thread.
  UPSWEEP_INLINE ~Faults() {
    if (code != 0 && code > *static_cast<volatile u32*>(status)) atomicMax(status, code);
  }
};

template <class Job> struct Arguments {
  Board board;
  Operator op;
  Counters* counters;
  const u32* activeLength;
  u32* status;
  Job job;
  Inputs inputs;
  Outputs outputs;

  UPSWEEP_INLINE u32 active(u32 length) const { return activeLength ? lesser(*activeLength, length) : length; }

  // How many results there are to write for `length` active items.
  UPSWEEP_INLINE u32 activeResults(const Window& window, u32 length) const {
    if (!activeLength) return window.results;
    const i64 room = length + window.slack;
    return room < 0 ? 0 : lesser<i64>(room / window.stride + 1, window.results);
  }
};

#define KERNEL(name) __global__ void __launch_bounds__(THREADS, MIN_BLOCKS) name(const Arguments<Job> args)

// Folds values in registers pairwise. Short chains keep floats accurate, and constant counts fold away.
template <int COUNT, class Op, class T> UPSWEEP_INLINE T foldTree(const Op& op, const T* values) {
  if constexpr (COUNT == 1) return values[0];
  else return op.combine(foldTree<COUNT / 2>(op, values), foldTree<COUNT - COUNT / 2>(op, values + COUNT / 2));
}

// The same for at most 32 lifted items, of which an operator that `APPENDS` takes one after another with less work.
template <int COUNT, class Op, class T> UPSWEEP_INLINE T foldItems(const Op& op, const T* items) {
  if constexpr (COUNT > 1 && Op::APPENDS) return op.append(foldItems<COUNT - 1>(op, items), items[COUNT - 1]);
  else return foldTree<COUNT>(op, items);
}
