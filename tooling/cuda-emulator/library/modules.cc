// The driver's entry points for modules and launches, with the limits that a real device puts on a launch.
#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "driver.h"

namespace emulator {
namespace {

struct Function {
  void* library;
  const Kernel* kernel;
  unsigned maxSharedBytes = 48 << 10;
};

struct Module {
  void* library;
  std::deque<Function> functions;
};

struct LaunchAttribute {
  int id;
  alignas(8) unsigned value[16];
};

struct LaunchConfig {
  dim3 grid, block;
  unsigned sharedBytes;
  Stream* stream;
  LaunchAttribute* attributes;
  unsigned attributeCount;
};

// The loader knows a library by its path, so no two modules may ever share one.
void* openImage(const char* bytes, size_t size) {
  static unsigned opened = 0;
  const char* folder = std::getenv("TMPDIR");
  std::string path = std::string(folder ? folder : "/tmp") + "/upsweep-module-" + std::to_string(opened++) + "-XXXXXX";
  int file = mkstemp(path.data());
  if (file < 0) return nullptr;
  bool whole = write(file, bytes, size) == ssize_t(size);
  close(file);
  void* library = whole ? dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL) : nullptr;
  if (whole && !library) std::fprintf(stderr, "CUDA emulator: %s\n", dlerror());
  unlink(path.c_str());
  return library;
}

unsigned occupancy(unsigned threads, size_t sharedBytes) {
  unsigned byThreads = kThreadsPerMultiprocessor / ((threads + 31) / 32 * 32);
  return std::min({32u, byThreads, unsigned(kSharedBytesPerMultiprocessor / (sharedBytes + 1024))});
}

Status checkLaunch(const Launch& launch, const Function& function) {
  dim3 grid = launch.grid, block = launch.block, cluster = launch.cluster;
  auto within = [](dim3 extent, unsigned x, unsigned y, unsigned z) {
    return extent.x - 1 < x && extent.y - 1 < y && extent.z - 1 < z;
  };
  if (!within(grid, 0x7fffffff, 65535, 65535) || !within(block, 1024, 1024, 64)) return kInvalidValue;
  if (volume(block) > 1024 || launch.sharedBytes > function.maxSharedBytes) return kInvalidValue;
  if (!within(cluster, 8, 8, 8) || volume(cluster) > 8) return kInvalidClusterSize;
  if (grid.x % cluster.x || grid.y % cluster.y || grid.z % cluster.z) return kInvalidClusterSize;
  size_t room = multiprocessors() * occupancy(volume(block), launch.sharedBytes);
  return launch.cooperative && size_t(grid.x) * grid.y * grid.z > room ? kCooperativeTooLarge : kSuccess;
}

}  // namespace

API int cuModuleLoadData(Module** module, const char* image) {
  ENTER(liveContext, {
    ImageHeader header;
    if (std::strncmp(image, header.magic, sizeof header.magic)) return kInvalidImage;
    std::memcpy(&header, image, sizeof header);
    void* library = openImage(image + sizeof header, header.bytes);
    return library ? (*module = new Module{library}, kSuccess) : kInvalidImage;
  });
}

API int cuModuleUnload(Module* module) {
  ENTER(context, {
    drainAll();
    dlclose(module->library);
    return delete module, kSuccess;
  });
}

API int cuModuleGetFunction(Function** function, Module* module, const char* symbol) {
  ENTER(liveContext, {
    auto* kernel = static_cast<const Kernel*>(dlsym(module->library, symbol));
    if (!kernel) return kNotFound;
    return *function = &module->functions.emplace_back(Function{module->library, kernel}), kSuccess;
  });
}

// The host compiler tells nothing of registers, or of each kernel's own static shared memory.
API int cuFuncGetAttribute(int* value, int attribute, Function*) {
  ENTER(liveContext, { return *value = attribute == 0 ? 1024 : 0, kSuccess; });
}

API int cuFuncSetAttribute(Function* function, int attribute, unsigned value) {
  ENTER(liveContext, {
    if (attribute != 8 || value > kSharedBytesPerBlock) return kInvalidValue;
    return function->maxSharedBytes = value, kSuccess;
  });
}

API int cuOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Function*, int threads, size_t sharedBytes) {
  ENTER(liveContext, { return threads > 0 ? (*blocks = occupancy(threads, sharedBytes), kSuccess) : kInvalidValue; });
}

API int cuLaunchKernelEx(const LaunchConfig* config, Function* function, void** parameters, void**) {
  ENTER(liveContext, {
    Launch launch{function->library, function->kernel, config->grid, config->block, dim3(), config->sharedBytes, false};
    for (unsigned index = 0; index < config->attributeCount; index++) {
      const LaunchAttribute& attribute = config->attributes[index];
      if (attribute.id == 2) launch.cooperative = attribute.value[0];
      if (attribute.id == 4) launch.cluster = dim3(attribute.value[0], attribute.value[1], attribute.value[2]);
    }
    if (Status refusal = checkLaunch(launch, *function)) return refusal;
    for (unsigned index = 0; index < launch.kernel->parameters; index++) {
      size_t offset = launch.offsets.emplace_back(launch.arguments.size()), bytes = launch.kernel->sizes[index];
      launch.arguments.resize(offset + (bytes + 15) / 16 * 16);
      std::memcpy(launch.arguments.data() + offset, parameters[index], bytes);
    }
    config->stream->submit([launch, stream = config->stream]() mutable {
      Outcome outcome = execute(launch);
      if (outcome.status) lose(outcome.status, outcome.reason);
      stream->busyUntil = nanoseconds() + outcome.nanoseconds;
      return true;
    });
    return kSuccess;
  });
}

}  // namespace emulator
