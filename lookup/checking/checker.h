#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "lookup/checking/referee.h"
#include "lookup/puzzle/puzzle.h"

namespace hopbase {

struct CheckOptions {
  // A source file, or else a command.
  std::optional<std::string> file;
  std::vector<std::string> command;
  size_t cases = 0;  // seeded ones
  uint64_t seed = 1;
  std::optional<double> time_limit;
};

struct CheckReport {
  // The shrunk failure, or one that is ok and empty. For a compile error, only
  // the verdict and the cause are set.
  Attempt result;
  // Whether the failure showed again in a fresh process.
  bool is_confirmed = true;
  size_t cases_run = 0;
  size_t cases_failed = 0;
  // Whether a crash or a limit ended the counting.
  bool stopped_early = false;
  // "all 4,096 queries"
  std::string coverage;
  bool covers_every_query = false;
};

// Builds the solution, runs it on every case, and shrinks its first failure.
absl::StatusOr<CheckReport> Check(const Puzzle& puzzle,
                                  const CheckOptions& options);

}  // namespace hopbase
