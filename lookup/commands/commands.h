#pragma once

// One function per command. Each writes its results to `output`.

#include "io/output.h"
#include "io/program.h"
#include "lookup/commands/request.h"
#include "lookup/puzzle/puzzle.h"

namespace hopbase {

Outcome RunExplain(const Request& request, const Puzzle& puzzle,
                   Output& output);
Outcome RunMap(const Request& request, const Puzzle& puzzle, Output& output);
Outcome RunStats(const Request& request, const Puzzle& puzzle, Output& output);
Outcome RunFind(const Request& request, const Puzzle& puzzle, Output& output);
Outcome RunCheck(const Request& request, const Puzzle& puzzle, Output& output);
Outcome RunTests(const Request& request, const Puzzle& puzzle, Output& output);
Outcome RunExport(const Request& request, const Puzzle& puzzle, Output& output);

}  // namespace hopbase
