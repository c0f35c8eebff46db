#pragma once

#include <cstdint>
#include <string>

#include "lookup/reading/query_reader.h"

namespace hopbase {

enum class Command : uint8_t { kAnswer, kInfo };

// A command line, parsed. Each command reads the fields that it has options
// for.
struct Request {
  Command command = Command::kAnswer;
  std::string puzzle;
  QuerySource queries;
};

}  // namespace hopbase
