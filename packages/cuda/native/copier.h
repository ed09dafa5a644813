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

  void copy(char* to, const char* from, size_t bytes, unsigned threads) {
    gather(to, bytes, 1, [&](size_t) { return Span{from, bytes}; }, threads);
  }

  // Copies `count` spans one after another, and says whether they had `bytes` bytes. It writes no more than that.
  // The helpers start while `spanAt`, which must not throw, is still listing them.
  template <class SpanAt> bool gather(char* to, size_t bytes, size_t count, SpanAt spanAt, unsigned threads) {
    to_ = to;
    bytes_ = bytes;
    sources_.resize(count);
    starts_.assign(count + 1, 0);
    listed_ = 0;
    const bool alone = threads < 2 || bytes < 4 * kPieceBytes;
    if (!alone) start(threads - 1);
    for (size_t index = 0; index < count; index++) {
      const Span span = spanAt(index);
      sources_[index] = span.from;
      starts_[index + 1] = starts_[index] + span.bytes;
      if (index % kListedTogether == 0) listed_ = index;
    }
    listed_ = count;
    if (alone) copyRange(0, bytes);
    while (copyPiece()) continue;
    auto patience = Clock::now() + kSpin;
    while (unfinished_ > 0) {
      if (Clock::now() > patience) std::this_thread::yield();
    }
    return starts_.back() == bytes;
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
  static constexpr size_t kListedTogether = 16;
  // Longer than the gap between two copies of one transfer, so that helpers are woken once for all of them.
  static constexpr std::chrono::microseconds kSpin{250};

  void hire(size_t helpers) {
    try {
      while (helpers_.size() < helpers) helpers_.emplace_back([this] { help(); });
    } catch (const std::system_error&) {
      // The process may have no more threads: those it has do all the pieces.
    }
  }

  void start(size_t helpers) {
    hire(helpers);
    unfinished_ = pieces_ = (bytes_ + kPieceBytes - 1) / kPieceBytes;
    {
      std::lock_guard<std::mutex> lock(mutex_);
      unclaimed_ = pieces_;
    }
    wake_.notify_all();
  }

  void copyRange(size_t begin, size_t end) const {
    size_t listed;
    for (auto patience = Clock::now() + kSpin; starts_[listed = listed_] < end && listed < sources_.size();) {
      if (Clock::now() > patience) std::this_thread::yield();
    }
    end = std::min(end, starts_[listed]);
    size_t span = std::upper_bound(starts_.begin(), starts_.begin() + listed + 1, begin) - starts_.begin() - 1;
    for (; begin < end; begin = starts_[++span]) {
      const size_t bytes = std::min(end, starts_[span + 1]) - begin;
      if (bytes) std::memcpy(to_ + begin, sources_[span] + (begin - starts_[span]), bytes);
    }
  }

  // The job is read only after a piece is claimed, and cannot change until that piece is finished.
  bool copyPiece() {
    size_t left = unclaimed_;
    do {
      if (left == 0) return false;
    } while (!unclaimed_.compare_exchange_weak(left, left - 1));
    size_t offset = (pieces_ - left) * kPieceBytes;
    copyRange(offset, std::min(offset + kPieceBytes, bytes_));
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
  size_t bytes_ = 0, pieces_ = 0;
  std::vector<const char*> sources_;
  // Where each span goes, and then the end.
  std::vector<size_t> starts_;
  // How many spans the helpers may read.
  std::atomic<size_t> listed_{0};
  std::atomic<size_t> unclaimed_{0};
  std::atomic<size_t> unfinished_{0};
  std::mutex mutex_;
  std::condition_variable wake_;
  bool stopping_ = false;
  std::vector<std::thread> helpers_;
};

}  // namespace upsweep
