#pragma once

#include <cerrno>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace hopbase {

// "NAME: cannot ACTION: the system's reason". NotFound for a missing file,
// Cancelled for a closed pipe, and Unavailable for all else.
absl::Status SystemError(std::string_view name, std::string_view action,
                         int error = errno);

// Owns a file descriptor, or -1, and closes it.
class FileDescriptor {
 public:
  explicit FileDescriptor(int fd = -1) : fd_(fd) {}
  FileDescriptor(FileDescriptor&& other) noexcept
      : fd_(std::exchange(other.fd_, -1)) {}
  FileDescriptor& operator=(FileDescriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~FileDescriptor();

  static absl::StatusOr<FileDescriptor> OpenToRead(const std::string& path);

  int get() const { return fd_; }
  bool is_open() const { return fd_ >= 0; }

 private:
  int fd_;
};

// Waits for at least one byte, and returns how many came: 0 at the end.
// `name` is for errors, here and below.
absl::StatusOr<size_t> ReadSome(int fd, std::span<char> buffer,
                                std::string_view name);

absl::Status WriteAll(int fd, std::string_view bytes, std::string_view name);

}  // namespace hopbase
