#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "lookup/counting/finder.h"
#include "lookup/reading/query_reader.h"

namespace hopbase {

enum class Command : uint8_t { kAnswer, kInfo, kExplain, kMap, kStats, kFind };

// A command line, parsed. Each command reads the fields that it has options
// for.
struct Request {
  Command command = Command::kAnswer;
  std::string puzzle;
  QuerySource queries;
  bool json = false;
  std::optional<std::string> svg;
  uint64_t seed = 1;
  // Reading this square takes the board, so it is not yet in `search`.
  std::optional<std::string> start;
  Search search;
};

}  // namespace hopbase
