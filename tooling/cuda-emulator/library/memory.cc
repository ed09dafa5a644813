// Device memory, and the checks that the compiler's sanitizers call before each access of a kernel.
#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <cstring>

#include "emulator.h"

namespace emulator {

Heap deviceHeap, pinnedHeap;
Reachable reachable;
alignas(1024) char dynamicShared[kSharedBytesPerBlock];

namespace {

constexpr size_t kAlignment = 256;
// A thread that spins on a flag calls nothing but these checks, so every so often they give way.
constexpr unsigned kAccessesPerTurn = 1 << 14;

Range recent[4];
unsigned nextRecent = 0;
unsigned accesses = 0;

std::string placeOf(uintptr_t address) {
  auto within = [address](const char* what, Range range) {
    return "offset " + std::to_string(intptr_t(address - range.start)) + " of " + std::to_string(range.bytes) +
           " bytes of " + what;
  };
  if (Range(dynamicShared, sizeof dynamicShared).holds(address + kAlignment, 1)) {
    return within("dynamic shared memory", reachable.dynamicShared);
  }
  Range near = deviceHeap.nearest(address + kAlignment / 2);
  if (near.bytes && address < near.start + near.bytes + (1 << 20)) return within("device memory", near);
  return "address " + std::to_string(address);
}

void checkElsewhere(uintptr_t address, size_t bytes, const char* access) {
  if (reachable.module.holds(address, bytes)) return;
  for (Range range : reachable.neighbours) {
    if (range.holds(address, bytes)) return;
  }
  Range block = deviceHeap.nearest(address);
  if (!block.holds(address, bytes)) block = pinnedHeap.nearest(address);
  if (!block.holds(address, bytes)) {
    trap(kIllegalAddress, std::string(access) + " of " + std::to_string(bytes) + " bytes at " + placeOf(address));
  }
  recent[nextRecent++ % 4] = block;
}

inline void check(uintptr_t address, size_t bytes, const char* access) {
  if (reachable.stacks.holds(address, 1)) return;
  if (++accesses % kAccessesPerTurn == 0) sleep(0);
  if (reachable.staticShared.holds(address, bytes) || reachable.dynamicShared.holds(address, bytes)) return;
  for (Range range : recent) {
    if (range.holds(address, bytes)) return;
  }
  checkElsewhere(address, bytes, access);
}

struct SourceLocation {
  const char* file;
  unsigned line, column;
};

std::string onLine(const SourceLocation& location) {
  return " (" + std::string(location.file) + ":" + std::to_string(location.line) + ")";
}

int findSegments(dl_phdr_info* info, size_t, void* wanted) {
  if (info->dlpi_addr != static_cast<link_map*>(wanted)->l_addr) return 0;
  reachable.module = Range(reinterpret_cast<void*>(info->dlpi_addr), 0);
  for (const auto* header = info->dlpi_phdr; header < info->dlpi_phdr + info->dlpi_phnum; header++) {
    if (header->p_type == PT_TLS) reachable.staticShared = Range(info->dlpi_tls_data, header->p_memsz);
    if (header->p_type == PT_LOAD) reachable.module.bytes = header->p_vaddr + header->p_memsz;
  }
  return 1;
}

}  // namespace

void poison(Range range) {
  const uint32_t pattern = 0xfff7a5e7;
  std::fill_n(reinterpret_cast<uint32_t*>(range.start), range.bytes / 4, pattern);
  std::memcpy(range.data() + range.bytes / 4 * 4, &pattern, range.bytes % 4);
}

// The padding keeps a small overrun from landing in the next allocation.
void* Heap::allocate(size_t bytes) {
  void* start = std::aligned_alloc(kAlignment, (bytes / kAlignment + 2) * kAlignment);
  if (!start) return nullptr;
  poison(Range(start, bytes));
  blocks_[reinterpret_cast<uintptr_t>(start)] = bytes;
  usedBytes += bytes;
  return start;
}

bool Heap::release(void* start) {
  auto block = blocks_.extract(reinterpret_cast<uintptr_t>(start));
  if (!block) return false;
  usedBytes -= block.mapped();
  std::free(start);
  return true;
}

Range Heap::nearest(uintptr_t address) const {
  auto after = blocks_.upper_bound(address);
  if (after == blocks_.begin()) return {};
  --after;
  return Range(reinterpret_cast<void*>(after->first), after->second);
}

bool Heap::holds(const void* start, size_t bytes) const {
  auto address = reinterpret_cast<uintptr_t>(start);
  return nearest(address).holds(address, bytes);
}

void enterModule(void* module) {
  reinterpret_cast<void* (*)()>(dlsym(module, "emulatorSharedAnchor"))();
  link_map* map = nullptr;
  dlinfo(module, RTLD_DI_LINKMAP, &map);
  dl_iterate_phdr(findSegments, map);
  std::fill_n(recent, 4, Range());
}

void checkAccess(const volatile void* pointer, unsigned long bytes, unsigned long alignment) {
  auto address = reinterpret_cast<uintptr_t>(pointer);
  if (address % alignment) trap(kMisalignedAddress, "a misaligned atomic at " + placeOf(address));
  check(address, bytes, "an atomic");
}

#define SIZED_CHECKS(bytes)                                                                     \
  API void __asan_load##bytes##_noabort(uintptr_t address) { check(address, bytes, "a read"); } \
  API void __asan_store##bytes##_noabort(uintptr_t address) { check(address, bytes, "a write"); }
SIZED_CHECKS(1)
SIZED_CHECKS(2)
SIZED_CHECKS(4)
SIZED_CHECKS(8)
SIZED_CHECKS(16)
API void __asan_loadN_noabort(uintptr_t address, size_t bytes) { check(address, bytes, "a read"); }
API void __asan_storeN_noabort(uintptr_t address, size_t bytes) { check(address, bytes, "a write"); }
API void __asan_handle_no_return() {}
API void __asan_before_dynamic_init(const char*) {}
API void __asan_after_dynamic_init() {}

API void __ubsan_handle_type_mismatch_v1_abort(const SourceLocation* location, uintptr_t address) {
  trap(kMisalignedAddress, "a misaligned access at " + placeOf(address) + onLine(*location));
}

API void __ubsan_handle_out_of_bounds_abort(const SourceLocation* location, uintptr_t index) {
  trap(kIllegalAddress, "the index " + std::to_string(int(index)) + ", outside its array" + onLine(*location));
}

}  // namespace emulator
