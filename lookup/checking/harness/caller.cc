// Calls a C++ Checkers::compute on each position of a file, and writes the
// answers to descriptor 3.
//
//   program CASES shared|isolated
//
// The linker's --wrap=main starts here, so the solution may keep its own main.

#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>

// NOLINTNEXTLINE(google-runtime-int)
extern "C" long long HopbaseCompute(const char* line);

namespace {

void Answer(const char* line) { dprintf(3, "%lld\n", HopbaseCompute(line)); }

// Returns 0, or ends as the child did. A solution may have a global called
// fork, wait or raise, and the linker would take that for the function.
int AnswerInChild(const char* line) {
  if (syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0) == 0) {
    Answer(line);
    _exit(0);
  }
  int status = 0;
  waitpid(-1, &status, 0);
  if (WIFSIGNALED(status)) syscall(SYS_kill, getpid(), WTERMSIG(status));
  return WEXITSTATUS(status);
}

}  // namespace

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker chooses the name.
extern "C" int __wrap_main(int /*argc*/, char** argv) {
  std::FILE* cases = std::fopen(argv[1], "r");
  const bool isolated = std::strcmp(argv[2], "isolated") == 0;
  std::array<char, 512> line{};
  int status = 0;
  while (status == 0 &&
         std::fgets(line.data(), line.size(), cases) != nullptr) {
    if (isolated) {
      status = AnswerInChild(line.data());
    } else {
      Answer(line.data());
    }
  }
  return status;
}
