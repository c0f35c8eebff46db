#include "io/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"

namespace hopbase {

int AvailableCores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void ParallelFor(size_t tasks, int threads,
                 absl::FunctionRef<bool(size_t task, int worker)> run) {
  std::atomic<size_t> next = 0;
  const auto work = [&](int worker) {
    for (size_t task = next++; task < tasks; task = next++) {
      if (!run(task, worker)) next = tasks;
    }
  };
  std::vector<std::jthread> helpers;
  for (int worker = 1; worker < threads && std::cmp_less(worker, tasks);
       ++worker) {
    try {
      helpers.emplace_back(work, worker);
    } catch (const std::system_error&) {
      break;  // The system allows no more threads; fewer will do.
    }
  }
  work(0);
}

}  // namespace hopbase
