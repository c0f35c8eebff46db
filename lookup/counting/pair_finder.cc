#include <algorithm>
#include <cstdint>
#include <queue>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "board/board.h"
#include "board/pair_puzzle.h"
#include "board/square.h"
#include "io/progress.h"
#include "io/status_macros.h"
#include "lookup/counting/finder.h"
#include "lookup/counting/random.h"
#include "lookup/puzzle/judge.h"
#include "tables/pair_table.h"
#include "tables/paths.h"

namespace hopbase {

std::vector<Square> StartsIn(const Scope& scope, const Board& board) {
  std::vector<Square> starts = board.OpenSquares();
  std::erase_if(starts, [&](Square square) {
    return square != scope.start.value_or(square);
  });
  return starts;
}

// Each match draws a ticket, and the lowest tickets win. That is uniform, takes
// one pass, and tests a path only when its ticket would win.
absl::StatusOr<std::vector<Query>> Find(const PairTable& table,
                                        const Search& search) {
  const Board& board = table.puzzle().board;
  const std::vector<Square> starts = StartsIn(search.scope, board);
  Random random(search.seed);
  std::priority_queue<std::pair<uint64_t, PairQuery>> winners;
  Progress progress("searching", starts.size());
  for (const Square from : starts) {
    ASSIGN_OR_RETURN(const std::vector<Cost> costs, table.CostsFrom(from));
    for (int to = 0; to < board.size(); ++to) {
      if (costs[to] != search.answer || board.cells()[to] == Board::kBlocked)
        continue;
      const uint64_t ticket = random.Next();
      if (winners.size() == search.count && ticket >= winners.top().first)
        continue;
      const PairQuery query{from, board.SquareAt(to)};
      if (search.unique_path) {
        ASSIGN_OR_RETURN(const bool is_unique, HasUniqueBestPath(table, query));
        if (!is_unique) continue;
      }
      winners.emplace(ticket, query);
      if (winners.size() > search.count) winners.pop();
    }
    progress.Advance(1);
  }
  std::vector<Query> found;
  for (; !winners.empty(); winners.pop())
    found.emplace_back(winners.top().second);
  std::ranges::reverse(found);
  return found;
}

}  // namespace hopbase
