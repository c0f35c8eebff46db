#include "lookup/puzzle/judge.h"

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "absl/strings/str_cat.h"
#include "board/bitboard.h"
#include "board/checkers.h"
#include "board/pair_puzzle.h"
#include "board/square.h"

namespace hopbase {
namespace {

CheckersPosition Position(ChessSquare red,
                          std::initializer_list<Square> pieces) {
  CheckersPosition position{red};
  for (const Square piece : pieces) position.black |= BitOf(piece);
  return position;
}

}  // namespace

std::optional<int> MaxQueries(Judge judge) {
  if (judge == Judge::kCchess) return 150;
  if (judge == Judge::kNakanj) return 4096;
  return std::nullopt;
}

std::string QueryLine(Judge judge, const Query& query) {
  if (const auto* position = std::get_if<CheckersPosition>(&query)) {
    return PositionLine(*position);
  }
  const auto [from, to] = std::get<PairQuery>(query);
  return judge == Judge::kNakanj
             ? absl::StrCat(SquareName(from), " ", SquareName(to))
             : absl::StrCat(from.x, " ", from.y, " ", to.x, " ", to.y);
}

std::string JudgeInput(Judge judge, std::span<const Query> queries) {
  std::string input;
  if (judge == Judge::kNakanj) absl::StrAppend(&input, queries.size(), "\n");
  for (const Query& query : queries)
    absl::StrAppend(&input, QueryLine(judge, query), "\n");
  return input;
}

std::vector<Query> PublishedSamples(Judge judge) {
  switch (judge) {
    case Judge::kCchess:
      return {PairQuery{{2, 5}, {5, 2}}, PairQuery{{4, 7}, {3, 2}},
              PairQuery{{1, 2}, {3, 4}}};
    case Judge::kNakanj:
      return {PairQuery{{0, 0}, {7, 7}}, PairQuery{{0, 0}, {2, 1}},
              PairQuery{{7, 7}, {2, 2}}};
    case Judge::kCheckers:
      return {Position({1, 0}, {{2, 1}, {0, 3}, {4, 3}, {5, 6}, {4, 2}}),
              Position({4, 4}, {}),
              Position({4, 4}, {{6, 6}, {5, 5}, {3, 5}, {2, 6}}),
              Position({4, 1}, {{2, 4},
                                {3, 4},
                                {4, 4},
                                {5, 4},
                                {2, 6},
                                {3, 6},
                                {4, 6},
                                {5, 6}})};
    case Judge::kNone:
      break;
  }
  return {};
}

std::string_view ExampleLine(Judge judge) {
  if (judge == Judge::kCheckers) return "1,0 2,1 0,3";
  return judge == Judge::kNakanj ? "a1 h8" : "2 5 5 2";
}

}  // namespace hopbase
