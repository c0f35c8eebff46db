#pragma once

// A table for other programs. Each format streams, a row of answers at a time.

#include <optional>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "io/output.h"
#include "lookup/puzzle/puzzle.h"
#include "tables/pair_table.h"

namespace hopbase {

absl::Status ExportCsv(const PairTable& table, Output& output);
absl::Status ExportJson(const PairTable& table, Output& output);
absl::Status ExportNpy(const PairTable& table, Output& output);

// The name of the exported function: `chosen` if it is fit for that, and
// without one the name that goes with a built-in puzzle.
absl::StatusOr<std::string> FunctionName(
    const Puzzle& puzzle, const std::optional<std::string>& chosen);

// A C++17 header that defines hopbase::`function`.
absl::Status ExportCpp(const Puzzle& puzzle, const std::string& function,
                       Output& output);

}  // namespace hopbase
