// A memcpy on several threads, since one cannot keep up with the bus. It returns only when the copy is whole, so
// JavaScript never gets the chance to detach or shrink a buffer that a helper is touching.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstring>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace upsweep {

class Copier {
 public:
  struct Span {
    const char* from;
    size_t bytes;
  };

  ~Copier() { stop(); }

  void copy(char* to, const char* from, size_t bytes, unsigned threads) { gather(to, {{from, bytes}}, threads); }

  // Copies the spans one after another.
  void gather(char* to, const std::vector<Span>& spans, unsigned threads) {
    to_ = to;
    spans_ = spans.data();
    starts_.assign(1, 0);
    for (const Span& span : spans) starts_.push_back(starts_.back() + span.bytes);
    const size_t bytes = starts_.back();
    if (threads < 2 || bytes < 4 * kPieceBytes) return copyRange(0, bytes);
    hire(threads - 1);
    unfinished_ = (bytes + kPieceBytes - 1) / kPieceBytes;
    {
      std::lock_guard<std::mutex> lock(mutex_);
      unclaimed_ = unfinished_.load();
    }
    wake_.notify_all();
    while (copyPiece()) continue;
    auto patience = Clock::now() + kSpin;
    while (unfinished_ > 0) {
      if (Clock::now() > patience) std::this_thread::yield();
    }
  }

  void stop() {
    {
      std::lock_guard<std::mutex> lock(mutex_);
      stopping_ = true;
    }
    wake_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
    helpers_.clear();
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr size_t kPieceBytes = 128 << 10;
  // Longer than the gap between two copies of one transfer, so that helpers are woken once for all of them.
  static constexpr std::chrono::microseconds kSpin{250};

  void hire(size_t helpers) {
    try {
      while (helpers_.size() < helpers) helpers_.emplace_back([this] { help(); });
    } catch (const std::system_error&) {
      // The process may have no more threads: those it has do all the pieces.
    }
  }

  void copyRange(size_t begin, size_t end) const {
    size_t span = std::upper_bound(starts_.begin(), starts_.end(), begin) - starts_.begin() - 1;
    for (; begin < end; begin = starts_[++span]) {
      const size_t bytes = std::min(end, starts_[span + 1]) - begin;
      if (bytes) std::memcpy(to_ + begin, spans_[span].from + (begin - starts_[span]), bytes);
    }
  }

  // The job is read only after a piece is claimed, and cannot change until that piece is finished.
  bool copyPiece() {
    size_t left = unclaimed_;
    do {
      if (left == 0) return false;
    } while (!unclaimed_.compare_exchange_weak(left, left - 1));
    size_t offset = (left - 1) * kPieceBytes;
    copyRange(offset, std::min(offset + kPieceBytes, starts_.back()));
    unfinished_--;
    return true;
  }

  void help() {
    for (;;) {
      for (auto until = Clock::now() + kSpin; Clock::now() < until;) {
        if (copyPiece()) until = Clock::now() + kSpin;
      }
      std::unique_lock<std::mutex> lock(mutex_);
      wake_.wait(lock, [this] { return stopping_ || unclaimed_ > 0; });
      if (stopping_) return;
    }
  }

  char* to_ = nullptr;
  const Span* spans_ = nullptr;
  // Where each span goes, and then the end.
  std::vector<size_t> starts_;
  std::atomic<size_t> unclaimed_{0};
  std::atomic<size_t> unfinished_{0};
  std::mutex mutex_;
  std::condition_variable wake_;
  bool stopping_ = false;
  std::vector<std::thread> helpers_;
};

}  // namespace upsweep
