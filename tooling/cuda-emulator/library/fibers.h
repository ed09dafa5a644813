// Fibers that last from one kernel to the next, since making one takes system calls and switching does not.
#pragma once

#include <sys/mman.h>
#include <ucontext.h>

#include "emulator.h"

namespace emulator {

class Fibers {
 public:
  static constexpr size_t kLimit = 1 << 16;

  // Each fiber runs `body`, which never returns.
  explicit Fibers(void (*body)()) : body_(body) {}

  // Only the pages that get touched take memory.
  Range stacks() {
    if (!stacks_) {
      stacks_ = mmap(nullptr, kLimit * kStackBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE,
                     -1, 0);
      fibers_.resize(kLimit);
    }
    return Range(stacks_, kLimit * kStackBytes);
  }

  // Runs a fiber until it suspends.
  __attribute__((noinline)) void resume(size_t index) {
    running_ = &fibers_[index];
    if (__builtin_setjmp(scheduler_)) return;
    if (running_->started) jump(running_->place);
    start(index);
  }

  __attribute__((noinline)) void suspend() {
    if (!__builtin_setjmp(running_->place)) jump(scheduler_);
  }

  // Abandons every fiber where it stands.
  void reset() {
    for (Fiber& fiber : fibers_) fiber.started = false;
  }

 private:
  // The odd part spreads the tops of the stacks over the cache's sets.
  static constexpr size_t kStackBytes = (128 << 10) + 576;

  struct Fiber {
    void* place[5];
    bool started = false;
  };

  [[noreturn]] __attribute__((noinline)) static void jump(void** place) { __builtin_longjmp(place, 1); }

  __attribute__((noinline)) void start(size_t index) {
    running_->started = true;
    ucontext_t context;
    getcontext(&context);
    context.uc_stack.ss_sp = static_cast<char*>(stacks_) + index * kStackBytes;
    context.uc_stack.ss_size = kStackBytes;
    context.uc_link = nullptr;
    makecontext(&context, body_, 0);
    setcontext(&context);
  }

  void (*body_)();
  void* stacks_ = nullptr;
  std::vector<Fiber> fibers_;
  Fiber* running_ = nullptr;
  void* scheduler_[5];
};

}  // namespace emulator
