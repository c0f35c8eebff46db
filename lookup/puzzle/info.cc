#include "lookup/puzzle/info.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "board/board.h"
#include "board/checkers.h"
#include "board/pair_puzzle.h"
#include "io/status_macros.h"
#include "io/wording.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"
#include "tables/checkers_table.h"
#include "tables/format/checkers_layout.h"
#include "tables/format/pair_layout.h"
#include "tables/format/table_file.h"
#include "tables/pair_table.h"
#include "tables/table.h"

namespace hopbase {
namespace {

std::string Fact(std::string_view key, const absl::AlphaNum& value) {
  return absl::StrFormat("%-16s%s\n", absl::StrCat(key, ":"), value.Piece());
}

std::string_view Meaning(CostRule rule) {
  if (rule == CostRule::kMoves) return "each move costs 1";
  return rule == CostRule::kProduct
             ? "a move from a,b to c,d costs a*c + b*d"
             : "a move costs the price of the square it lands on";
}

std::string Rules(const PairTable& table) {
  const auto& [piece, board, cost_rule] = table.puzzle();
  const auto blocked = std::ranges::count(board.cells(), Board::kBlocked);
  const uint64_t squares = board.size();
  return absl::StrCat(
      Fact("kind", "pair table"), Fact("piece", piece.Name()),
      Fact("board",
           absl::StrCat(
               board.SizeName(),
               blocked > 0 ? absl::StrCat(", ", blocked, " blocked") : "")),
      Fact("cost", absl::StrCat(CostRuleName(cost_rule), " (",
                                Meaning(cost_rule), ")")),
      Fact("entries", squares * squares),
      Fact("stored as",
           absl::StrCat(Counted(table.layout().rows, "row"), " of ",
                        WithCommas(squares), ", ",
                        Counted(table.layout().entry_bytes, "byte"), " each")));
}

std::string Rules(const CheckersTable& table) {
  const format::ClassCounts classes = table.layout().classes;
  return absl::StrCat(
      Fact("kind", "occupancy table"),
      Fact("piece", "a red checker, which steps or jumps diagonally upward"),
      Fact("board", "8x8, with black pieces that never move"),
      Fact("cost", "moves to row 7 (a chain of jumps is one move)"),
      Fact("entries", CountCheckersClasses()),
      Fact("stored as",
           absl::StrCat(WithCommas(classes.near), " near by ",
                        WithCommas(classes.far), " far classes, 4 bits each")));
}

std::string_view Source(Judge judge) {
  if (judge == Judge::kCchess) return "knight-cost (SPOJ CCHESS)";
  if (judge == Judge::kNakanj) return "knight-moves (SPOJ NAKANJ)";
  return judge == Judge::kCheckers ? "checkers (TopCoder Checkers)" : "custom";
}

}  // namespace

absl::StatusOr<std::string> Info(const Puzzle& puzzle) {
  const format::TableFile& file = FileOf(puzzle.table());
  ASSIGN_OR_RETURN(const uint64_t digest, file.Digest());
  return absl::StrCat(Fact("puzzle", Source(puzzle.judge())),
                      puzzle.pairs() != nullptr ? Rules(*puzzle.pairs())
                                                : Rules(*puzzle.checkers()),
                      Fact("bytes", file.size()),
                      Fact("format version", file.version()),
                      Fact("digest", absl::StrFormat("%016x", digest)));
}

}  // namespace hopbase
