#pragma once

#include "absl/status/status.h"
#include "tables/format/table_writer.h"

namespace hopbase {

// Solves every checkers position and writes the table.
absl::Status SolveCheckers(format::TableSink& sink);

}  // namespace hopbase
