#include "io/progress.h"

#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "io/file_descriptor.h"
#include "io/wording.h"

namespace hopbase {
namespace {

constexpr double kSecondsBetweenDraws = 0.15;
constexpr size_t kBarWidth = 24;

void ReplaceLine(std::string_view text) {
  WriteAll(STDERR_FILENO, absl::StrCat("\r", text, "\x1b[K"), "standard error")
      .IgnoreError();
}

}  // namespace

Progress::Progress(std::string label, uint64_t total)
    : label_(std::move(label)),
      total_(std::max<uint64_t>(total, 1)),
      on_terminal_(isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() {
  if (drawn_at_ > 0) ReplaceLine("");
}

void Progress::Advance(uint64_t amount) {
  if (!on_terminal_) return;
  const std::scoped_lock lock(mutex_);
  done_ = std::min(done_ + amount, total_);
  const double now = stopwatch_.Seconds();
  if (done_ == 0 || now - drawn_at_ < kSecondsBetweenDraws) return;
  drawn_at_ = now;
  const double share = static_cast<double>(done_) / static_cast<double>(total_);
  std::string bar(static_cast<size_t>(share * kBarWidth), '#');
  bar.resize(kBarWidth, '.');
  ReplaceLine(absl::StrFormat("%s [%s] %3.0f%%, %s left", label_, bar,
                              100 * share, Duration(now / share - now)));
}

}  // namespace hopbase
