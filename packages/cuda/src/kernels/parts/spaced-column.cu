// Columns whose items are not neighbours, with the same ways to move them as `column.cu` has for dense ones.

// A field of interleaved records. It moves item by item, which leaves the bytes between alone, and is dense once staged.
template <class T> struct Spaced {};

template <class T> struct Column<Spaced<T>> {
  using Value = T;
  T* items;
  i64 stride;

  UPSWEEP_INLINE Column from(i64 first) const { return {items + first * stride, stride}; }
  template <class Index> UPSWEEP_INLINE T get(Index at) const { return items[at * stride]; }
  template <class Index> UPSWEEP_INLINE void put(Index at, T item) const { items[at * stride] = item; }

  template <int COUNT, Access ACCESS, class Range> UPSWEEP_INLINE Run<T, COUNT> getRun(int at, Range range) const {
    Run<T, COUNT> run;
#pragma unroll
    for (int i = 0; i < COUNT; i++) run.items[i] = ACCESS != BROADCAST && range.has(at + i) ? get(at + i) : T();
    return run;
  }

  template <Access, int COUNT, class Range>
  UPSWEEP_INLINE void putRun(int at, const Run<T, COUNT>& run, Range range) const {
#pragma unroll
    for (int i = 0; i < COUNT; i++) {
      if (range.has(at + i)) put(at + i, run.items[i]);
    }
  }

  static UPSWEEP_INLINE int slotBytes(int count) { return Column<T>::slotBytes(count); }
  UPSWEEP_INLINE Column stagedAt(char* slot) const { return {reinterpret_cast<T*>(slot), 1}; }

  UPSWEEP_INLINE void fetch(char* slot, int count, int thread, int width) const {
#pragma unroll 8
    for (int at = thread; at < count; at += width) startItemCopy(stagedAt(slot).items + at, items + at * stride);
  }

  UPSWEEP_INLINE void prefetch(int) const {}
  UPSWEEP_INLINE void touch() const {}

  UPSWEEP_INLINE void flush(char* slot, int count, int thread, int width) const {
#pragma unroll 4
    for (int at = thread; at < count; at += width) put(at, stagedAt(slot).items[at]);
  }
};

// An input with a stride of 0: one item that stands for all, and is never staged.
template <class T> struct Repeated {};

template <class T> struct Column<Repeated<T>> {
  using Value = T;
  const T* item;

  UPSWEEP_INLINE Column from(i64) const { return *this; }
  template <class Index> UPSWEEP_INLINE T get(Index) const { return __ldg(item); }

  template <int COUNT, Access, class Range> UPSWEEP_INLINE Run<T, COUNT> getRun(int, Range) const {
    Run<T, COUNT> run;
#pragma unroll
    for (int i = 0; i < COUNT; i++) run.items[i] = get(0);
    return run;
  }

  static UPSWEEP_INLINE int slotBytes(int) { return 0; }
  UPSWEEP_INLINE Column stagedAt(char*) const { return *this; }
  UPSWEEP_INLINE void fetch(char*, int, int, int) const {}
  UPSWEEP_INLINE void prefetch(int) const {}
  UPSWEEP_INLINE void touch() const {}
};
