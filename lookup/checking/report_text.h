#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "lookup/checking/checker.h"
#include "lookup/drawing/text_picture.h"
#include "lookup/puzzle/puzzle.h"

namespace hopbase {

// The verdict for people: what was covered or, for a failure, its input, both
// outputs and the right path. Requires a solution that compiled.
absl::StatusOr<std::string> ReportText(const Puzzle& puzzle,
                                       const CheckReport& report,
                                       const TextStyle& style);

}  // namespace hopbase
