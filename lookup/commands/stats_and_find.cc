// The two commands that range over all positions.

#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "io/output.h"
#include "io/program.h"
#include "io/status_macros.h"
#include "io/wording.h"
#include "lookup/commands/commands.h"
#include "lookup/commands/request.h"
#include "lookup/counting/finder.h"
#include "lookup/counting/stats.h"
#include "lookup/drawing/text_picture.h"
#include "lookup/json/json.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"
#include "lookup/reading/query_reader.h"
#include "tables/format/table_file.h"
#include "tables/table.h"

namespace hopbase {
namespace {

absl::StatusOr<Scope> ScopeOf(const Request& request, const Puzzle& puzzle) {
  Scope scope = request.search.scope;
  if (puzzle.pairs() != nullptr &&
      (scope.pieces || request.search.fewest_pieces)) {
    return UsageError("only checkers has pieces to count");
  }
  if (request.start) {
    ASSIGN_OR_RETURN(scope.start,
                     ReadSquare(*request.start, "--start", puzzle.board()));
  }
  return scope;
}

}  // namespace

Outcome RunStats(const Request& request, const Puzzle& puzzle, Output& output) {
  ASSIGN_OR_RETURN(const Scope scope, ScopeOf(request, puzzle));
  const auto count = [&](const auto& table) {
    return CountAnswers(table, scope);
  };
  ASSIGN_OR_RETURN(const Stats stats, std::visit(count, puzzle.table()));
  output.Write(request.json ? StatsJson(puzzle, stats)
                            : StatsText(puzzle, scope, stats,
                                        TextStyle::OfStandardOutput()));
  return ExitStatus::kDone;
}

Outcome RunFind(const Request& request, const Puzzle& puzzle, Output& output) {
  Search search = request.search;
  search.seed = request.seed;
  ASSIGN_OR_RETURN(search.scope, ScopeOf(request, puzzle));
  const auto find = [&](const auto& table) { return Find(table, search); };
  ASSIGN_OR_RETURN(const std::vector<Query> found,
                   std::visit(find, puzzle.table()));
  RETURN_IF_ERROR(FileOf(puzzle.table()).CheckUnchanged());
  if (found.empty()) {
    Tell("No position matches. That is certain: the table holds every one.");
    return ExitStatus::kCheckFailed;
  }
  for (const Query& query : found) {
    output.Write(request.json ? PositionJson(puzzle, query, search.answer)
                              : QueryLine(puzzle.judge(), query) + "\n");
  }
  RETURN_IF_ERROR(output.Flush());
  if (found.size() < search.count) {
    Tell(absl::StrCat("Only ", Counted(found.size(), "position"),
                      found.size() == 1 ? " matches" : " match",
                      ", so that is all."));
  }
  return ExitStatus::kDone;
}

}  // namespace hopbase
