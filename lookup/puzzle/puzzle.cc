#include "lookup/puzzle/puzzle.h"

#include <unistd.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "board/board.h"
#include "board/checkers.h"
#include "board/pair_puzzle.h"
#include "board/square.h"
#include "io/output.h"
#include "io/program.h"
#include "io/status_macros.h"
#include "io/wording.h"
#include "lookup/puzzle/judge.h"
#include "tables/builtin.h"
#include "tables/format/table_file.h"
#include "tables/table.h"

namespace hopbase {
namespace {

absl::Status UnknownPuzzle(const std::string& word) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"knight-cost", "knight-moves", "checkers", "cchess", "nakanj"});
  std::string hint;
  if (const std::optional<std::string_view> name =
          ClosestChoice(word, kNames)) {
    hint = absl::StrCat("; did you mean '", *name, "'?");
  } else if (access(word.c_str(), F_OK) == 0) {
    hint = absl::StrCat("; to read that file as a table, write ./", word);
  }
  return absl::InvalidArgumentError(absl::StrCat(
      ProgramName(), ": unknown puzzle ", Quoted(word), hint,
      "\nA puzzle is knight-cost, knight-moves, checkers, or a .hop file."));
}

}  // namespace

absl::StatusOr<Puzzle> Puzzle::Open(const std::string& word) {
  if (absl::StrContains(word, '/') || word.ends_with(".hop")) {
    ASSIGN_OR_RETURN(Table table, OpenTable(word));
    return Puzzle(word, std::move(table));
  }
  const std::string name = absl::AsciiStrToLower(word);
  if (name == "knight-cost" || name == "cchess")
    return Puzzle("knight-cost", KnightCostTable());
  if (name == "knight-moves" || name == "nakanj")
    return Puzzle("knight-moves", KnightMovesTable());
  if (name == "checkers") return Puzzle(name, BuiltinCheckersTable());
  return UnknownPuzzle(word);
}

Puzzle::Puzzle(std::string name, Table table)
    : name_(std::move(name)), table_(std::move(table)) {
  if (pairs() == nullptr) return;
  judge_ = Judge::kNone;
  if (pairs()->puzzle() == PairPuzzle::KnightCost()) judge_ = Judge::kCchess;
  if (pairs()->puzzle() == PairPuzzle::KnightMoves()) judge_ = Judge::kNakanj;
}

const Board& Puzzle::board() const {
  static const auto* const kChessboard = new Board;
  return pairs() != nullptr ? pairs()->puzzle().board : *kChessboard;
}

std::string Puzzle::Description() const {
  return pairs() != nullptr ? pairs()->puzzle().Description() : "checkers";
}

std::string Puzzle::NameOf(Square square) const {
  return judge_ == Judge::kNakanj ? SquareName(square) : Coordinates(square);
}

absl::StatusOr<Cost> Puzzle::Answer(const Query& query) const {
  if (pairs() != nullptr) return pairs()->Lookup(std::get<PairQuery>(query));
  return checkers()->Lookup(std::get<CheckersPosition>(query));
}

ByteSink Puzzle::Guarded(ByteSink sink) const {
  return [this, sink = std::move(sink)](std::string_view bytes) {
    RETURN_IF_ERROR(FileOf(table_).CheckUnchanged());
    return sink(bytes);
  };
}

std::string_view BuiltinName(Judge judge) {
  if (judge == Judge::kCchess) return "knight-cost";
  if (judge == Judge::kNakanj) return "knight-moves";
  return judge == Judge::kCheckers ? "checkers" : "";
}

}  // namespace hopbase
