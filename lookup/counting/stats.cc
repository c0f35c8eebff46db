#include "lookup/counting/stats.h"

#include <bit>
#include <cstdint>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/numeric/int128.h"
#include "absl/status/statusor.h"
#include "board/bitboard.h"
#include "board/board.h"
#include "board/checkers.h"
#include "board/pair_puzzle.h"
#include "board/square.h"
#include "io/progress.h"
#include "io/status_macros.h"
#include "lookup/counting/census.h"
#include "lookup/counting/finder.h"
#include "lookup/puzzle/judge.h"
#include "tables/checkers_table.h"
#include "tables/pair_table.h"

namespace hopbase {

absl::uint128 Stats::Total() const {
  absl::uint128 total = 0;
  for (const auto& [answer, count] : histogram) total += count;
  return total;
}

double Stats::Mean() const {
  absl::uint128 sum = 0;
  absl::uint128 reachable = 0;
  for (const auto& [answer, count] : histogram) {
    if (answer == kUnreachable) continue;
    sum += count * answer;
    reachable += count;
  }
  return static_cast<double>(sum) / static_cast<double>(reachable);
}

absl::StatusOr<Stats> CountAnswers(const PairTable& table, const Scope& scope) {
  const Board& board = table.puzzle().board;
  const std::vector<Square> starts = StartsIn(scope, board);
  Stats stats;
  Cost largest = kUnreachable;
  absl::flat_hash_map<Cost, uint64_t> counts;
  Progress progress("counting", starts.size());
  for (const Square from : starts) {
    ASSIGN_OR_RETURN(const std::vector<Cost> costs, table.CostsFrom(from));
    for (int to = 0; to < board.size(); ++to) {
      if (board.cells()[to] == Board::kBlocked) continue;
      ++counts[costs[to]];
      if (costs[to] <= largest) continue;
      largest = costs[to];
      stats.hardest = PairQuery{from, board.SquareAt(to)};
    }
    progress.Advance(1);
  }
  stats.histogram.insert(counts.begin(), counts.end());
  return stats;
}

absl::StatusOr<Stats> CountAnswers(const CheckersTable& table,
                                   const Scope& scope) {
  Stats stats;
  for (const Square start : StartsIn(scope, Board())) {
    const Census census(table, *ChessSquare::At(start));
    for (int in_cone = 0; in_cone <= Census::kMaxConePieces; ++in_cone) {
      absl::uint128 fillings = 0;
      for (int all = scope.pieces.value_or(0);
           all <= scope.pieces.value_or(kJudgeMaxPieces); ++all) {
        fillings += Choose(std::popcount(census.outside), all - in_cone);
      }
      for (int answer = kUnreachable; answer <= kMaxCheckersMoves; ++answer) {
        const absl::uint128 boards = fillings * census.Count(answer, in_cone);
        if (boards > 0) stats.histogram[answer] += boards;
      }
    }
  }
  const Cost largest =
      stats.histogram.empty() ? kUnreachable : stats.histogram.rbegin()->first;
  if (largest == kUnreachable) return stats;
  ASSIGN_OR_RETURN(const std::vector<Query> hardest,
                   Find(table, {.answer = largest,
                                .scope = scope,
                                .fewest_pieces = !scope.pieces,
                                .count = 1}));
  stats.hardest = hardest.at(0);
  return stats;
}

}  // namespace hopbase
