#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <string_view>

#include "absl/status/status.h"

namespace hopbase {

// Takes all of the bytes, or fails.
using ByteSink = std::function<absl::Status(std::string_view)>;

ByteSink StandardOutput();

// A buffer in front of a sink. The first failure sticks: later text is dropped,
// and Flush reports it. Nothing is flushed on destruction.
class Output {
 public:
  static constexpr size_t kCapacity = 131072;

  explicit Output(ByteSink sink);

  void Write(std::string_view text);

  // For formatting in place: room for `bytes` <= kCapacity, of which Commit
  // keeps those before `end`.
  char* Reserve(size_t bytes) {
    if (kCapacity - size_ < bytes) Flush().IgnoreError();
    return buffer_->data() + size_;
  }
  void Commit(const char* end) { size_ = end - buffer_->data(); }

  absl::Status Flush();

  const absl::Status& status() const { return status_; }

 private:
  using Buffer = std::array<char, kCapacity>;

  ByteSink sink_;
  std::unique_ptr<Buffer> buffer_;
  size_t size_ = 0;
  absl::Status status_;
};

// Writes a line to standard error.
void Tell(std::string_view message);

// Whether standard output is a terminal on which colour is welcome.
bool OutputHasColour();

// The width of standard output: the terminal's, or else 80.
int OutputColumns();

}  // namespace hopbase
