#include "io/output.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "io/file_descriptor.h"

namespace hopbase {

ByteSink StandardOutput() {
  return [](std::string_view bytes) {
    return WriteAll(STDOUT_FILENO, bytes, "standard output");
  };
}

Output::Output(ByteSink sink)
    : sink_(std::move(sink)),
      buffer_(std::make_unique_for_overwrite<Buffer>()) {}

void Output::Write(std::string_view text) {
  while (!text.empty()) {
    char* room = Reserve(1);
    const size_t count = text.copy(room, kCapacity - size_);
    size_ += count;
    text.remove_prefix(count);
  }
}

absl::Status Output::Flush() {
  const size_t size = std::exchange(size_, 0);
  if (status_.ok() && size > 0) status_ = sink_({buffer_->data(), size});
  return status_;
}

void Tell(std::string_view message) {
  // If this fails, there is nowhere left to say so.
  WriteAll(STDERR_FILENO, absl::StrCat(message, "\n"), "standard error")
      .IgnoreError();
}

bool OutputHasColour() {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return (no_colour == nullptr || *no_colour == 0) &&
         (terminal == nullptr || std::string_view(terminal) != "dumb") &&
         isatty(STDOUT_FILENO) != 0;
}

int OutputColumns() {
  winsize size{};
  const bool known =
      ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return known ? size.ws_col : 80;
}

}  // namespace hopbase
