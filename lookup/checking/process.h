#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "lookup/checking/workshop.h"

namespace hopbase {

// A program to run. No shell is involved.
struct Launch {
  // The first word is a path; see FindProgram.
  std::vector<std::string> command;
  // Otherwise it runs in the user's folder.
  bool in_workshop = true;
  std::string input_path = "/dev/null";
  // The output that counts comes on descriptor 3, and standard output is
  // dropped.
  bool answers_on_descriptor_3 = false;
  double seconds = 300;
  size_t max_output = size_t{1} << 20;
};

struct Finished {
  enum class End : uint8_t { kSuccess, kFailure, kTimedOut, kTooMuchOutput };

  End end = End::kSuccess;
  std::string failure;  // "exited with status 1"
  std::string output;
  std::string errors;  // the start of standard error
  double seconds = 0;
};

// The whole path of `program`, looked up on PATH unless it holds a slash.
std::optional<std::string> FindProgram(std::string_view program);

// Runs the program to its end or its limits, and then kills every process that
// it started. Returns Cancelled if the workshop is interrupted.
absl::StatusOr<Finished> Run(const Workshop& workshop, const Launch& launch);

}  // namespace hopbase
