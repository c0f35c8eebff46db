#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lookup/counting/finder.h"
#include "lookup/reading/query_reader.h"

namespace hopbase {

enum class Command : uint8_t {
  kAnswer,
  kInfo,
  kExplain,
  kMap,
  kStats,
  kFind,
  kCheck,
  kTests,
  kExport
};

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

  std::optional<std::string> solution_file;
  std::vector<std::string> solution_command;
  std::optional<double> time_limit;
  size_t cases = 50'000;

  std::optional<std::string> out;
  std::string layout = "oj";
  bool force = false;
  std::string format;
  std::optional<std::string> function_name;
};

}  // namespace hopbase
