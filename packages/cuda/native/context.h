// A hold on a device's primary context, and all that was made in it. What a script or a worker thread leaves
// undisposed is released when the last reference goes.
#pragma once

#include <atomic>
#include <mutex>
#include <unordered_map>

#include "copier.h"
#include "driver.h"

namespace upsweep {

enum class Resource { memory, pinned, module, stream, event };

class Context {
 public:
  Context(const std::string& driverPath, int ordinal) : cuda(driverPath) {
    cuda.run(cuda.init, 0u);
    cuda.run(cuda.deviceGet, &device, ordinal);
    cuda.run(cuda.contextRetain, &primary_, device);
  }

  ~Context() { close(); }

  // Calls come from any thread of the pool, and other libraries may change what is current, so it is set each time.
  void enter() const {
    if (closed_) throw std::runtime_error("the device is closed");
    cuda.run(cuda.contextSetCurrent, primary_);
  }

  template <typename... Parameters, typename... Arguments>
  void run(Entry<Parameters...> Driver::* entry, Arguments... arguments) const {
    enter();
    cuda.run(cuda.*entry, arguments...);
  }

  // Host and device share one address space, so handles of different kinds never collide.
  Handle own(Resource kind, Handle handle) {
    std::lock_guard<std::mutex> lock(mutex_);
    owned_[handle] = kind;
    return handle;
  }

  void release(Handle handle) {
    std::unique_lock<std::mutex> lock(mutex_);
    auto entry = owned_.extract(handle);
    lock.unlock();
    if (!entry) return;
    cuda.contextSetCurrent.call(primary_);
    destroy(entry.mapped(), handle);
  }

  void close() {
    if (closed_.exchange(true)) return;
    copier.stop();
    std::lock_guard<std::mutex> lock(mutex_);
    cuda.contextSetCurrent.call(primary_);
    for (auto [handle, kind] : owned_) {
      if (kind == Resource::stream) cuda.streamSynchronize.call(handle);
    }
    for (auto [handle, kind] : owned_) destroy(kind, handle);
    owned_.clear();
    cuda.contextRelease.call(device);
  }

  const Driver cuda;
  int device = 0;
  Copier copier;

 private:
  // These fail only on a lost device, whose resources go with the context.
  void destroy(Resource kind, Handle handle) const {
    if (kind == Resource::memory) cuda.free.call(reinterpret_cast<Address>(handle));
    if (kind == Resource::pinned) cuda.freePinned.call(handle);
    if (kind == Resource::module) cuda.moduleUnload.call(handle);
    if (kind == Resource::stream) cuda.streamDestroy.call(handle);
    if (kind == Resource::event) cuda.eventDestroy.call(handle);
  }

  Handle primary_ = nullptr;
  std::atomic<bool> closed_{false};
  std::mutex mutex_;
  std::unordered_map<Handle, Resource> owned_;
};

}  // namespace upsweep
