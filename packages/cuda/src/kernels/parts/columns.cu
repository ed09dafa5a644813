// All input columns as one thing, and all output columns as another. The prelude lists them as
// `INPUTS(X)` and `OUTPUTS(X)`, which apply `X(name, type, access)` to each.
//
// Needs `column.cu` and `spaced-column.cu`.

#define AS_VALUE(name, T, access) Column<T>::Value name;
#define AS_COLUMN(name, T, access) Column<T> name;
#define AS_ARGUMENT(name, T, access) item.name,
#define MOVE_ON(name, T, access) moved.name = name.from(access == BROADCAST ? 0 : first);
#define NEXT_SLOT(name, T, access) slot += Column<T>::slotBytes(capacity);
#define STAGE(name, T, access) staged.name = name.stagedAt(slot), NEXT_SLOT(name, T, access)

struct Item {
  INPUTS(AS_VALUE)
};

struct alignas(8) Inputs {
  INPUTS(AS_COLUMN)

  UPSWEEP_INLINE Inputs from(i64 first) const {
    Inputs moved;
    INPUTS(MOVE_ON)
    return moved;
  }

  // `line` is for broadcast columns.
  template <class Index> UPSWEEP_INLINE Item get(Index at, i64 line = 0) const {
    Item item;
#define GET(name, T, access) item.name = access == BROADCAST ? name.get(line) : name.get(at);
    INPUTS(GET)
    return item;
  }

  // Loads `COUNT` neighbours, leaving out the broadcast columns.
  template <int COUNT, class Range> UPSWEEP_INLINE void getRun(Item* items, int at, Range range) const {
#define GET_RUN(name, T, access)                                                                                       \
  const auto name##Run = name.template getRun<COUNT, access>(at, range);                                               \
  _Pragma("unroll") for (int i = 0; i < COUNT; i++) items[i].name = name##Run.items[i];
    INPUTS(GET_RUN)
  }

  UPSWEEP_INLINE void getBroadcasts(Item& item, i64 line) const {
#define GET_BROADCAST(name, T, access) item.name = access == BROADCAST ? name.get(line) : item.name;
    INPUTS(GET_BROADCAST)
  }

  // Staged columns lie one after another from `slot`, each with room for `capacity` items.
  static UPSWEEP_INLINE char* after(char* slot, int capacity) {
    INPUTS(NEXT_SLOT)
    return slot;
  }

  UPSWEEP_INLINE Inputs stagedAt(char* slot, int capacity) const {
    Inputs staged;
    INPUTS(STAGE)
    return staged;
  }

  // Starts copying the first `count` items, shared out among `width` threads.
  UPSWEEP_INLINE void fetch(char* slot, int capacity, int count, int thread, int width) const {
    if (count <= 0) return;
#define FETCH(name, T, access) name.fetch(slot, count, thread, width), NEXT_SLOT(name, T, access)
    INPUTS(FETCH)
  }

  // One thread asks for `count` items that a later block will fetch, as far as they lie among the `length` there are.
  // That block then waits for the cache rather than for memory, and memory stays busy while this one computes.
  UPSWEEP_INLINE void prefetch(i64 first, int count, i64 length) const {
    if (first < 0 || first >= length || count <= 0) return;
#define PREFETCH(name, T, access) name.from(first).prefetch(lesser<i64>(count, length - first));
    INPUTS(PREFETCH)
  }

  // Asks for the first item, which this thread will soon read.
  UPSWEEP_INLINE void touch() const {
#define TOUCH(name, T, access) name.touch();
    INPUTS(TOUCH)
  }
};

struct alignas(8) Outputs {
  OUTPUTS(AS_COLUMN)

  UPSWEEP_INLINE Outputs from(i64 first) const {
    Outputs moved;
    OUTPUTS(MOVE_ON)
    return moved;
  }

  template <class Index, class Fields> UPSWEEP_INLINE void put(Index at, const Fields& result) const {
#define PUT(name, T, access) name.put(at, result.name);
    OUTPUTS(PUT)
  }

  template <int COUNT, class Range> UPSWEEP_INLINE void putRun(int at, const Result* results, Range range) const {
#define PUT_RUN(name, T, access)                                                                                       \
  Run<Column<T>::Value, COUNT> name##Run;                                                                              \
  _Pragma("unroll") for (int i = 0; i < COUNT; i++) name##Run.items[i] = results[i].name;                              \
  name.template putRun<access>(at, name##Run, range);
    OUTPUTS(PUT_RUN)
  }

  UPSWEEP_INLINE Outputs stagedAt(char* slot, int capacity) const {
    Outputs staged;
    OUTPUTS(STAGE)
    return staged;
  }

  // Copies out the first `count` staged results, shared out among `width` threads (at least 32).
  UPSWEEP_INLINE void flush(char* slot, int capacity, int count, int thread, int width) const {
    if (count <= 0) return;
#define FLUSH(name, T, access) name.flush(slot, count, thread, width), NEXT_SLOT(name, T, access)
    OUTPUTS(FLUSH)
  }
};

// The operator's function of one item: `lift` in a fold, and the whole work of the other plans.
template <class Op> UPSWEEP_INLINE auto lift(const Op& op, const Item& item, u32 index, u32 position) {
  return op.lift(INPUTS(AS_ARGUMENT) index, position);
}
