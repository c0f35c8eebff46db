#include "io/mapped_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "io/file_descriptor.h"

namespace hopbase {

absl::StatusOr<std::unique_ptr<MappedFile>> MappedFile::Open(
    const std::string& path) {
  std::unique_ptr<MappedFile> mapped(new MappedFile);
  mapped->path_ = path;
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  const int fd = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (fd < 0) return SystemError(path, "open");
  mapped->file_ = FileDescriptor(fd);

  struct stat about{};
  if (fstat(fd, &about) != 0) return SystemError(path, "read");
  if (!S_ISREG(about.st_mode)) {
    return absl::FailedPreconditionError(absl::StrCat(
        path,
        S_ISDIR(about.st_mode) ? ": is a folder" : ": is a pipe or a device",
        ", not a file"));
  }
  mapped->modified_ = about.st_mtim;
  const auto size = static_cast<size_t>(about.st_size);
  if (size == 0) return mapped;

  const void* address = mmap(nullptr, size, PROT_READ, MAP_SHARED, fd, 0);
  if (address == MAP_FAILED) return SystemError(path, "map");
  mapped->bytes_ = {static_cast<const char*>(address), size};
  return mapped;
}

MappedFile::~MappedFile() {
  if (!bytes_.empty()) munmap(const_cast<char*>(bytes_.data()), bytes_.size());
}

void MappedFile::ReleasePages() const {
  madvise(const_cast<char*>(bytes_.data()), bytes_.size(), MADV_DONTNEED);
}

absl::Status MappedFile::CheckUnchanged() const {
  struct stat about{};
  if (fstat(file_.get(), &about) != 0) return SystemError(path_, "read");
  if (std::cmp_less(about.st_size, bytes_.size())) {
    return absl::DataLossError(absl::StrCat(path_, ": shrank while in use"));
  }
  if (std::cmp_greater(about.st_size, bytes_.size()) ||
      about.st_mtim.tv_sec != modified_.tv_sec ||
      about.st_mtim.tv_nsec != modified_.tv_nsec) {
    return absl::DataLossError(absl::StrCat(path_, ": changed while in use"));
  }
  return absl::OkStatus();
}

}  // namespace hopbase
