#include "io/file_descriptor.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"

namespace hopbase {
namespace {

// Whether the call that just failed on `fd` is worth repeating. A parent may
// hand us a non-blocking pipe, so this also waits for `event`.
bool WaitToRetry(int fd, int16_t event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd waiting{.fd = fd, .events = event, .revents = 0};
  return poll(&waiting, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

absl::Status SystemError(std::string_view name, std::string_view action,
                         int error) {
  const std::string message = absl::StrCat(
      name, ": cannot ", action, ": ", std::generic_category().message(error));
  if (error == ENOENT) return absl::NotFoundError(message);
  if (error == EPIPE) return absl::CancelledError(message);
  return absl::UnavailableError(message);
}

FileDescriptor::~FileDescriptor() {
  if (is_open()) close(fd_);
}

absl::StatusOr<FileDescriptor> FileDescriptor::OpenToRead(
    const std::string& path) {
  FileDescriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) return SystemError(path, "open");
  return file;
}

absl::StatusOr<size_t> ReadSome(int fd, std::span<char> buffer,
                                std::string_view name) {
  while (true) {
    const ssize_t count = read(fd, buffer.data(), buffer.size());
    if (count >= 0) return static_cast<size_t>(count);
    if (!WaitToRetry(fd, POLLIN)) return SystemError(name, "read");
  }
}

absl::Status WriteAll(int fd, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const ssize_t count = write(fd, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (!WaitToRetry(fd, POLLOUT)) {
      return SystemError(name, "write");
    }
  }
  return absl::OkStatus();
}

}  // namespace hopbase
