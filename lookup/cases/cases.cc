#include "lookup/cases/cases.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "board/board.h"
#include "board/pair_puzzle.h"
#include "board/square.h"
#include "io/status_macros.h"
#include "lookup/counting/random.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"

namespace hopbase {

Cases PairEdgeCases(const Board& board) {
  const int right = board.width() - 1;
  const int top = board.height() - 1;
  std::set<Square> squares = {{0, 0},
                              {right, 0},
                              {0, top},
                              {right, top},
                              {right / 2, top / 2},
                              {0, top / 2},
                              {right / 2, top},
                              {1, 1},
                              {1, 2},
                              {2, 1}};
  std::erase_if(squares,
                [&](Square square) { return !board.Contains(square); });
  if (const auto blocked = std::ranges::find(board.cells(), Board::kBlocked);
      blocked != board.cells().end()) {
    squares.insert(
        board.SquareAt(static_cast<int>(blocked - board.cells().begin())));
  }
  Cases cases;
  for (const Square from : squares) {
    for (const Square to : squares) cases.emplace_back(PairQuery{from, to});
  }
  const Query across = PairQuery{{0, 0}, {right, top}};
  cases.insert(cases.end(), 2, across);
  return cases;
}

PairCases ChoosePairs(const Board& board, size_t most, Random& random) {
  const size_t squares = board.size();
  const auto pair = [&](size_t number) {
    return PairQuery{board.SquareAt(static_cast<int>(number / squares)),
                     board.SquareAt(static_cast<int>(number % squares))};
  };
  PairCases chosen{
      .cases = {},
      .is_every_pair = squares * squares <= std::max<size_t>(most, 4096)};
  if (chosen.is_every_pair) {
    for (size_t number = 0; number < squares * squares; ++number)
      chosen.cases.emplace_back(pair(number));
  } else {
    const Cases edges = PairEdgeCases(board);
    std::set<Query> different(edges.begin(), edges.end());
    while (different.size() < most)
      different.insert(pair(random.Below(squares * squares)));
    chosen.cases.assign(different.begin(), different.end());
  }
  random.Shuffle(chosen.cases);
  return chosen;
}

std::vector<Cases> IntoFiles(std::span<const Query> cases, size_t size) {
  std::vector<Cases> files;
  while (!cases.empty()) {
    const std::span<const Query> file =
        cases.first(std::min(size, cases.size()));
    files.emplace_back(file.begin(), file.end());
    cases = cases.subspan(file.size());
  }
  return files;
}

size_t FileSize(const Puzzle& puzzle, size_t total) {
  if (puzzle.judge() == Judge::kCheckers) return 2500;
  // Without a judge, files are of knight-cost's size until there would be so
  // many that starting the processes took most of the time.
  constexpr size_t kMaxFiles = 30;
  return MaxQueries(puzzle.judge())
      .value_or(
          std::max<size_t>(*MaxQueries(Judge::kCchess), total / kMaxFiles + 1));
}

absl::StatusOr<std::string> ExpectedOutput(const Puzzle& puzzle,
                                           std::span<const Query> cases) {
  std::string output;
  for (const Query& query : cases) {
    ASSIGN_OR_RETURN(const Cost answer, puzzle.Answer(query));
    absl::StrAppend(&output, answer, "\n");
  }
  return output;
}

}  // namespace hopbase
