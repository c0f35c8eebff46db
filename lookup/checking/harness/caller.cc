// Calls a C++ Checkers::compute on each position of a file, and writes the
// answers to descriptor 3.
//
//   program CASES shared|isolated
//
// The linker's --wrap=main starts here, so the solution may keep its own main.

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>

extern "C" long long HopbaseCompute(
    const char* line);  // NOLINT(google-runtime-int)

namespace {

void Answer(const char* line) { dprintf(3, "%lld\n", HopbaseCompute(line)); }

// Returns 0, or ends as the child did.
int AnswerInChild(const char* line) {
  if (fork() == 0) {
    Answer(line);
    _exit(0);
  }
  int status = 0;
  wait(&status);
  if (WIFSIGNALED(status)) std::raise(WTERMSIG(status));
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
