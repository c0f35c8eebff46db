#include "lookup/commands/execute.h"

#include <string>

#include "absl/status/status.h"
#include "io/output.h"
#include "io/program.h"
#include "io/status_macros.h"
#include "lookup/answering/answerer.h"
#include "lookup/commands/commands.h"
#include "lookup/commands/request.h"
#include "lookup/puzzle/info.h"
#include "lookup/puzzle/puzzle.h"
#include "lookup/reading/query_reader.h"

namespace hopbase {
namespace {

Outcome Dispatch(const Request& request, const Puzzle& puzzle, Output& output) {
  switch (request.command) {
    case Command::kAnswer:
      break;
    case Command::kExplain:
      return RunExplain(request, puzzle, output);
    case Command::kMap:
      return RunMap(request, puzzle, output);
    case Command::kStats:
      return RunStats(request, puzzle, output);
    case Command::kFind:
      return RunFind(request, puzzle, output);
    case Command::kInfo: {
      ASSIGN_OR_RETURN(const std::string info, Info(puzzle));
      output.Write(info);
      return ExitStatus::kDone;
    }
  }
  return ReadQueries(request.queries, puzzle, *NewAnswerer(puzzle, output));
}

}  // namespace

Outcome Execute(const Request& request) {
  ASSIGN_OR_RETURN(const Puzzle puzzle, Puzzle::Open(request.puzzle));
  Output output(puzzle.Guarded(StandardOutput()));
  Outcome outcome = Dispatch(request, puzzle, output);
  // A closed pipe must not turn a failed check into a success.
  const absl::Status flushed = output.Flush();
  return flushed.ok() || absl::IsCancelled(flushed) ? outcome : flushed;
}

}  // namespace hopbase
