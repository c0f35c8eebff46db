#include "lookup/checking/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "io/file_descriptor.h"
#include "io/progress.h"
#include "io/status_macros.h"
#include "lookup/checking/workshop.h"

namespace hopbase {
namespace {

using End = Finished::End;

constexpr size_t kMaxErrorBytes = 16384;

struct Pipe {
  static absl::StatusOr<Pipe> Create() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
      return SystemError("a pipe", "open");
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return Pipe{FileDescriptor(ends[0]), FileDescriptor(ends[1])};
  }

  // Appends what has come to `text`, as far as it stays within `most` bytes.
  // Returns whether anything had.
  bool Collect(std::string& text, size_t most) {
    std::array<char, 65536>
        buffer;  // NOLINT(*-member-init): about to be filled
    const ssize_t count = reader.is_open()
                              ? read(reader.get(), buffer.data(), buffer.size())
                              : -1;
    if (count == 0) reader = FileDescriptor();
    if (count > 0)
      text +=
          std::string_view(buffer.data(), count).substr(0, most - text.size());
    return count > 0;
  }

  FileDescriptor reader;
  FileDescriptor writer;
};

// Runs in the child. If the program cannot start, errno goes to `failure`.
[[noreturn]] void Become(const Workshop& workshop, const Launch& launch,
                         const Pipe& output, const Pipe& errors,
                         const Pipe& failure) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  // What a killed compiler leaves behind is then removed with the workshop.
  setenv("TMPDIR", workshop.folder().c_str(), 1);

  // Copies above the descriptors that are about to be replaced.
  const auto raised = [](int fd) { return fcntl(fd, F_DUPFD_CLOEXEC, 10); };
  const int report = raised(failure.writer.get());
  const int answers = raised(output.writer.get());
  const int complaints = raised(errors.writer.get());
  dup2(raised(open(launch.input_path.c_str(), O_RDONLY | O_CLOEXEC)),
       STDIN_FILENO);
  dup2(raised(open("/dev/null", O_WRONLY | O_CLOEXEC)), STDOUT_FILENO);
  dup2(complaints, STDERR_FILENO);
  dup2(answers, launch.answers_on_descriptor_3 ? 3 : STDOUT_FILENO);

  std::vector<char*> argv;
  argv.reserve(launch.command.size() + 1);
  for (const std::string& word : launch.command)
    argv.push_back(const_cast<char*>(word.c_str()));
  argv.push_back(nullptr);
  if (!launch.in_workshop || chdir(workshop.folder().c_str()) == 0)
    execv(argv[0], argv.data());
  const int error = errno;
  _exit(write(report, &error, sizeof error) > 0 ? 127 : 126);
}

bool HasExited(pid_t child) {
  siginfo_t info{};
  return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

// Returns the wait status of `child`. This process is a subreaper, so whatever
// left the child's group becomes its child in turn, and is found there.
int KillAll(pid_t child) {
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  int status = 0;
  waitpid(child, &status, 0);
  for (bool found = true; found;) {
    found = false;
    std::ifstream children(
        absl::StrCat("/proc/self/task/", getpid(), "/children"));
    for (pid_t orphan = 0; children >> orphan; found = true) {
      kill(orphan, SIGKILL);
      waitpid(orphan, nullptr, 0);
    }
  }
  return status;
}

// Collects the child's output until it exits or passes a limit.
Finished Watch(pid_t child, const Launch& launch, Pipe& output, Pipe& errors) {
  // Without this descriptor, on an old kernel, the exit is seen one tick later.
  const FileDescriptor exit_notice(
      static_cast<int>(syscall(SYS_pidfd_open, child, 0)));
  constexpr int kTickMilliseconds = 5;
  const Stopwatch stopwatch;
  Finished finished;
  while (finished.end == End::kSuccess && !Workshop::interrupted()) {
    std::array<pollfd, 3> events = {{{output.reader.get(), POLLIN, 0},
                                     {errors.reader.get(), POLLIN, 0},
                                     {exit_notice.get(), POLLIN, 0}}};
    poll(events.data(), events.size(), kTickMilliseconds);
    const bool has_exited = HasExited(child);
    const bool got_output =
        output.Collect(finished.output, launch.max_output + 1);
    errors.Collect(finished.errors, kMaxErrorBytes);
    finished.seconds = stopwatch.Seconds();
    if (finished.output.size() > launch.max_output) {
      finished.end = End::kTooMuchOutput;
    } else if (has_exited) {
      if (!got_output) break;
    } else if (finished.seconds > launch.seconds) {
      finished.end = End::kTimedOut;
    }
  }
  return finished;
}

}  // namespace

std::optional<std::string> FindProgram(std::string_view program) {
  const char* path = std::getenv("PATH");
  std::vector<std::string_view> folders =
      absl::StrSplit(path != nullptr ? path : "/usr/bin:/bin", ':');
  const bool is_path = absl::StrContains(program, '/');
  if (is_path) folders = {""};
  for (const std::string_view folder : folders) {
    std::error_code error;
    std::string file = std::filesystem::absolute(
        std::filesystem::path(folder) / program, error);
    if (std::filesystem::is_regular_file(file, error) &&
        (is_path || access(file.c_str(), X_OK) == 0))
      return file;
  }
  return std::nullopt;
}

absl::StatusOr<Finished> Run(const Workshop& workshop, const Launch& launch) {
  ASSIGN_OR_RETURN(Pipe output, Pipe::Create());
  ASSIGN_OR_RETURN(Pipe errors, Pipe::Create());
  ASSIGN_OR_RETURN(Pipe failure, Pipe::Create());
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
  const pid_t child = fork();
  if (child < 0) return SystemError(launch.command.front(), "run");
  if (child == 0) Become(workshop, launch, output, errors, failure);
  output.writer = FileDescriptor();
  errors.writer = FileDescriptor();

  Finished finished = Watch(child, launch, output, errors);
  const int status = KillAll(child);
  if (Workshop::interrupted()) return absl::CancelledError("interrupted");
  if (int error = 0; read(failure.reader.get(), &error, sizeof error) > 0) {
    return SystemError(launch.command.front(), "run", error);
  }
  if (finished.end == End::kSuccess && status != 0) {
    finished.end = End::kFailure;
    finished.failure =
        WIFSIGNALED(status)
            ? absl::StrCat("was killed by signal ", WTERMSIG(status), " (",
                           strsignal(WTERMSIG(status)), ")")
            : absl::StrCat("exited with status ", WEXITSTATUS(status));
  }
  return finished;
}

}  // namespace hopbase
