// stats and find, against brute force.

#include <bit>
#include <map>
#include <set>
#include <variant>
#include <vector>

#include "gmock/gmock.h"
#include "lookup/counting/finder.h"
#include "lookup/counting/stats.h"
#include "precompute/live/checkers_search.h"
#include "precompute/live/pair_search.h"
#include "tables/builtin.h"
#include "tables/paths.h"

namespace hopbase {
namespace {

using Histogram = std::map<Cost, absl::uint128>;

// Visits each way to add `more` pieces on squares from `first` on.
template <typename Visit>
void ForEachBoard(CheckersPosition position, int first, int more,
                  const Visit& visit) {
  if (more == 0) {
    visit(position);
    return;
  }
  for (int index = first; index < 64; ++index) {
    if (index == position.red.index()) continue;
    ForEachBoard({position.red, position.black | Bitboard{1} << index},
                 index + 1, more - 1, visit);
  }
}

std::set<Query> FindAll(Search search) {
  search.count = 1'000'000;
  const std::vector<Query> found = Find(BuiltinCheckersTable(), search).value();
  std::set<Query> different(found.begin(), found.end());
  EXPECT_EQ(different.size(), found.size());
  return different;
}

TEST(Stats, CheckersMatchesBruteForceUpToThreePieces) {
  for (int pieces = 0; pieces <= 3; ++pieces) {
    Histogram expected;
    for (const ChessSquare red : SquaresOf(~Bitboard{0})) {
      ForEachBoard({red}, 0, pieces, [&](const CheckersPosition& board) {
        ++expected[live::CheckersMoves(board)];
      });
    }
    const Stats stats =
        CountAnswers(BuiltinCheckersTable(), {.start = {}, .pieces = pieces})
            .value();
    EXPECT_EQ(stats.histogram, expected);
    const auto hardest = std::get<CheckersPosition>(*stats.hardest);
    EXPECT_EQ(std::popcount(hardest.black), pieces);
    EXPECT_EQ(live::CheckersMoves(hardest), expected.rbegin()->first);
  }
}

TEST(Stats, PairsMatchLiveSearch) {
  Histogram expected;
  const live::PairSearch search(PairPuzzle::KnightCost());
  for (const Square from : Board().OpenSquares()) {
    for (const Cost cost : search.CostsFrom(from)) ++expected[cost];
  }
  EXPECT_EQ(CountAnswers(KnightCostTable(), {}).value().histogram, expected);
  EXPECT_DOUBLE_EQ(CountAnswers(KnightMovesTable(), {}).value().Mean(),
                   2 * 5804 / 4096.0);
}

TEST(Find, GivesEveryMatchWhenAskedForMore) {
  constexpr ChessSquare kRed{1, 1};
  for (const bool unique_path : {false, true}) {
    for (int answer = -1; answer <= 7; ++answer) {
      std::set<Query> expected;
      ForEachBoard({kRed}, 0, 3, [&](const CheckersPosition& board) {
        if (live::CheckersMoves(board) != answer) return;
        if (!unique_path || HasUniqueBestPath(BuiltinCheckersTable(), board))
          expected.insert(board);
      });
      EXPECT_TRUE(FindAll({.answer = answer,
                           .scope = {kRed.square(), 3},
                           .unique_path = unique_path}) == expected)
          << answer;
    }
  }
}

TEST(Find, FewestPiecesAreTheSparsestOfTheCone) {
  constexpr ChessSquare kRed{3, 3};
  for (const bool unique_path : {false, true}) {
    std::map<int, std::set<Query>> by_pieces;
    for (const Query& query : FindAll({.answer = 3,
                                       .scope = {kRed.square(), {}},
                                       .unique_path = unique_path})) {
      const Bitboard black = std::get<CheckersPosition>(query).black;
      ASSERT_EQ(black & ~Cone(kRed), 0);
      by_pieces[std::popcount(black)].insert(query);
    }
    EXPECT_TRUE(FindAll({.answer = 3,
                         .scope = {kRed.square(), {}},
                         .fewest_pieces = true,
                         .unique_path = unique_path}) ==
                by_pieces.begin()->second);
  }
}

// Pearson's statistic for the first result over many seeds, per degree of
// freedom.
template <typename Table>
double Unevenness(const Table& table, Search search) {
  search.count = 1000;
  const auto matches = static_cast<double>(Find(table, search)->size());
  constexpr double kExpected = 20;
  std::map<Query, double> drawn;
  search.count = 1;
  for (search.seed = 0; static_cast<double>(search.seed) < kExpected * matches;
       ++search.seed) {
    ++drawn[Find(table, search)->front()];
  }
  double sum = kExpected * (matches - static_cast<double>(drawn.size()));
  for (const auto& [query, times] : drawn)
    sum += (times - kExpected) * (times - kExpected) / kExpected;
  return sum / (matches - 1);
}

TEST(Find, DrawsAreUniform) {
  EXPECT_LT(Unevenness(KnightMovesTable(), {.answer = 5, .scope = {}}), 1.4);
  EXPECT_LT(Unevenness(BuiltinCheckersTable(),
                       {.answer = 1, .scope = {Square{3, 5}, 2}}),
            1.4);
  EXPECT_LT(Unevenness(
                BuiltinCheckersTable(),
                {.answer = 2, .scope = {Square{3, 5}, 3}, .unique_path = true}),
            1.4);
}

}  // namespace
}  // namespace hopbase
