// Windows of at most `HEIGHT` by `WIDTH` items, each folded by one thread. A 1-D window has a height of 1.

struct alignas(8) Job {
  Window vertical, horizontal;
  u32 height, width, inner, count;
};

constexpr int AREA = HEIGHT * WIDTH;

// One result's window. Coordinates wrap, which puts the padding before the data out of range too.
struct Patch {
  u32 top, left, plane, channel, result;
  bool wanted;
};

KERNEL(foldSmall) {
  const Job& job = args.job;
  const Operator& op = args.op;
  const Window &vertical = job.vertical, &horizontal = job.horizontal;
  const u32 width = args.active(job.width);
  const u32 results = args.activeResults(horizontal, width);
  const u64 first = u64(blockIdx.x) * THREADS * ITEMS + threadIdx.x;

  // Calls `visit(k, exists, index, position)` for each item of a window, in row-major order.
  const auto forEachInPatch = [&](const Patch& patch, auto visit) {
#pragma unroll
    for (int k = 0; k < AREA; k++) {
      const u32 y = patch.top + k / WIDTH * vertical.dilation, x = patch.left + k % WIDTH * horizontal.dilation;
      const bool exists = patch.wanted & (k % WIDTH < horizontal.size) & (y < job.height) & (x < width);
      const u32 index = y * job.width + x;
      visit(k, exists, index, (patch.plane + index) * job.inner + patch.channel);
    }
  };

  Patch patches[ITEMS];
  Item items[ITEMS][AREA];
#pragma unroll
  for (int i = 0; i < ITEMS; i++) {
    const u32 number = u32(first) + i * THREADS, pixel = number / job.inner;
    const u32 row = pixel / horizontal.results, result = pixel % horizontal.results;
    patches[i] = {row % vertical.results * vertical.stride - vertical.before,
                  result * horizontal.stride - horizontal.before,
                  row / vertical.results * job.height * job.width,
                  number % job.inner,
                  result,
                  first + i * THREADS < job.count && result < results};
    forEachInPatch(patches[i], [&](int k, bool exists, u32, u32 position) {
      items[i][k] = exists ? args.inputs.get(i64(position)) : Item{};
    });
  }

#pragma unroll
  for (int i = 0; i < ITEMS; i++) {
    State states[AREA];
    forEachInPatch(patches[i], [&](int k, bool exists, u32 index, u32 position) {
      states[k] = exists ? lift(op, items[i][k], index, position) : op.identity();
    });
    if (patches[i].wanted) args.outputs.put(first + i * THREADS, op.finish(foldTree<AREA>(op, states), patches[i].result));
  }
}
