#pragma once

#include <string>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "lookup/checking/workshop.h"

namespace hopbase {

// A solution that is ready to run.
struct Solution {
  std::vector<std::string> command;
  bool runs_in_workshop = true;
  // Whether `command` is a harness around TopCoder's class. It then takes two
  // more arguments, a file of cases and "shared" or "isolated", and answers on
  // descriptor 3.
  bool is_class = false;
  // About how long it takes to start, until that has been measured.
  double startup_seconds = 0.1;
};

struct CompileError {
  std::string message;
};

using Build = std::variant<Solution, CompileError>;

// Builds C++, C, Java or Python source with the user's own tools.
// `may_be_class` is whether the puzzle is checkers.
absl::StatusOr<Build> BuildSolution(const Workshop& workshop,
                                    const std::string& path, bool may_be_class);

// A command that runs as it is, in the user's folder.
absl::StatusOr<Solution> CommandSolution(std::vector<std::string> command);

}  // namespace hopbase
