// Adds each item's integers to the place that it names, or keeps the least or the greatest there. Atomics on one place
// of global memory take turns, so each block gathers what it can in `slots` slots of shared memory first.
//
// If the outputs are `SMALL`, each place has `copies` slots, which the lanes of a warp share out so that they seldom
// meet, and one more place takes the items that are dropped, which spares a branch.
// Otherwise a slot belongs to the first place that asks for it, which a frequent one is likely to be.
//
// Needs `batch.cu`. From the planner: SMALL, and ADDS or else KEEPS_LEAST.

struct alignas(8) Job {
  u32 length, skew, capacity, slots, copies;
};

template <class T> UPSWEEP_INLINE T neutral() {
  constexpr T HIGHEST = T(-1) < T(1) ? T(0x7fffffff) : T(-1);
  return ADDS ? 0 : KEEPS_LEAST ? HIGHEST : ~HIGHEST;
}

template <class T> UPSWEEP_INLINE T meet(T a, T b) {
  return ADDS ? T(u32(a) + u32(b)) : KEEPS_LEAST ? lesser(a, b) : greater(a, b);
}

template <class T> UPSWEEP_INLINE void meetAt(T* at, T value) {
  ADDS ? atomicAdd(at, value) : KEEPS_LEAST ? atomicMin(at, value) : atomicMax(at, value);
}

UPSWEEP_INLINE void meetAt(const Outputs& columns, u32 at, const Result& values) {
#define MEET_AT(name, T, access) meetAt<T>(columns.name.items + at, values.name);
  OUTPUTS(MEET_AT)
}

// The block's slots: a plane for each output, and then one for the places that own them.
struct Table {
  const Outputs& outputs;
  const Job& job;
  Outputs planes;
  u32* owners;

  UPSWEEP_INLINE Table(const Arguments<Job>& args) : outputs(args.outputs), job(args.job) {
    owners = reinterpret_cast<u32*>(dynamicShared());
#define TAKE_PLANE(name, T, access) planes.name.items = reinterpret_cast<T*>(owners), owners += job.slots;
    OUTPUTS(TAKE_PLANE)
    for (u32 slot = threadIdx.x; slot < job.slots; slot += THREADS) {
#define CLEAR(name, T, access) planes.name.items[slot] = neutral<T>();
      OUTPUTS(CLEAR)
      if (!SMALL) owners[slot] = NO_INDEX;
    }
  }

  UPSWEEP_INLINE void take(const Result& item) const {
    if (SMALL) return meetAt(planes, lesser(item.place, job.capacity) * job.copies + (threadIdx.x & (job.copies - 1)), item);
    if (item.place >= job.capacity) return;
    const u32 slot = __umulhi(item.place * 0x9e3779b1u, job.slots);
    u32 owner = *static_cast<volatile u32*>(owners + slot);
    if (owner == NO_INDEX) owner = atomicCAS(owners + slot, NO_INDEX, item.place);
    if (owner == NO_INDEX || owner == item.place) meetAt(planes, slot, item);
    else meetAt(outputs, item.place, item);
  }

  // Each thread starts at another copy, which keeps the lanes in different banks.
  template <class T> UPSWEEP_INLINE void drain(const T* plane, T* output) const {
    const u32 copies = SMALL ? job.copies : 1;
    for (u32 own = threadIdx.x; own < (SMALL ? job.capacity : job.slots); own += THREADS) {
      T value = neutral<T>();
      for (u32 copy = 0; copy < copies; copy++) value = meet(value, plane[own * copies + ((own + copy) & (copies - 1))]);
      if (value != neutral<T>()) meetAt(output + (SMALL ? own : owners[own]), value);
    }
  }
};

KERNEL(tally) {
  const Job& job = args.job;
  const u32 length = args.active(job.length);

  // A block's batches are neighbours, whose places are likelier to be few.
  const u32 batches = (u64(length) + job.skew + BATCH - 1) / BATCH, share = (batches + gridDim.x - 1) / gridDim.x;
  const u32 firstBatch = blockIdx.x * share, endBatch = lesser(firstBatch + share, batches);
  if (firstBatch >= batches) return;
  const Table table(args);
  __syncthreads();

  Faults faults = {args.status};
  Result pending = {NO_INDEX};
  for (u32 batch = firstBatch; batch < endBatch; batch++) {
    forEachItem(args, i64(batch) * BATCH - job.skew, length, [&](Result item, u32) {
      faults.check(item);
      if (SMALL) return table.take(item);
      // A thread's items in a row that name one place go as one.
#define JOIN(name, T, access) item.name = meet(pending.name, item.name);
      if (item.place == pending.place) {
        OUTPUTS(JOIN)
      } else {
        table.take(pending);
      }
      pending = item;
    });
  }
  if (!SMALL) table.take(pending);
  __syncthreads();
#define DRAIN(name, T, access) table.drain(table.planes.name.items, args.outputs.name.items);
  OUTPUTS(DRAIN)
}
