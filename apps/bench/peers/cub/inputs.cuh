// Makes on the device the same inputs as src/work/columns.
#pragma once
#include <type_traits>

#include "harness.cuh"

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

struct Keys {
  enum Pattern { even, zipf, lopsided } pattern;
  unsigned length, levels;
  bool sorted;

  __device__ unsigned rank(unsigned index) const {
    if (sorted) return index;
    const unsigned bits = 31 - __clz(length), mask = (1u << bits) - 1;
    for (unsigned start : {0u, length - mask - 1}) {
      unsigned x = index - start;
      if (x > mask) continue;
      for (unsigned factor : {0x9e3779b1u, 0x85ebca6bu}) {
        x = (x + 1) * factor & mask;
        x ^= x >> (bits + 1) / 2;
      }
      index = start + x;
    }
    return index;
  }

  __device__ unsigned level(unsigned rank) const {
    if (pattern == even) return rank / ((length - 1) / levels + 1);
    if (pattern == lopsided) {
      const unsigned others = (length - 1) / 100 + 1;
      return rank < length - others ? 0 : (rank - (length - others)) / ((others - 1) / levels + 1);
    }
    const unsigned span = (length - 1) / (31 - __clz(levels + 1)) + 1, octave = rank / span;
    return (1u << octave) - 1 + rank % span / (((span - 1) >> octave) + 1);
  }

  template <class T>
  __device__ T value(unsigned level) const {
    const unsigned stride = 0xffffffffu / levels, jitter = level * 0x9e3779b1u;
    const unsigned word = level * stride + (jitter >> 8) % stride;
    if (std::is_same_v<T, float>) return T((word >> 8) * 0x1p-24f);
    if (std::is_same_v<T, double>) return T((word * 0x1p21 + (jitter >> 11)) * 0x1p-53);
    return T(word);
  }
};

template <class T>
__global__ void write_keys(T* x, unsigned* positions, Keys keys) {
  size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i >= keys.length) return;
  x[i] = keys.value<T>(keys.level(keys.rank(i)));
  if (positions) positions[i] = i;
}

template <class T>
void write_input(const Request& request, T* x, unsigned* positions, int length) {
  const std::string pattern = request.text("keys");
  if (pattern.empty()) {
    const std::vector<T> block = read_file<T>(request.text("block"));
    DeviceArray<T> device_block(block.size());
    device_block.write(block);
    repeat_block<<<length / 256 + 1, 256>>>(x, length, device_block.items, block.size(),
                                            (long long)request.number("peakAt"), T(request.number("peak")));
    return check(cudaDeviceSynchronize());
  }
  const Keys keys{pattern == "even" ? Keys::even : pattern == "zipf" ? Keys::zipf : Keys::lopsided, unsigned(length),
                  unsigned(request.number("levels")), request.number("sorted") != 0};
  write_keys<<<length / 256 + 1, 256>>>(x, positions, keys);
}

void write_offsets(const Request& request, int* offsets, int segments, int length) {
  const std::vector<unsigned> pattern = read_file<unsigned>(request.text("pattern"));
  DeviceArray<unsigned> device_pattern(pattern.size());
  device_pattern.write(pattern);
  repeat_offsets<<<segments / 256 + 1, 256>>>(offsets, segments, device_pattern.items, pattern.size() - 1, length);
  check(cudaDeviceSynchronize());
}
