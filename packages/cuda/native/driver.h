// The part of the CUDA driver's interface that the addon uses, as CUDA 12 and later export it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "library.h"

namespace upsweep {

using Address = unsigned long long;
// A context, stream, event, module or function.
using Handle = void*;

constexpr int kNotReady = 600;
constexpr unsigned kStreamNonBlocking = 1;
constexpr unsigned kEventDisableTiming = 2;
constexpr int kLaunchCooperative = 2;
constexpr int kLaunchCluster = 4;

struct LaunchAttribute {
  int id;
  alignas(8) unsigned value[16];
};

struct LaunchConfig {
  unsigned grid[3];
  unsigned block[3];
  unsigned sharedBytes;
  Handle stream;
  LaunchAttribute* attributes;
  unsigned attributeCount;
};

struct Driver {
  explicit Driver(const std::string& path) : library(path) {}

  // The message opens with the status's name, by which the TypeScript side sorts failures.
  void check(int status, const char* during) const {
    if (status == 0) return;
    const char* name = nullptr;
    const char* meaning = nullptr;
    errorName.call(status, &name);
    errorString.call(status, &meaning);
    throw std::runtime_error((name ? name : "CUDA_ERROR_" + std::to_string(status)) + " in " + during + " (" +
                             (meaning ? meaning : "unknown error") + ")");
  }

  template <typename... Parameters, typename... Arguments>
  void run(const Entry<Parameters...>& entry, Arguments... arguments) const {
    check(entry.call(arguments...), entry.name);
  }

  Library library;
  Entry<int, const char**> errorName{library, "cuGetErrorName"};
  Entry<int, const char**> errorString{library, "cuGetErrorString"};
  Entry<unsigned> init{library, "cuInit"};
  Entry<int*> version{library, "cuDriverGetVersion"};

  Entry<int*, int> deviceGet{library, "cuDeviceGet"};
  Entry<char*, int, int> deviceName{library, "cuDeviceGetName"};
  Entry<size_t*, int> deviceMemory{library, "cuDeviceTotalMem_v2"};
  Entry<int*, int, int> deviceAttribute{library, "cuDeviceGetAttribute"};
  Entry<Handle*, int> contextRetain{library, "cuDevicePrimaryCtxRetain"};
  Entry<int> contextRelease{library, "cuDevicePrimaryCtxRelease_v2"};
  Entry<Handle> contextSetCurrent{library, "cuCtxSetCurrent"};

  Entry<Address*, size_t> alloc{library, "cuMemAlloc_v2"};
  Entry<Address> free{library, "cuMemFree_v2"};
  Entry<void**, size_t, unsigned> allocPinned{library, "cuMemHostAlloc"};
  Entry<void*> freePinned{library, "cuMemFreeHost"};
  Entry<Address, const void*, size_t> uploadPageable{library, "cuMemcpyHtoD_v2"};
  Entry<Address, const void*, size_t, Handle> upload{library, "cuMemcpyHtoDAsync_v2"};
  Entry<void*, Address, size_t, Handle> download{library, "cuMemcpyDtoHAsync_v2"};
  Entry<Address, Address, size_t, Handle> copy{library, "cuMemcpyDtoDAsync_v2"};
  Entry<Address, unsigned char, size_t, Handle> fill{library, "cuMemsetD8Async"};

  Entry<Handle*, unsigned> streamCreate{library, "cuStreamCreate"};
  Entry<Handle> streamDestroy{library, "cuStreamDestroy_v2"};
  Entry<Handle> streamSynchronize{library, "cuStreamSynchronize"};
  Entry<Handle, Handle, unsigned> streamWaitEvent{library, "cuStreamWaitEvent"};
  Entry<Handle*, unsigned> eventCreate{library, "cuEventCreate"};
  Entry<Handle> eventDestroy{library, "cuEventDestroy_v2"};
  Entry<Handle, Handle> eventRecord{library, "cuEventRecord"};
  Entry<Handle> eventQuery{library, "cuEventQuery"};
  Entry<float*, Handle, Handle> eventElapsed{library, "cuEventElapsedTime"};

  Entry<Handle*, const void*> moduleLoad{library, "cuModuleLoadData"};
  Entry<Handle> moduleUnload{library, "cuModuleUnload"};
  Entry<Handle*, Handle, const char*> moduleFunction{library, "cuModuleGetFunction"};
  Entry<int*, int, Handle> functionAttribute{library, "cuFuncGetAttribute"};
  Entry<Handle, int, int> functionSetAttribute{library, "cuFuncSetAttribute"};
  Entry<int*, Handle, int, size_t> occupancy{library, "cuOccupancyMaxActiveBlocksPerMultiprocessor"};
  Entry<const LaunchConfig*, Handle, void**, void**> launch{library, "cuLaunchKernelEx"};
};

}  // namespace upsweep
