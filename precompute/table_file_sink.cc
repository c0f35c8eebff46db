#include "precompute/table_file_sink.h"

#include <cstdint>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "io/atomic_file.h"
#include "io/output.h"
#include "io/status_macros.h"
#include "io/unicode.h"
#include "io/wording.h"

namespace hopbase {

absl::Status TableFileSink::Begin(uint64_t bytes) {
  constexpr uint64_t kWorthAnnouncing = uint64_t{1} << 20;
  const bool again = file_ != nullptr;
  progress_.reset();
  file_.reset();
  ASSIGN_OR_RETURN(file_, AtomicFile::Create(path_));
  RETURN_IF_ERROR(file_->CheckRoom(bytes));
  if (bytes >= kWorthAnnouncing) {
    Tell(absl::StrCat(again ? "The answers need wider entries: " : "",
                      Printable(path_), " will take about ", ByteSize(bytes),
                      "."));
  }
  size_ = bytes;
  progress_.emplace("solving", bytes);
  return absl::OkStatus();
}

absl::Status TableFileSink::Append(std::string_view bytes) {
  if (progress_) progress_->Advance(bytes.size());
  return file_->Append(bytes);
}

absl::Status TableFileSink::Commit() {
  absl::Status committed = file_->Commit();
  progress_.reset();
  return committed;
}

}  // namespace hopbase
