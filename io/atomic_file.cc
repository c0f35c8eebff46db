#include "io/atomic_file.h"

#include <fcntl.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "io/file_descriptor.h"
#include "io/status_macros.h"
#include "io/wording.h"

namespace hopbase {
namespace {

namespace fs = std::filesystem;

constexpr int kWriteFlags = O_WRONLY | O_CLOEXEC;
constexpr mode_t kMode = 0666;

std::string ProcPath(const FileDescriptor& file) {
  return absl::StrCat("/proc/self/fd/", file.get());
}

}  // namespace

absl::StatusOr<std::unique_ptr<AtomicFile>> AtomicFile::Create(
    const std::string& path) {
  std::unique_ptr<AtomicFile> file(new AtomicFile);
  file->path_ = path;
  std::error_code error;
  const fs::file_status existing = fs::status(path, error);
  if (path.ends_with('/')) return SystemError(path, "write", EISDIR);
  if (fs::exists(existing) && !fs::is_regular_file(existing)) {
    file->file_ = FileDescriptor(open(path.c_str(), kWriteFlags));
    if (!file->file_.is_open()) return SystemError(path, "write");
    return file;
  }

  fs::path target = fs::absolute(path, error);
  if (!error) target = fs::weakly_canonical(target, error);
  if (!error) fs::create_directories(target.parent_path(), error);
  if (error) return SystemError(path, "create its folder", error.value());
  file->target_ = target;
  file->folder_ = target.parent_path();

  file->file_ = FileDescriptor(
      open(file->folder_.c_str(), kWriteFlags | O_TMPFILE, kMode));
  if (!file->file_.is_open() ||
      access(ProcPath(file->file_).c_str(), F_OK) != 0) {
    file->file_ = FileDescriptor();
    RETURN_IF_ERROR(file->NameDraft());
  }
  return file;
}

AtomicFile::~AtomicFile() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

// Links the open draft under an unused name, or creates it there.
absl::Status AtomicFile::NameDraft() {
  for (int attempt = 0;; ++attempt) {
    const std::string name =
        absl::StrCat(folder_, "/.hopbase-", getpid(), "-", attempt, ".tmp");
    bool named = false;
    if (file_.is_open()) {
      named = linkat(AT_FDCWD, ProcPath(file_).c_str(), AT_FDCWD, name.c_str(),
                     AT_SYMLINK_FOLLOW) == 0;
    } else {
      file_ = FileDescriptor(
          open(name.c_str(), kWriteFlags | O_CREAT | O_EXCL, kMode));
      named = file_.is_open();
    }
    if (named) {
      draft_ = name;
      return absl::OkStatus();
    }
    if (errno != EEXIST) return SystemError(path_, "write");
  }
}

absl::Status AtomicFile::CheckRoom(uint64_t bytes) const {
  struct statvfs disk{};
  // Some file systems report no size at all; there, writing will tell.
  if (target_.empty() || fstatvfs(file_.get(), &disk) != 0 ||
      disk.f_blocks == 0) {
    return absl::OkStatus();
  }
  const uint64_t free = uint64_t{disk.f_bavail} * disk.f_frsize;
  if (bytes <= free) return absl::OkStatus();
  return absl::ResourceExhaustedError(
      absl::StrCat(path_, ": needs ", ByteSize(bytes),
                   " of disk space, and only ", ByteSize(free), " is free"));
}

absl::Status AtomicFile::Append(std::string_view bytes) {
  return WriteAll(file_.get(), bytes, path_);
}

absl::Status AtomicFile::Commit() {
  if (target_.empty()) return absl::OkStatus();
  if (fsync(file_.get()) != 0) return SystemError(path_, "write");
  if (draft_.empty()) {
    RETURN_IF_ERROR(NameDraft());
  }
  if (std::rename(draft_.c_str(), target_.c_str()) != 0) {
    return SystemError(path_, "replace");
  }
  draft_.clear();
  // Makes the new name durable too, where the folder can be read and synced.
  if (const auto folder = FileDescriptor::OpenToRead(folder_); folder.ok()) {
    fsync(folder->get());
  }
  return absl::OkStatus();
}

absl::Status WriteFileAtomically(const std::string& path,
                                 std::string_view bytes) {
  ASSIGN_OR_RETURN(const std::unique_ptr<AtomicFile> file,
                   AtomicFile::Create(path));
  RETURN_IF_ERROR(file->Append(bytes));
  return file->Commit();
}

}  // namespace hopbase
