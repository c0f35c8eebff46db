#include "lookup/checking/workshop.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "io/file_descriptor.h"
#include "io/status_macros.h"

namespace hopbase {
namespace {

constexpr auto kEndingSignals =
    std::to_array({SIGINT, SIGTERM, SIGHUP, SIGQUIT});

volatile std::sig_atomic_t noted_signal = 0;

void NoteSignal(int number) { noted_signal = number; }

// Leaves alone a signal that is ignored, as under nohup.
void HandleEndingSignals(void (*handler)(int)) {
  for (const int number : kEndingSignals) {
    if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

}  // namespace

Workshop::Workshop() { HandleEndingSignals(NoteSignal); }

absl::StatusOr<std::unique_ptr<Workshop>> Workshop::Create() {
  std::unique_ptr<Workshop> workshop(new Workshop);
  const char* chosen = std::getenv("TMPDIR");
  std::error_code error;
  const std::string base = std::filesystem::absolute(
      chosen != nullptr && *chosen != 0 ? chosen : "/tmp", error);
  std::string folder = absl::StrCat(base, "/hopbase-XXXXXX");
  if (mkdtemp(folder.data()) == nullptr)
    return SystemError(base, "hold a temporary folder");
  workshop->folder_ = folder;
  return workshop;
}

Workshop::~Workshop() {
  std::error_code ignored;
  if (!folder_.empty()) std::filesystem::remove_all(folder_, ignored);
  HandleEndingSignals(SIG_DFL);
  if (interrupted()) std::raise(noted_signal);
}

bool Workshop::interrupted() { return noted_signal != 0; }

absl::StatusOr<std::string> Workshop::Write(std::string_view name,
                                            std::string_view bytes) const {
  std::string path = absl::StrCat(folder_, "/", name);
  // Truncating an old file instead would make ext4 write it to disk.
  unlink(path.c_str());
  const FileDescriptor file(
      open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (!file.is_open()) return SystemError(path, "write");
  RETURN_IF_ERROR(WriteAll(file.get(), bytes, path));
  return path;
}

}  // namespace hopbase
