// CUB and the CUDA runtime as a peer. src/peers/protocol.ts describes the messages.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cub/cub.cuh>
#include <fstream>
#include <functional>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

void check(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

// One line of flat JSON, as the runner writes it.
struct Request {
  std::string line;

  const char* value(const std::string& key) const {
    size_t at = line.find('"' + key + "\":");
    if (at == std::string::npos) throw std::runtime_error("The request has no " + key);
    return line.c_str() + at + key.size() + 3;
  }
  double number(const std::string& key) const { return std::strtod(value(key), nullptr); }
  std::string text(const std::string& key) const {
    std::string rest = value(key) + 1;
    return rest.substr(0, rest.find('"'));
  }
  std::vector<size_t> list(const std::string& key) const {
    std::vector<size_t> items;
    for (char* at = const_cast<char*>(value(key)); *at != ']' && at[1] != ']';) {
      items.push_back(std::strtod(at + 1, &at));
    }
    return items;
  }
};

template <class T>
struct DeviceArray {
  T* items = nullptr;

  explicit DeviceArray(size_t length) {
    size_t bytes = std::max<size_t>(length, 1) * sizeof(T);
    check(cudaMalloc(&items, bytes));
    check(cudaMemset(items, 0, bytes));
  }
  DeviceArray(const DeviceArray&) = delete;
  ~DeviceArray() { cudaFree(items); }

  void write(const std::vector<T>& host) {
    check(cudaMemcpy(items, host.data(), host.size() * sizeof(T), cudaMemcpyHostToDevice));
  }
  T at(size_t index) const {
    T item;
    check(cudaMemcpy(&item, items + index, sizeof(T), cudaMemcpyDeviceToHost));
    return item;
  }
};

template <class T>
std::vector<T> read_file(const std::string& name) {
  std::ifstream file(name, std::ios::binary | std::ios::ate);
  if (!file) throw std::runtime_error("Cannot open " + name);
  std::vector<T> items(size_t(file.tellg()) / sizeof(T));
  file.seekg(0);
  file.read(reinterpret_cast<char*>(items.data()), items.size() * sizeof(T));
  return items;
}

template <class T>
__global__ void repeat_block(T* x, size_t length, const T* block, size_t period, long long peak_at, T peak) {
  size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < length) x[i] = (long long)i == peak_at ? peak : block[i % period];
}

__global__ void repeat_offsets(int* offsets, size_t segments, const unsigned* pattern, size_t size, size_t length) {
  size_t k = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  size_t offset = k / size * pattern[size] + pattern[k % size];
  if (k <= segments) offsets[k] = int(offset < length ? offset : length);
}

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

// The loop of src/run/timing.ts.
std::vector<double> sample_times(const Request& request, const std::function<void()>& run) {
  auto now = [] {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
  };
  const double batch_ms = request.number("batchMs"), wanted = request.number("samples"), max_batch = 4096;
  const double deadline = now() + request.number("budgetMs");
  std::vector<double> samples;
  for (double batch = 1; samples.size() < wanted && (samples.size() < 2 || now() < deadline);) {
    double start = now();
    for (int call = 0; call < batch; call++) run();
    check(cudaDeviceSynchronize());
    double elapsed = now() - start;
    if (elapsed >= batch_ms / 2 || batch == max_batch) samples.push_back(elapsed / batch);
    else batch = std::min(max_batch, std::ceil(batch * batch_ms / std::max(elapsed, 0.001)));
  }
  return samples;
}

std::string json(const std::vector<double>& numbers) {
  std::string text;
  for (double number : numbers) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.17g", number);
    text += (text.empty() ? "" : ",") + std::string(std::isfinite(number) ? digits : "null");
  }
  return "[" + text + "]";
}

template <class T>
std::string answer(const Request& request) {
  const std::string work = request.text("work");
  if (request.number("length") > 2147483647.0) return "{}";
  const int length = int(request.number("length")), segments = int(request.number("segments"));
  const Above<T> above{T(request.number("threshold"))};

  // The calls see these once they are allocated, which happens only for work that has a call.
  T *x = nullptr, *out = nullptr;
  int *integer = nullptr, *offsets = nullptr;
  T total = 0;

  // CUB's convention: with no scratch, a call only says how much it needs.
  std::function<cudaError_t(void*, size_t&)> call;
  if (work == "reduce sum") {
    call = [&](void* s, size_t& n) { return cub::DeviceReduce::Sum(s, n, x, out, length); };
  } else if (work == "sum-to-host") {
    call = [&](void* s, size_t& n) {
      check(cub::DeviceReduce::Sum(s, n, x, out, length));
      return s ? cudaMemcpy(&total, out, sizeof(T), cudaMemcpyDeviceToHost) : cudaSuccess;
    };
  } else if (work == "reduce max") {
    call = [&](void* s, size_t& n) { return cub::DeviceReduce::Max(s, n, x, out, length); };
  } else if (work == "reduce argmax") {
    call = [&](void* s, size_t& n) { return cub::DeviceReduce::ArgMax(s, n, x, out, integer, length); };
  } else if (work == "vote.count") {
    call = [&](void* s, size_t& n) {
      return cub::DeviceReduce::TransformReduce(s, n, x, integer, length, Plus{}, above, 0);
    };
  } else if (work == "scan sum") {
    call = [&](void* s, size_t& n) { return cub::DeviceScan::InclusiveSum(s, n, x, out, length); };
  } else if (work == "scan max") {
    call = [&](void* s, size_t& n) { return cub::DeviceScan::InclusiveScan(s, n, x, out, Larger{}, length); };
  } else if (work == "compact") {
    call = [&](void* s, size_t& n) { return cub::DeviceSelect::If(s, n, x, out, integer, length, above); };
  } else if (work == "segments sum") {
    call = [&](void* s, size_t& n) {
      return cub::DeviceSegmentedReduce::Sum(s, n, x, out, segments, offsets, offsets + 1);
    };
  } else if (work == "copy") {
    call = [&](void* s, size_t&) {
      return s ? cudaMemcpyAsync(out, x, length * sizeof(T), cudaMemcpyDeviceToDevice) : cudaSuccess;
    };
  } else {
    return "{}";
  }

  const std::vector<T> block = read_file<T>(request.text("block"));
  DeviceArray<T> device_block(block.size()), input(length), output(std::max(length, segments));
  DeviceArray<int> integer_output(1), device_offsets(size_t(segments) + 1);
  x = input.items, out = output.items, integer = integer_output.items, offsets = device_offsets.items;
  device_block.write(block);
  repeat_block<<<length / 256 + 1, 256>>>(x, length, device_block.items, block.size(),
                                          (long long)request.number("peakAt"), T(request.number("peak")));
  if (segments > 0) {
    const std::vector<unsigned> pattern = read_file<unsigned>(request.text("pattern"));
    DeviceArray<unsigned> device_pattern(pattern.size());
    device_pattern.write(pattern);
    repeat_offsets<<<segments / 256 + 1, 256>>>(offsets, segments, device_pattern.items, pattern.size() - 1, length);
    check(cudaDeviceSynchronize());
  }
  check(cudaGetLastError());

  size_t scratch_bytes = 0;
  check(call(nullptr, scratch_bytes));
  DeviceArray<char> scratch(scratch_bytes);
  auto run = [&] { check(call(scratch.items, scratch_bytes)); };
  run();
  const bool gives_integer = work == "reduce argmax" || work == "vote.count";
  std::vector<double> values;
  for (size_t index : request.list("probes")) {
    values.push_back(gives_integer ? double(integer_output.at(index)) : double(output.at(index)));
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
      std::cout << (request.text("dtype") == "f32" ? answer<float>(request) : answer<double>(request)) << std::endl;
    } catch (const std::exception& error) {
      std::cout << "{\"problem\":\"" << error.what() << "\"}" << std::endl;
    }
  }
}
