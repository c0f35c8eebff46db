#include "lookup/puzzle/judge.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "board/bitboard.h"
#include "board/checkers.h"
#include "board/pair_puzzle.h"
#include "board/square.h"

namespace hopbase {
namespace {

// The start, then the pieces in the order of TopCoder's statement.
std::vector<std::vector<Square>> CheckersSamples() {
  return {
      {{1, 0}, {2, 1}, {0, 3}, {4, 3}, {5, 6}, {4, 2}},
      {{4, 4}},
      {{4, 4}, {6, 6}, {5, 5}, {3, 5}, {2, 6}},
      {{4, 1}, {2, 4}, {3, 4}, {4, 4}, {5, 4}, {2, 6}, {3, 6}, {4, 6}, {5, 6}}};
}

CheckersPosition PositionOf(std::span<const Square> squares) {
  CheckersPosition position{*ChessSquare::At(squares.front())};
  for (const Square piece : squares.subspan(1)) position.black |= BitOf(piece);
  return position;
}

// The judge sends pieces in any order. Here the order depends on the start
// alone, so that removing one piece does not reorder the others.
std::vector<Square> InJudgesOrder(const CheckersPosition& position) {
  static const auto* const kSamples = new auto(CheckersSamples());
  for (const std::vector<Square>& sample : *kSamples) {
    if (PositionOf(sample) == position) return sample;
  }
  std::vector<Square> squares = {position.red.square()};
  // An odd stride visits all 64 squares.
  const int stride = 2 * (7 * position.red.index() % 32) + 1;
  for (int step = 1; step < ChessSquare::kCount; ++step) {
    const ChessSquare square =
        ChessSquare::FromIndex(position.red.index() + step * stride);
    if ((position.black & square.bit()) != 0)
      squares.push_back(square.square());
  }
  return squares;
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
  for (const Query& query : queries) {
    const auto* position = std::get_if<CheckersPosition>(&query);
    const auto format = [](std::string* out, Square square) {
      *out += Coordinates(square);
    };
    absl::StrAppend(&input,
                    position != nullptr
                        ? absl::StrJoin(InJudgesOrder(*position), " ", format)
                        : QueryLine(judge, query),
                    "\n");
  }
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
    case Judge::kCheckers: {
      std::vector<Query> samples;
      for (const std::vector<Square>& squares : CheckersSamples())
        samples.emplace_back(PositionOf(squares));
      return samples;
    }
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
