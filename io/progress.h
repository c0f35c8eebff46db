#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>

namespace hopbase {

class Stopwatch {
 public:
  double Seconds() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

// A bar with the time left, on standard error if that is a terminal. It shows
// only once the work has taken a while, and is erased at the end. Thread-safe.
class Progress {
 public:
  Progress(std::string label, uint64_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void Advance(uint64_t amount);

 private:
  const std::string label_;
  const uint64_t total_;
  const bool on_terminal_;
  const Stopwatch stopwatch_;

  std::mutex mutex_;
  uint64_t done_ = 0;
  double drawn_at_ = 0;
};

}  // namespace hopbase
