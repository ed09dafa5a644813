// CUB and the CUDA runtime as a peer.
#include <cub/cub.cuh>
#include <iostream>
#include <map>

#include "inputs.cuh"

template <class T>
struct Above {
  T threshold;
  __host__ __device__ int operator()(T value) const { return value > threshold; }
};

struct Larger {
  template <class T>
  __host__ __device__ T operator()(T a, T b) const {
    return a < b ? b : a;
  }
};

struct Plus {
  __host__ __device__ int operator()(int a, int b) const { return a + b; }
};

// The calls see these once they are allocated, which happens only for work that has a call.
template <class T>
struct Arguments {
  int length, segments, bins;
  Above<T> above;
  T *x, *out, total;
  int* offsets;
  unsigned *positions, *integers;
};

struct Call {
  // CUB's convention: with no scratch, a call only says how much it needs.
  std::function<cudaError_t(void*, size_t&)> run;
  // Whether the result to check is in `integers`.
  bool gives_integers = false;
};

template <class T>
std::map<std::string, Call> calls_on(Arguments<T>& a) {
  using namespace cub;
  std::map<std::string, Call> calls;
  calls["scan sum"] = {[&](void* s, size_t& n) { return DeviceScan::InclusiveSum(s, n, a.x, a.out, a.length); }};
  calls["sort"] = {[&](void* s, size_t& n) { return DeviceRadixSort::SortKeys(s, n, a.x, a.out, a.length); }};
  if constexpr (sizeof(T) == 4) {
    calls["sort pairs"] = calls["argsort"] = {
        [&](void* s, size_t& n) {
          return DeviceRadixSort::SortPairs(s, n, a.x, a.out, a.positions, a.integers, a.length);
        },
        true};
  }
  if constexpr (std::is_floating_point_v<T>) {
    calls["reduce sum"] = {[&](void* s, size_t& n) { return DeviceReduce::Sum(s, n, a.x, a.out, a.length); }};
    calls["sum-to-host"] = {[&](void* s, size_t& n) {
      check(DeviceReduce::Sum(s, n, a.x, a.out, a.length));
      return s ? cudaMemcpy(&a.total, a.out, sizeof(T), cudaMemcpyDeviceToHost) : cudaSuccess;
    }};
    calls["reduce max"] = {[&](void* s, size_t& n) { return DeviceReduce::Max(s, n, a.x, a.out, a.length); }};
    calls["reduce argmax"] = {
        [&](void* s, size_t& n) { return DeviceReduce::ArgMax(s, n, a.x, a.out, (int*)a.integers, a.length); }, true};
    calls["vote.count"] = {
        [&](void* s, size_t& n) {
          return DeviceReduce::TransformReduce(s, n, a.x, (int*)a.integers, a.length, Plus{}, a.above, 0);
        },
        true};
    calls["scan max"] = {
        [&](void* s, size_t& n) { return DeviceScan::InclusiveScan(s, n, a.x, a.out, Larger{}, a.length); }};
    calls["compact"] = {
        [&](void* s, size_t& n) { return DeviceSelect::If(s, n, a.x, a.out, (int*)a.integers, a.length, a.above); }};
    calls["segments sum"] = {[&](void* s, size_t& n) {
      return DeviceSegmentedReduce::Sum(s, n, a.x, a.out, a.segments, a.offsets, a.offsets + 1);
    }};
    calls["copy"] = {[&](void* s, size_t&) {
      return s ? cudaMemcpyAsync(a.out, a.x, a.length * sizeof(T), cudaMemcpyDeviceToDevice) : cudaSuccess;
    }};
  }
  if constexpr (std::is_same_v<T, float>) {
    calls["sort segments"] = {[&](void* s, size_t& n) {
      return DeviceSegmentedSort::SortKeys(s, n, a.x, a.out, a.length, a.segments, a.offsets, a.offsets + 1);
    }};
    calls["histogram"] = {
        [&](void* s, size_t& n) {
          return DeviceHistogram::HistogramEven(s, n, a.x, a.integers, a.bins + 1, 0.0f, 1.0f, a.length);
        },
        true};
  }
  return calls;
}

template <class T>
std::string answer(const Request& request) {
  if (request.number("length") > 2147483647.0) return "{}";
  Arguments<T> a{int(request.number("length")), int(request.number("segments")), int(request.number("bins")),
                 {T(request.number("threshold"))}};
  const std::string work = request.text("work");
  const Call call = calls_on(a)[work];
  if (!call.run) return "{}";

  const int pairs = work == "sort pairs" || work == "argsort" ? a.length : 0;
  DeviceArray<T> x(a.length), out(std::max(a.length, a.segments));
  DeviceArray<unsigned> positions(pairs), integers(std::max(pairs, a.bins));
  DeviceArray<int> offsets(size_t(a.segments) + 1);
  a.x = x.items, a.out = out.items, a.positions = positions.items, a.integers = integers.items;
  a.offsets = offsets.items;
  write_input(request, a.x, pairs ? a.positions : nullptr, a.length);
  if (a.segments > 0) write_offsets(request, a.offsets, a.segments, a.length);
  check(cudaGetLastError());

  size_t scratch_bytes = 0;
  check(call.run(nullptr, scratch_bytes));
  DeviceArray<char> scratch(scratch_bytes);
  auto run = [&] { check(call.run(scratch.items, scratch_bytes)); };
  run();
  std::vector<double> values;
  for (size_t index : request.list("probes")) {
    values.push_back(call.gives_integers ? double(integers.at(index)) : double(out.at(index)));
  }
  return "{\"values\":" + json(values) + ",\"times\":" + json(sample_times(request, run)) + "}";
}

int main() {
  cudaDeviceProp device;
  if (cudaError_t status = cudaGetDeviceProperties(&device, 0)) {
    std::cout << "{\"problem\":\"It found no device: " << cudaGetErrorString(status) << ".\"}" << std::endl;
    return 0;
  }
  std::cout << "{\"description\":\"CUB " << CUB_MAJOR_VERSION << '.' << CUB_MINOR_VERSION << '.' << CUB_SUBMINOR_VERSION
            << " on " << device.name << "\"}" << std::endl;
  for (Request request; std::getline(std::cin, request.line);) {
    try {
      const std::string dtype = request.text("dtype");
      std::cout << (dtype == "f32"   ? answer<float>(request)
                    : dtype == "f64" ? answer<double>(request)
                    : dtype == "u32" ? answer<unsigned>(request)
                                     : "{}")
                << std::endl;
    } catch (const std::exception& error) {
      std::cout << "{\"problem\":\"" << error.what() << "\"}" << std::endl;
    }
  }
}
