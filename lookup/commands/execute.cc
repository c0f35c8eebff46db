#include "lookup/commands/execute.h"

#include <filesystem>
#include <optional>
#include <string>
#include <system_error>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "io/output.h"
#include "io/program.h"
#include "io/status_macros.h"
#include "io/wording.h"
#include "lookup/answering/answerer.h"
#include "lookup/commands/commands.h"
#include "lookup/commands/request.h"
#include "lookup/puzzle/info.h"
#include "lookup/puzzle/puzzle.h"
#include "lookup/reading/query_reader.h"

namespace hopbase {
namespace {

// Refuses an output that would replace a file which the command reads.
absl::Status CheckNothingIsLost(const Request& request) {
  for (const std::optional<std::string>& written : {request.out, request.svg}) {
    if (written && written->empty())
      return UsageError("the output needs a name");
    for (const std::string& read :
         {request.puzzle, request.queries.file.value_or("")}) {
      std::error_code absent;
      if (written && std::filesystem::is_regular_file(read, absent) &&
          std::filesystem::equivalent(read, *written, absent)) {
        return UsageError(absl::StrCat(
            Quoted(*written), " is also an input; write to another file"));
      }
    }
  }
  return absl::OkStatus();
}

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
    case Command::kCheck:
      return RunCheck(request, puzzle, output);
    case Command::kTests:
      return RunTests(request, puzzle, output);
    case Command::kExport:
      return RunExport(request, puzzle, output);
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
  RETURN_IF_ERROR(CheckNothingIsLost(request));
  ASSIGN_OR_RETURN(const Puzzle puzzle, Puzzle::Open(request.puzzle));
  Output output(puzzle.Guarded(StandardOutput()));
  Outcome outcome = Dispatch(request, puzzle, output);
  // A closed pipe must not turn a failed check into a success.
  const absl::Status flushed = output.Flush();
  return flushed.ok() || absl::IsCancelled(flushed) ? outcome : flushed;
}

}  // namespace hopbase
