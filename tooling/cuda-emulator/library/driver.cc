// The driver's entry points for devices, contexts, streams, events and memory; and faults on request.
#include "driver.h"

#include <cstring>
#include <mutex>
#include <set>
#include <thread>

namespace emulator {
namespace {

struct Event {
  bool timed;
  std::shared_ptr<Stream> stream;
  uint64_t count = 0;
  std::shared_ptr<long long> time;
};

const std::map<int, const char*> kNames = {
    {kInvalidValue, "CUDA_ERROR_INVALID_VALUE"},
    {kOutOfMemory, "CUDA_ERROR_OUT_OF_MEMORY"},
    {kNoDevice, "CUDA_ERROR_NO_DEVICE"},
    {kInvalidDevice, "CUDA_ERROR_INVALID_DEVICE"},
    {kInvalidImage, "CUDA_ERROR_INVALID_IMAGE"},
    {kInvalidContext, "CUDA_ERROR_INVALID_CONTEXT"},
    {kNotFound, "CUDA_ERROR_NOT_FOUND"},
    {kNotReady, "CUDA_ERROR_NOT_READY"},
    {kIllegalAddress, "CUDA_ERROR_ILLEGAL_ADDRESS"},
    {kOutOfResources, "CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES"},
    {kTimeout, "CUDA_ERROR_LAUNCH_TIMEOUT"},
    {kMisalignedAddress, "CUDA_ERROR_MISALIGNED_ADDRESS"},
    {kLaunchFailed, "CUDA_ERROR_LAUNCH_FAILED"},
    {kCooperativeTooLarge, "CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE"},
    {kInvalidClusterSize, "CUDA_ERROR_INVALID_CLUSTER_SIZE"},
};

std::mutex lock;
std::set<std::shared_ptr<Stream>> streams;
int holds = 0;
thread_local void* currentContext = nullptr;
Status lost = kSuccess;
std::string lostReason;

size_t capacity() { return setting("UPSWEEP_EMULATOR_MEMORY_MIB", 4096) << 20; }

// UPSWEEP_EMULATOR_FAULT is ENTRY:STATUS or ENTRY:STATUS:N, and fails the Nth call of that entry since it was set.
int injectedFault(const char* name) {
  static std::string order;
  static int calls;
  const char* text = std::getenv("UPSWEEP_EMULATOR_FAULT");
  if (order != (text ? text : "")) {
    order = text ? text : "";
    calls = 0;
  }
  char entry[64];
  int status = 0, nth = 1;
  if (std::sscanf(order.c_str(), "%63[^:]:%d:%d", entry, &status, &nth) < 2 || std::strcmp(entry, name)) return 0;
  if (++calls != nth) return 0;
  for (Status sticky : {kIllegalAddress, kTimeout, kMisalignedAddress, kLaunchFailed}) {
    if (status == sticky) lose(sticky, "an injected fault");
  }
  return status;
}

void drain(std::shared_ptr<Stream> stream) {
  for (uint64_t count = stream->submitted; !stream->advance(count) && !lost;) {
    lock.unlock();
    std::this_thread::sleep_for(std::chrono::microseconds(200));
    lock.lock();
  }
}

int allocate(Heap& heap, void** start, size_t bytes) {
  if (bytes == 0) return kInvalidValue;
  *start = heap.usedBytes + bytes <= capacity() || &heap == &pinnedHeap ? heap.allocate(bytes) : nullptr;
  return *start ? kSuccess : kOutOfMemory;
}

int release(Heap& heap, void* start) {
  drainAll();
  return heap.release(start) ? kSuccess : kInvalidValue;
}

int queueCopy(Stream* stream, const Heap& toHeap, void* to, const Heap& fromHeap, const void* from, size_t bytes) {
  if (!toHeap.holds(to, bytes) || !fromHeap.holds(from, bytes)) return kInvalidValue;
  stream->submit([=] { return std::memmove(to, from, bytes); });
  return kSuccess;
}

}  // namespace

void Stream::submit(std::function<bool()> command) {
  commands.push_back(std::move(command));
  submitted++;
}

bool Stream::advance(uint64_t count) {
  for (; completed < count; completed++) {
    if (lost || nanoseconds() < busyUntil || !commands.front()()) return false;
    commands.pop_front();
  }
  return true;
}

int enter(const char* name, Needs needs, const std::function<int()>& body) {
  std::lock_guard<std::mutex> guard(lock);
  if (int status = injectedFault(name)) return status;
  if (needs != Needs::nothing && (!currentContext || holds == 0)) return kInvalidContext;
  if (needs == Needs::liveContext && lost) return lost;
  int status = body();
  return needs == Needs::liveContext && lost ? lost : status;
}

void drainAll() {
  for (auto stream : std::set(streams)) drain(stream);
}

void lose(Status status, const std::string& reason) {
  lost = status;
  lostReason = reason;
}

int multiprocessors() { return setting("UPSWEEP_EMULATOR_MULTIPROCESSORS", 4); }

API int cuGetErrorName(int status, const char** name) {
  *name = kNames.count(status) ? kNames.at(status) : nullptr;
  return *name ? kSuccess : kInvalidValue;
}

API int cuGetErrorString(int status, const char** text) {
  ENTER(nothing, { return *text = status == lost ? lostReason.c_str() : "refused by the emulator", kSuccess; });
}

API int cuInit(unsigned) {
  ENTER(nothing, { return kSuccess; });
}
API int cuDriverGetVersion(int* version) { return *version = setting("UPSWEEP_EMULATOR_DRIVER", 13000), kSuccess; }
API int cuDeviceGet(int* device, int ordinal) { return *device = 0, ordinal == 0 ? kSuccess : kInvalidDevice; }
API int cuDeviceGetName(char* name, int size, int) { return std::snprintf(name, size, "CUDA emulator"), kSuccess; }
API int cuDeviceTotalMem_v2(size_t* bytes, int) { return *bytes = capacity(), kSuccess; }

API int cuDeviceGetAttribute(int* value, int attribute, int) {
  const std::map<int, int> values = {
      {16, multiprocessors()},
      {38, setting("UPSWEEP_EMULATOR_L2_BYTES", 1 << 20)},
      {39, kThreadsPerMultiprocessor},
      {75, 9},
      {76, 0},
      {81, kSharedBytesPerMultiprocessor},
      {97, kSharedBytesPerBlock},
  };
  return values.count(attribute) ? (*value = values.at(attribute), kSuccess) : kInvalidValue;
}

API int cuDevicePrimaryCtxRetain(void** context, int) {
  ENTER(nothing, {
    if (lost) return lost;
    holds++;
    return *context = &holds, kSuccess;
  });
}

// Unlike a real device, this one recovers once nothing holds it, so that one trap does not fail every later test.
API int cuDevicePrimaryCtxRelease_v2(int) {
  ENTER(nothing, {
    if (--holds == 0) lost = kSuccess;
    return kSuccess;
  });
}

API int cuCtxSetCurrent(void* context) { return currentContext = context, kSuccess; }

API int cuMemAlloc_v2(void** start, size_t bytes) {
  ENTER(liveContext, { return allocate(deviceHeap, start, bytes); });
}
API int cuMemFree_v2(void* start) {
  ENTER(context, { return release(deviceHeap, start); });
}
API int cuMemFreeHost(void* start) {
  ENTER(context, { return release(pinnedHeap, start); });
}

API int cuMemHostAlloc(void** start, size_t bytes, unsigned) {
  ENTER(liveContext, { return allocate(pinnedHeap, start, bytes); });
}

API int cuMemcpyHtoD_v2(void* to, const void* from, size_t bytes) {
  ENTER(liveContext,
        { return deviceHeap.holds(to, bytes) ? (std::memcpy(to, from, bytes), kSuccess) : kInvalidValue; });
}

API int cuMemcpyHtoDAsync_v2(void* to, const void* from, size_t bytes, Stream* stream) {
  ENTER(liveContext, { return queueCopy(stream, deviceHeap, to, pinnedHeap, from, bytes); });
}

API int cuMemcpyDtoHAsync_v2(void* to, const void* from, size_t bytes, Stream* stream) {
  ENTER(liveContext, { return queueCopy(stream, pinnedHeap, to, deviceHeap, from, bytes); });
}

API int cuMemcpyDtoDAsync_v2(void* to, const void* from, size_t bytes, Stream* stream) {
  ENTER(liveContext, { return queueCopy(stream, deviceHeap, to, deviceHeap, from, bytes); });
}

API int cuMemsetD8Async(void* start, unsigned char value, size_t bytes, Stream* stream) {
  ENTER(liveContext, {
    if (!deviceHeap.holds(start, bytes)) return kInvalidValue;
    stream->submit([=] { return std::memset(start, value, bytes); });
    return kSuccess;
  });
}

API int cuStreamCreate(Stream** stream, unsigned) {
  ENTER(liveContext, { return *stream = streams.insert(std::make_shared<Stream>()).first->get(), kSuccess; });
}

API int cuStreamDestroy_v2(Stream* stream) {
  ENTER(context, {
    drain(stream->shared_from_this());
    return streams.erase(stream->shared_from_this()), kSuccess;
  });
}

API int cuStreamSynchronize(Stream* stream) {
  ENTER(liveContext, {
    if (stream) drain(stream->shared_from_this());
    return kSuccess;
  });
}

API int cuStreamWaitEvent(Stream* stream, Event* event, unsigned) {
  ENTER(liveContext, {
    if (event->stream)
      stream->submit([leader = event->stream, count = event->count] { return leader->advance(count); });
    return kSuccess;
  });
}

API int cuEventCreate(Event** event, unsigned flags) {
  ENTER(liveContext, { return *event = new Event{!(flags & 2)}, kSuccess; });
}

API int cuEventDestroy_v2(Event* event) {
  ENTER(context, { return delete event, kSuccess; });
}

API int cuEventRecord(Event* event, Stream* stream) {
  ENTER(liveContext, {
    event->time = std::make_shared<long long>(0);
    stream->submit([time = event->time] { return *time = nanoseconds(); });
    event->stream = stream->shared_from_this();
    event->count = stream->submitted;
    return kSuccess;
  });
}

API int cuEventQuery(Event* event) {
  ENTER(liveContext, { return !event->stream || event->stream->advance(event->count) ? kSuccess : kNotReady; });
}

API int cuEventElapsedTime(float* milliseconds, Event* start, Event* end) {
  ENTER(liveContext, {
    if (!start->timed || !end->timed || !start->time || !end->time) return kInvalidValue;
    if (!*start->time || !*end->time) return kNotReady;
    return *milliseconds = (*end->time - *start->time) / 1e6, kSuccess;
  });
}

}  // namespace emulator
