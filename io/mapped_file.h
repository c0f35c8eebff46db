#pragma once

#include <ctime>
#include <memory>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "io/file_descriptor.h"

namespace hopbase {

// A regular file, mapped read-only. Thread-safe.
class MappedFile {
 public:
  static absl::StatusOr<std::unique_ptr<MappedFile>> Open(
      const std::string& path);

  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  // If the file shrinks, reading past its new end raises SIGBUS.
  std::string_view bytes() const { return bytes_; }

  // Takes the pages that were read out of this process's resident memory.
  void ReleasePages() const;

  // Fails if the file has been written to or resized since it was opened.
  // Renaming another file over it is no change.
  absl::Status CheckUnchanged() const;

 private:
  MappedFile() = default;

  std::string path_;
  FileDescriptor file_;
  std::timespec modified_{};
  std::string_view bytes_;
};

}  // namespace hopbase
