// Records what CUB gives for its lines of the page "Coming from other libraries", on the data of inputs.json.
// Run on an NVIDIA card: nvcc record.cu -o record && ./record > CUB.json
#include <cub/cub.cuh>
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>

#include <cstdio>

struct Square {
  __host__ __device__ double operator()(double v) const { return v * v; }
};
struct Positive {
  __host__ __device__ bool operator()(double v) const { return v > 0; }
};

template <class T>
T* raw(thrust::device_vector<T>& items) {
  return thrust::raw_pointer_cast(items.data());
}

int printed = 0;

template <class T>
void print(const char* name, cudaError_t status, const thrust::device_vector<T>& result, int count) {
  if (status != cudaSuccess) exit(1);
  const thrust::host_vector<T> items = result;
  printf("%s\"%s\": [", printed++ ? ", " : "", name);
  for (int i = 0; i < count; i++) printf("%s%.17g", i ? ", " : "", double(items[i]));
  printf("]");
}

int main() {
  const int n = 12;
  thrust::device_vector<double> x{3, -1.5, 7, 7, 0, 2.25, -4, 2.25, 7, 5, -1.5, 6};
  thrust::device_vector<double> y{1, 2, 4, 8, 7, 5, 3, 9, 6, 0, 11, 10};
  thrust::device_vector<double> k{20, 10, 10, 30, 20, 20, 10, 30, 30, 10, 20, 30};
  thrust::device_vector<int> offsets{0, 3, 4, 12}, whole(n);
  thrust::device_vector<double> out(n), other(n);
  thrust::device_vector<char> scratch(1 << 24);
  size_t bytes = scratch.size();
  int *begins = raw(offsets), *ends = begins + 1;

// The call comes first, so that `count` can read what it wrote.
#define RECORD(name, result, count, ...)                                   \
  {                                                                        \
    const cudaError_t status = cub::name(raw(scratch), bytes, __VA_ARGS__); \
    print(#name, status, result, count);                                   \
  }

  printf("{\"version\": \"%d.%d.%d\", \"answers\": {", CUB_MAJOR_VERSION, CUB_MINOR_VERSION, CUB_SUBMINOR_VERSION);
  RECORD(DeviceReduce::Sum, out, 1, raw(x), raw(out), n)
  RECORD(DeviceReduce::ArgMax, whole, 1, raw(x), raw(out), raw(whole), n)
  RECORD(DeviceReduce::TransformReduce, out, 1, raw(x), raw(out), n, cuda::std::plus<>{}, Square{}, 0.0)
  RECORD(DeviceSegmentedReduce::Sum, out, 3, raw(x), raw(out), 3, begins, ends)
  RECORD(DeviceScan::ExclusiveSum, out, n, raw(x), raw(out), n)
  RECORD(DeviceSelect::If, out, whole[0], raw(x), raw(out), raw(whole), n, Positive{})
  RECORD(DeviceSelect::Unique, out, whole[0], raw(k), raw(out), raw(whole), n)
  RECORD(DeviceRadixSort::SortKeys, out, n, raw(x), raw(out), n)
  RECORD(DeviceRadixSort::SortPairs, out, n, raw(x), raw(other), raw(y), raw(out), n)
  RECORD(DeviceSegmentedSort::SortKeys, out, n, raw(x), raw(out), n, 3, begins, ends)
  RECORD(DeviceHistogram::HistogramEven, whole, 4, raw(x), raw(whole), 5, -8.0, 8.0, n)
  printf("}}\n");
}
