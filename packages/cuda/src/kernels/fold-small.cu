// Small windows, each folded by one thread: `HEIGHT` by `WIDTH` items in `PLANES`, or else at most `WIDTH` in a line.
//
// From the planner: HEIGHT, WIDTH, ITEMS, PLANES, FLAT.

struct alignas(8) Job {
  Window vertical, horizontal;
  u32 height, width, inner, count;
};

constexpr int AREA = HEIGHT * WIDTH;

// One result's window. Coordinates wrap, which puts the padding before the data out of range too.
struct Patch {
  u32 top, left, result;
  // The position of its channel's first item in its plane.
  u32 origin;
};

KERNEL(foldSmall) {
  const Job& job = args.job;
  const Operator& op = args.op;
  const Window &vertical = job.vertical, &horizontal = job.horizontal;
  const u32 inner = FLAT ? 1 : job.inner, width = args.active(job.width);
  const u32 results = args.activeResults(horizontal, width);
  const u64 first = u64(blockIdx.x) * THREADS * ITEMS + threadIdx.x;
  if (args.activeLength && first >= results) return;
  const auto yOf = [&](const Patch& patch, int k) { return PLANES ? patch.top + k / WIDTH * vertical.dilation : 0; };
  const auto xOf = [&](const Patch& patch, int k) {
    return patch.left + (PLANES ? k % WIDTH : lesser<u32>(k, horizontal.size - 1)) * horizontal.dilation;
  };

  // In place of an item that does not exist, another is loaded. With no test on any load, all are in flight at once.
  Patch patches[ITEMS];
  Item items[ITEMS][AREA];
#pragma unroll
  for (int i = 0; i < ITEMS; i++) {
    const u32 number = lesser<u64>(first + i * THREADS, job.count - 1), pixel = number / inner;
    const u32 row = pixel / horizontal.results, result = pixel % horizontal.results;
    const u32 plane = PLANES ? row / vertical.results : row;
    patches[i] = {row % vertical.results * vertical.stride - vertical.before,
                  result * horizontal.stride - horizontal.before, result,
                  plane * job.height * job.width * inner + number % inner};
#pragma unroll
    for (int k = 0; k < AREA; k++) {
      const u32 y = lesser(yOf(patches[i], k), job.height - 1), x = lesser(xOf(patches[i], k), job.width - 1);
      items[i][k] = args.inputs.get(i64(patches[i].origin + y * job.width * inner + x * inner));
    }
  }

  Faults faults = {args.status};
#pragma unroll
  for (int i = 0; i < ITEMS; i++) {
    const Patch& patch = patches[i];
    State states[AREA];
#pragma unroll
    for (int k = 0; k < AREA; k++) {
      const u32 y = yOf(patch, k), x = xOf(patch, k), index = y * job.width + x;
      const bool exists = (PLANES ? y < job.height : k < horizontal.size) & (x < width);
      states[k] = exists ? lift(op, items[i][k], index, patch.origin + index * inner) : op.identity();
    }
    const Result result = op.finish(foldTree<AREA>(op, states), patch.result);
    const u64 at = first + i * THREADS;
    if (at < job.count && patch.result < results) args.outputs.put(at, faults.check(result));
  }
}
