// Replays paths under the reference rules, and counts best paths by brute
// force.

#include "tables/paths.h"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "gmock/gmock.h"
#include "precompute/live/checkers_search.h"
#include "precompute/live/pair_search.h"
#include "tables/builtin.h"
#include "tests/support/samples.h"
#include "tests/support/tables.h"

namespace hopbase {
namespace {

// The number of moves of each cheapest path that visits no square twice.
class BestPaths {
 public:
  BestPaths(const PairPuzzle& puzzle, Square start)
      : board_(puzzle.board),
        search_(puzzle),
        best_(search_.CostsFrom(start)),
        lengths_(board_.size()) {
    if (board_.IsOpen(start)) Walk(start);
  }

  const std::vector<size_t>& To(Square end) const {
    return lengths_[board_.IndexOf(end)];
  }
  Cost CostTo(Square end) const { return best_[board_.IndexOf(end)]; }

 private:
  void Walk(Square at) {
    lengths_[board_.IndexOf(at)].push_back(visited_.size());
    visited_.insert(at);
    const auto moves = search_.MovesFrom(at);
    for (const auto& [to, cost] : std::set(moves.begin(), moves.end())) {
      if (!visited_.contains(to) && CostTo(at) + cost == CostTo(to)) Walk(to);
    }
    visited_.erase(at);
  }

  Board board_;
  live::PairSearch search_;
  std::vector<Cost> best_;
  std::vector<std::vector<size_t>> lengths_;
  std::set<Square> visited_;
};

void ExpectRightPaths(const PairTable& table) {
  const PairPuzzle& puzzle = table.puzzle();
  SCOPED_TRACE(puzzle.Description());
  const live::PairSearch rules(puzzle);
  for (const Square from : puzzle.board.OpenSquares()) {
    const BestPaths reference(puzzle, from);
    for (const Square to : puzzle.board.OpenSquares()) {
      const Path path = BestPath(table, {from, to}).value();
      ASSERT_EQ(path.cost, reference.CostTo(to));
      ASSERT_EQ(HasUniqueBestPath(table, {from, to}).value(),
                reference.To(to).size() == 1);
      if (path.cost == kUnreachable) continue;
      ASSERT_EQ(path.moves.size(), std::ranges::min(reference.To(to)));
      Square at = from;
      Cost total = 0;
      for (const Move& move : path.moves) {
        ASSERT_EQ(move.from(), at);
        ASSERT_THAT(rules.MovesFrom(at),
                    testing::Contains(std::pair(move.to(), move.cost)));
        at = move.to();
        total += move.cost;
      }
      ASSERT_EQ(std::pair(at, total), std::pair(to, path.cost));
      if (from != to) {
        ASSERT_EQ(RankMoves(table, {from, to})->front().total, path.cost);
      }
    }
  }
}

TEST(PairPaths, AllKnightPairs) {
  ExpectRightPaths(KnightCostTable());
  ExpectRightPaths(KnightMovesTable());
}

TEST(PairPaths, SeededPuzzles) {
  samples::Random random(1);
  for (int round = 0; round < 150; ++round)
    ExpectRightPaths(test::Solve(samples::AnyPairPuzzle(random, 5)));
}

TEST(PairPaths, ManyFreeMoves) {
  samples::Random random(2);
  for (int round = 0; round < 100; ++round) {
    std::vector<Board::Cell> cells(16);
    for (Board::Cell& cell : cells)
      cell = std::array<Board::Cell, 4>{
          0, 0, 1, Board::kBlocked}[samples::Below(random, 4)];
    ExpectRightPaths(test::Solve(
        {*Piece::Parse("W"), *Board::Create(4, 4, cells), CostRule::kTerrain}));
  }
}

TEST(PairPaths, AForgedTableIsAnErrorAndNoLoop) {
  const std::string forged =
      test::Forge(test::SolveToBytes(PairPuzzle::KnightCost()),
                  [](std::string&, std::string& data) { data[63] = 1; });
  EXPECT_TRUE(absl::IsDataLoss(
      BestPath(*PairTable::FromMemory(forged), {{0, 0}, {7, 7}}).status()));
}

bool IsBlack(Bitboard black, int x, int y) {
  return (black & BitOf({x, y})) != 0;
}

bool IsLegal(const Move& move, Bitboard black) {
  for (size_t i = 1; i < move.squares.size(); ++i) {
    const auto [x, y] = move.squares[i - 1];
    const auto [to_x, to_y] = move.squares[i];
    const int rise = to_y - y;
    const bool steps = rise == 1 && move.squares.size() == 2;
    const bool jumps = rise == 2 && IsBlack(black, (x + to_x) / 2, y + 1);
    if (!(steps || jumps) || std::abs(to_x - x) != rise ||
        (BitOf({to_x, to_y}) & ~black) == 0)
      return false;
  }
  return move.cost == 1;
}

// The ways from (x, y) to row 7 in exactly `moves`, never ending a chain early
// only to start another, which no best path does.
int CountWays(Bitboard black, int x, int y, int moves, bool in_chain) {
  if ((BitOf({x, y}) & ~black) == 0 || moves < 0) return 0;
  if (y == 7) return moves == 0 ? 1 : 0;
  int ways = 0;
  for (const int side : {-1, 1}) {
    ways += IsBlack(black, x + side, y + 1)
                ? CountWays(black, x + 2 * side, y + 2,
                            moves - (in_chain ? 0 : 1), true)
                : CountWays(black, x + side, y + 1, moves - 1, false);
  }
  return ways;
}

TEST(CheckersPaths, SeededBoards) {
  samples::Random random(3);
  for (const CheckersPosition& position :
       samples::Positions(random, 30'000, 40)) {
    const auto [red, black] = position;
    const Path path = BestPath(BuiltinCheckersTable(), position).value();
    ASSERT_EQ(path.cost, live::CheckersMoves(position));
    ASSERT_EQ(HasUniqueBestPath(BuiltinCheckersTable(), position),
              CountWays(black, red.x(), red.y(), static_cast<int>(path.cost),
                        false) == 1);
    if (path.cost == kUnreachable) continue;
    Square at = red.square();
    for (const Move& move : path.moves) {
      ASSERT_TRUE(move.from() == at && IsLegal(move, black))
          << PositionLine(position);
      at = move.to();
    }
    ASSERT_EQ(std::pair(at.y, std::ssize(path.moves)), std::pair(7, path.cost));
  }
}

}  // namespace
}  // namespace hopbase
