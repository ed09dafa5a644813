// One column of items in global or shared memory, and the ways to move them in bulk.
// Buffers are whole chunks, so the aligned chunk around any item can be read.

// Which of a stretch of items exist. Code that takes a range is compiled once with tests and once without.
struct Everything {
  UPSWEEP_INLINE bool has(int) const { return true; }
  UPSWEEP_INLINE bool hasAll(int, int) const { return true; }
  UPSWEEP_INLINE bool hasSome(int, int) const { return true; }
};

struct Between {
  int low, high;
  UPSWEEP_INLINE bool has(int at) const { return low <= at && at < high; }
  UPSWEEP_INLINE bool hasAll(int at, int count) const { return low <= at && at + count <= high; }
  UPSWEEP_INLINE bool hasSome(int at, int count) const { return greater(low, at) < lesser(high, at + count); }
};

UPSWEEP_INLINE Between between(i64 low, i64 high, int span) {
  return {int(clamp<i64>(low, 0, span)), int(clamp<i64>(high, 0, span))};
}

// Calls `body` with the part of [0, span) that lies in [low, high). Long operators are compiled only once.
template <class Body> UPSWEEP_INLINE void withRange(i64 low, i64 high, int span, Body body) {
#if !LONG_OPERATOR
  if (low <= 0 && high >= span) return body(Everything{});
#endif
  body(between(low, high, span));
}

// How a kernel reaches a column: runs with one instruction, item by item, or one value a line.
enum Access { ALIGNED, LOOSE, BROADCAST };

template <class T, int COUNT> struct alignas(sizeof(T) * COUNT) Run {
  T items[COUNT];
};

// Whole words, which the compiler moves with one instruction where it would split up a run of bytes.
template <class T, int COUNT, bool WORDS = sizeof(T) * COUNT % 4 == 0> struct Packed {
  using Type = Run<u32, sizeof(T) * COUNT / 4>;
};
template <class T, int COUNT> struct Packed<T, COUNT, false> {
  using Type = Run<T, COUNT>;
};

// Chunks that a thread moves in one unrolled pass, at constant distances from one address. A planner may set fewer.
#ifndef PASS
constexpr int PASS = 9;
#endif

// Starts copying the chunks that hold `bytes` bytes from `global`, shared out among `width` threads.
UPSWEEP_INLINE void startCopies(char* slot, const void* global, int bytes, int thread, int width) {
  const int lead = reinterpret_cast<u64>(global) & 15, step = 16 * width;
#pragma unroll 1
  for (int at = 16 * thread; at < lead + bytes; at += PASS * step) {
    const char* const from = static_cast<const char*>(global) + (at - lead);
    const int left = lead + bytes - at;
#pragma unroll
    for (int i = 0; i < PASS; i++) startCopy(slot + at, from, i * step, i * step < left);
  }
}

// Copies whole chunks from shared to global memory, shared out among `width` threads.
UPSWEEP_INLINE void storeChunks(Chunk* global, const Chunk* shared, int count, int thread, int width) {
#pragma unroll 1
  for (int at = thread; at < count; at += PASS * width) {
    Chunk* const to = global + at;
    const int left = count - at;
#pragma unroll
    for (int i = 0; i < PASS; i++) {
      if (i * width < left) storeChunk(to + i * width, Chunk(shared[at + i * width]));
    }
  }
}

template <class T> struct Column {
  using Value = T;
  T* items;

  UPSWEEP_INLINE Column from(i64 first) const { return {items + first}; }
  template <class Index> UPSWEEP_INLINE T get(Index at) const { return items[at]; }
  template <class Index> UPSWEEP_INLINE void put(Index at, T item) const { items[at] = item; }

  template <int COUNT, Access ACCESS, class Range> UPSWEEP_INLINE Run<T, COUNT> getRun(int at, Range range) const {
    Run<T, COUNT> run = {};
    if constexpr (ACCESS == ALIGNED) {
      typename Packed<T, COUNT>::Type packed = {};
      if (range.hasSome(at, COUNT)) packed = *reinterpret_cast<const decltype(packed)*>(items + at);
      run = bitCast<Run<T, COUNT>>(packed);
    } else if constexpr (ACCESS == LOOSE) {
#pragma unroll
      for (int i = 0; i < COUNT; i++) run.items[i] = range.has(at + i) ? items[at + i] : T();
    }
    return run;
  }

  template <Access ACCESS, int COUNT, class Range>
  UPSWEEP_INLINE void putRun(int at, const Run<T, COUNT>& run, Range range) const {
    using Whole = typename Packed<T, COUNT>::Type;
    if (ACCESS == ALIGNED && range.hasAll(at, COUNT)) {
      if constexpr (sizeof(run) == sizeof(Chunk)) storeChunk(items + at, bitCast<Chunk>(run));
      else *reinterpret_cast<Whole*>(items + at) = bitCast<Whole>(run);
      return;
    }
#pragma unroll
    for (int i = 0; i < COUNT; i++) {
      if (range.has(at + i)) items[at + i] = run.items[i];
    }
  }

  // A copy in shared memory keeps the column's place within a chunk, so that any offset moves in whole chunks.
  static UPSWEEP_INLINE int slotBytes(int count) { return (count * int(sizeof(T)) + 31) & ~15; }
  UPSWEEP_INLINE int lead() const { return reinterpret_cast<u64>(items) & 15; }
  UPSWEEP_INLINE Column stagedAt(char* slot) const { return {reinterpret_cast<T*>(slot + lead())}; }

  UPSWEEP_INLINE void fetch(char* slot, int count, int thread, int width) const {
    startCopies(slot, items, count * sizeof(T), thread, width);
  }

  UPSWEEP_INLINE void prefetch(int count) const {
    prefetchChunks(reinterpret_cast<const char*>(items) - lead(), (lead() + count * sizeof(T) + 15) & ~15);
  }

  UPSWEEP_INLINE void touch() const { prefetchItem(items); }

  // Copies staged items out: whole chunks, and single items at both ends.
  UPSWEEP_INLINE void flush(char* slot, int count, int thread, int width) const {
    constexpr int PER_CHUNK = 16 / sizeof(T);
    const T* staged = stagedAt(slot).items;
    const int head = lesser<int>(count, (-lead() & 15) / sizeof(T));
    const int chunks = (count - head) / PER_CHUNK;
    storeChunks(reinterpret_cast<Chunk*>(items + head), reinterpret_cast<const Chunk*>(staged + head), chunks, thread,
                width);
    const int edge = thread < head ? thread : thread + chunks * PER_CHUNK;
    if (edge < count) items[edge] = staged[edge];
  }
};

struct Bit {};

// A mask: item 0 is bit `shift` of the first word.
template <> struct Column<Bit> {
  using Value = u8;
  const u32* words;
  int shift;

  UPSWEEP_INLINE Column from(i64 first) const { return {words + ((shift + first) >> 5), int((shift + first) & 31)}; }
  template <class Index> UPSWEEP_INLINE u8 get(Index at) const {
    return words[(shift + at) >> 5] >> ((shift + at) & 31) & 1;
  }

  template <int COUNT, Access ACCESS, class Range> UPSWEEP_INLINE Run<u8, COUNT> getRun(int at, Range range) const {
    Run<u8, COUNT> run = {};
    if (ACCESS == BROADCAST || !range.hasSome(at, COUNT)) return run;
    // An aligned run lies in one word.
    const u32 bits = ACCESS == ALIGNED ? words[(shift + at) >> 5] >> ((shift + at) & 31) : 0;
#pragma unroll
    for (int i = 0; i < COUNT; i++) run.items[i] = ACCESS == ALIGNED ? bits >> i & 1 : range.has(at + i) && get(at + i);
    return run;
  }

  static UPSWEEP_INLINE int slotBytes(int count) { return (count / 8 + 32) & ~15; }
  UPSWEEP_INLINE Column stagedAt(char* slot) const {
    return {reinterpret_cast<const u32*>(slot + (reinterpret_cast<u64>(words) & 15)), shift};
  }

  UPSWEEP_INLINE void fetch(char* slot, int count, int thread, int width) const {
    startCopies(slot, words, (shift + count + 7) / 8, thread, width);
  }

  // A mask is too small to be worth it.
  UPSWEEP_INLINE void prefetch(int) const {}
  UPSWEEP_INLINE void touch() const {}
};
