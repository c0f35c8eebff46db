// The small programs that whole runs are compared with, or measured by.
//
//   peers scanf           reads queries of four numbers
//   peers scanf-bfs       solves knight-cost, with a search per query
//   peers peak COMMAND    runs the command and prints its peak memory in KiB

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstdio>
#include <queue>
#include <string_view>
#include <utility>

namespace {

int KnightCost(int a, int b, int c, int d) {
  constexpr std::array<std::pair<int, int>, 8> kLeaps = {
      {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};
  std::array<int, 64> best{};
  best.fill(INT_MAX);
  best[8 * b + a] = 0;
  std::queue<std::pair<int, int>> queue;
  for (queue.emplace(a, b); !queue.empty(); queue.pop()) {
    const auto [x, y] = queue.front();
    for (const auto& [dx, dy] : kLeaps) {
      const int to_x = x + dx;
      const int to_y = y + dy;
      if (to_x < 0 || to_x > 7 || to_y < 0 || to_y > 7) continue;
      const int cost = best[8 * y + x] + x * to_x + y * to_y;
      if (cost >= best[8 * to_y + to_x]) continue;
      best[8 * to_y + to_x] = cost;
      queue.emplace(to_x, to_y);
    }
  }
  return best[8 * d + c];
}

int ReadQueries(bool solve) {
  int a = 0;
  int b = 0;
  int c = 0;
  int d = 0;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion)
  while (std::scanf("%d %d %d %d", &a, &b, &c, &d) == 4) {
    if (solve) std::printf("%d\n", KnightCost(a, b, c, d));
  }
  return std::feof(stdin) != 0 ? 0 : 1;
}

// A child's peak includes its parent's size at the fork, so the large benchmark
// program cannot measure this itself.
int PrintPeakMemory(char** command) {
  if (fork() == 0) {
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    execv(command[0], command);
    _exit(1);
  }
  int status = 0;
  rusage usage{};
  wait3(&status, 0, &usage);
  std::printf("%ld\n", usage.ru_maxrss);
  return status == 0 ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view mode = argc > 1 ? argv[1] : "";
  if (mode == "peak" && argc > 2) return PrintPeakMemory(argv + 2);
  return mode.starts_with("scanf") ? ReadQueries(mode == "scanf-bfs") : 2;
}
