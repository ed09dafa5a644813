// Requests, device memory and the clock. src/peers/protocol.ts describes the messages.
#pragma once
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <functional>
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

// The loop of src/base/timing.ts.
std::vector<double> sample_times(const Request& request, const std::function<void()>& run) {
  auto now = [] {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
  };
  const double batch_ms = request.number("batchMs"), wanted = request.number("samples"), max_batch = 4096;
  const double deadline = now() + request.number("budgetMs");
  std::vector<double> samples;
  for (double batch = 1; samples.size() < wanted && (samples.empty() || now() < deadline);) {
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
