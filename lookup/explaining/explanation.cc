#include "lookup/explaining/explanation.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "board/bitboard.h"
#include "board/checkers.h"
#include "board/move.h"
#include "board/pair_puzzle.h"
#include "board/square.h"
#include "io/status_macros.h"
#include "io/wording.h"
#include "lookup/drawing/picture.h"
#include "lookup/drawing/text_picture.h"
#include "lookup/explaining/scene.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"
#include "tables/checkers_table.h"
#include "tables/pair_table.h"
#include "tables/paths.h"

namespace hopbase {
namespace {

absl::StatusOr<std::vector<Square>> Reachable(const PairTable& table,
                                              const PairQuery& query) {
  ASSIGN_OR_RETURN(const std::vector<Cost> costs, table.CostsFrom(query.from));
  std::vector<Square> squares = table.puzzle().board.OpenSquares();
  std::erase_if(squares, [&](Square square) {
    return costs[table.puzzle().board.IndexOf(square)] == kUnreachable;
  });
  return squares;
}

absl::StatusOr<std::vector<Square>> Reachable(
    const CheckersTable& /*table*/, const CheckersPosition& position) {
  // Moves only go up, so one pass from the bottom finds all.
  Bitboard reached = position.red.bit();
  std::vector<Square> squares;
  for (const ChessSquare square : SquaresOf(~Bitboard{0})) {
    if ((reached & square.bit()) == 0) continue;
    squares.push_back(square.square());
    for (const Move& move : LegalMoves({square, position.black}))
      reached |= BitOf(move.to());
  }
  return squares;
}

template <typename Table, typename Question>
absl::StatusOr<Explanation> ExplainWith(const Table& table,
                                        const Question& query) {
  Explanation explanation;
  explanation.query = query;
  ASSIGN_OR_RETURN(explanation.path, BestPath(table, query));
  ASSIGN_OR_RETURN(
      explanation.first_moves,
      absl::StatusOr<std::vector<RankedMove>>(RankMoves(table, query)));
  if (explanation.path.cost == kUnreachable) {
    ASSIGN_OR_RETURN(explanation.reachable, Reachable(table, query));
  }
  return explanation;
}

CostRule RuleOf(const Puzzle& puzzle) {
  return puzzle.pairs() != nullptr ? puzzle.pairs()->puzzle().cost_rule
                                   : CostRule::kMoves;
}

std::string Headline(const Puzzle& puzzle, const Explanation& explanation) {
  const Path& path = explanation.path;
  std::string trip;
  std::string obstacle = "there is no path";
  if (const auto* pair = std::get_if<PairQuery>(&explanation.query)) {
    trip = absl::StrCat(puzzle.NameOf(pair->from), " to ",
                        puzzle.NameOf(pair->to));
    if (!puzzle.board().IsOpen(pair->to)) obstacle = "the end is blocked";
    if (!puzzle.board().IsOpen(pair->from)) obstacle = "the start is blocked";
  } else {
    trip = absl::StrCat(
        Coordinates(std::get<CheckersPosition>(explanation.query).red.square()),
        " to row 7");
  }
  if (path.cost == kUnreachable)
    return absl::StrCat(trip, " is -1: ", obstacle);
  const std::string moves = Counted(path.moves.size(), "move");
  return RuleOf(puzzle) == CostRule::kMoves
             ? absl::StrCat(trip, " takes ", moves)
             : absl::StrCat(trip, " costs ", path.cost, ", in ", moves);
}

std::string Route(const Puzzle& puzzle, const Move& move) {
  return absl::StrJoin(
      move.squares, " -> ",
      [&](std::string* out, Square square) { *out += puzzle.NameOf(square); });
}

// Why the move costs what it does.
std::string Reckoning(const Puzzle& puzzle, const Move& move) {
  const auto [a, b] = move.from();
  const auto [c, d] = move.to();
  if (puzzle.checkers() != nullptr)
    return d - b == 1 ? "step" : Counted(move.squares.size() - 1, "jump");
  if (RuleOf(puzzle) == CostRule::kProduct)
    return absl::StrCat(a, "*", c, " + ", b, "*", d, " = ", move.cost);
  return absl::StrCat(RuleOf(puzzle) == CostRule::kTerrain ? "price " : "cost ",
                      move.cost);
}

using Row = std::pair<std::string, std::string>;

// Each row's two parts, with the second parts in one column.
std::string Aligned(const std::vector<Row>& rows) {
  int width = 0;
  for (const auto& [left, right] : rows)
    width = std::max(width, static_cast<int>(left.size()));
  std::string text;
  for (const auto& [left, right] : rows)
    absl::StrAppendFormat(&text, "  %-*s   %s\n", width, left, right);
  return text;
}

}  // namespace

absl::StatusOr<Explanation> Explain(const Puzzle& puzzle, const Query& query) {
  if (puzzle.pairs() != nullptr)
    return ExplainWith(*puzzle.pairs(), std::get<PairQuery>(query));
  return ExplainWith(*puzzle.checkers(), std::get<CheckersPosition>(query));
}

Picture PictureOf(const Puzzle& puzzle, const Explanation& explanation) {
  Picture picture = Scene(puzzle, explanation.query);
  picture.caption = Headline(puzzle, explanation);
  picture.moves = explanation.path.moves;
  if (const auto* pair = std::get_if<PairQuery>(&explanation.query))
    picture.goal = pair->to;
  for (const Square square : explanation.reachable)
    picture.At(square).is_reachable = square != picture.start;
  return picture;
}

std::string PathText(const Puzzle& puzzle, const Explanation& explanation,
                     const TextStyle& style) {
  const Picture picture = PictureOf(puzzle, explanation);
  std::vector<Row> rows;
  rows.reserve(picture.moves.size());
  const int digits =
      static_cast<int>(absl::StrCat(picture.moves.size()).size());
  for (const Move& move : picture.moves) {
    rows.emplace_back(absl::StrFormat("%*d. %s", digits, rows.size() + 1,
                                      Route(puzzle, move)),
                      Reckoning(puzzle, move));
  }
  return absl::StrCat(style.Paint("1", picture.caption + "."), "\n\n",
                      DrawText(picture, style), rows.empty() ? "" : "\n",
                      Aligned(rows));
}

std::string FirstMovesText(const Puzzle& puzzle, const Explanation& explanation,
                           const TextStyle& style) {
  if (explanation.first_moves.empty()) return "";
  std::vector<Row> rows;
  for (const auto& [move, total] : explanation.first_moves) {
    const std::string sum =
        absl::StrCat(move.cost, " + ", total - move.cost, " = ", total);
    if (total == kUnreachable) {
      rows.emplace_back(Route(puzzle, move), style.Paint("2", "no path"));
    } else {
      rows.emplace_back(Route(puzzle, move),
                        total == explanation.path.cost
                            ? style.Paint("1;32", sum + "  best")
                            : sum);
    }
  }
  return absl::StrCat("\nFirst moves, as this move + the best from there:\n",
                      Aligned(rows));
}

}  // namespace hopbase
