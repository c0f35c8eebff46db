#pragma once

#include <optional>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "lookup/commands/request.h"

namespace hopbase {

// Nothing, if the arguments asked only for help or the version, now printed.
absl::StatusOr<std::optional<Request>> ParseCommandLine(
    std::span<const std::string> arguments);

}  // namespace hopbase
