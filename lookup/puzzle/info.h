#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "lookup/puzzle/puzzle.h"

namespace hopbase {

// What `lookup info` prints: a "key: value" line per fact.
absl::StatusOr<std::string> Info(const Puzzle& puzzle);

}  // namespace hopbase
