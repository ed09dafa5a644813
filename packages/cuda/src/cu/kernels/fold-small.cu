// Small windows, each folded by one thread: `HEIGHT` by `WIDTH` items in `PLANES`, or else at most `WIDTH` in a line.

struct alignas(8) Job {
  Window vertical, horizontal;
  u32 height, width, inner, count;
};

constexpr int AREA = HEIGHT * WIDTH;

// One result's window. Coordinates wrap, which puts the padding before the data out of range too.
struct Patch {
  u32 index, position, result;
  bool wanted, hasRow[HEIGHT], hasColumn[WIDTH];
};

KERNEL(foldSmall) {
  const Job& job = args.job;
  const Operator& op = args.op;
  const Window &vertical = job.vertical, &horizontal = job.horizontal;
  const u32 width = args.active(job.width);
  const u32 results = args.activeResults(horizontal, width);
  const u64 first = u64(blockIdx.x) * THREADS * ITEMS + threadIdx.x;
  const u32 inner = FLAT ? 1 : job.inner;

  // Calls `visit(k, exists, index, position)` for each item of a window, in row-major order.
  const auto forEachInPatch = [&](const Patch& patch, auto visit) {
#pragma unroll
    for (int k = 0; k < AREA; k++) {
      const u32 distance = k / WIDTH * vertical.dilation * job.width + k % WIDTH * horizontal.dilation;
      const bool exists = patch.hasRow[k / WIDTH] & patch.hasColumn[k % WIDTH];
      visit(k, exists, patch.index + distance, patch.position + distance * inner);
    }
  };

  Patch patches[ITEMS];
  Item items[ITEMS][AREA];
#pragma unroll
  for (int i = 0; i < ITEMS; i++) {
    Patch& patch = patches[i];
    const u32 number = u32(first) + i * THREADS, pixel = number / inner, row = pixel / horizontal.results;
    patch.result = pixel % horizontal.results;
    patch.wanted = first + i * THREADS < job.count && patch.result < results;
    const u32 plane = PLANES ? row / vertical.results : row;
    const u32 top = PLANES ? row % vertical.results * vertical.stride - vertical.before : 0;
    const u32 left = patch.result * horizontal.stride - horizontal.before;
    patch.index = top * job.width + left;
    patch.position = (plane * job.height * job.width + patch.index) * inner + number % inner;
#pragma unroll
    for (int y = 0; y < HEIGHT; y++) patch.hasRow[y] = patch.wanted & (top + y * vertical.dilation < job.height);
#pragma unroll
    for (int x = 0; x < WIDTH; x++) {
      patch.hasColumn[x] = (PLANES || x < horizontal.size) & (left + x * horizontal.dilation < width);
    }
    forEachInPatch(patch, [&](int k, bool exists, u32, u32 position) {
      items[i][k] = exists ? args.inputs.get(i64(position)) : Item{};
    });
  }

#pragma unroll
  for (int i = 0; i < ITEMS; i++) {
    State states[AREA];
    forEachInPatch(patches[i], [&](int k, bool exists, u32 index, u32 position) {
      states[k] = exists ? lift(op, items[i][k], index, position) : op.identity();
    });
    const Result result = op.finish(foldTree<AREA>(op, states), patches[i].result);
    if (patches[i].wanted) args.outputs.put(first + i * THREADS, result);
  }
}
