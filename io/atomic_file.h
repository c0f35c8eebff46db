#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "io/file_descriptor.h"

namespace hopbase {

// A file that appears under its name whole, or not at all. Until Commit, any
// earlier file of that name is untouched, whatever happens to this process.
//
// Where the file system allows, the draft has no name while it is written, so
// not even SIGKILL leaves one behind. A device or a pipe, such as /dev/stdout,
// cannot be replaced and is written directly.
class AtomicFile {
 public:
  // Creates the folders above `path` if need be.
  static absl::StatusOr<std::unique_ptr<AtomicFile>> Create(
      const std::string& path);

  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  // Fails if the disk has no room for `bytes` more.
  absl::Status CheckRoom(uint64_t bytes) const;

  absl::Status Append(std::string_view bytes);

  // Syncs the draft and renames it.
  absl::Status Commit();

 private:
  AtomicFile() = default;
  absl::Status NameDraft();

  std::string path_;    // as the user wrote it
  std::string target_;  // with links followed; empty when writing directly
  std::string folder_;
  std::string draft_;  // empty while the draft has no name
  FileDescriptor file_;
};

absl::Status WriteFileAtomically(const std::string& path,
                                 std::string_view bytes);

}  // namespace hopbase
