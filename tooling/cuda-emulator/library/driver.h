// What the driver's entry points share. Queued work runs only when something waits for it, as late as a real device
// could run it, so that host code which forgets to wait gets wrong answers here too.
#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "emulator.h"

namespace emulator {

struct Stream : std::enable_shared_from_this<Stream> {
  // A command gives false while it has to wait for another stream.
  std::deque<std::function<bool()>> commands;
  uint64_t submitted = 0, completed = 0;
  long long busyUntil = 0;

  void submit(std::function<bool()> command);
  // Runs commands until `count` are complete, and tells whether that many are.
  bool advance(uint64_t count);
};

enum class Needs { nothing, context, liveContext };

// Runs the body of an entry point, under the lock, unless a fault is due.
int enter(const char* name, Needs needs, const std::function<int()>& body);
#define ENTER(needs, ...) return emulator::enter(__func__, emulator::Needs::needs, [&]()->int __VA_ARGS__)

// Waits for every stream, as freeing memory does.
void drainAll();
void lose(Status status, const std::string& reason);
int multiprocessors();

}  // namespace emulator
