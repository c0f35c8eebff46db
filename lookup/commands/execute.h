#pragma once

#include "io/program.h"
#include "lookup/commands/request.h"

namespace hopbase {

// Opens the puzzle, and runs the command on it.
Outcome Execute(const Request& request);

}  // namespace hopbase
