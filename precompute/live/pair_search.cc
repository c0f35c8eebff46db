#include "precompute/live/pair_search.h"

#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "board/board.h"
#include "board/pair_puzzle.h"
#include "board/piece.h"
#include "board/square.h"

namespace hopbase::live {

PairSearch::PairSearch(PairPuzzle puzzle) : puzzle_(std::move(puzzle)) {
  for (const auto [a, b, rides] : puzzle_.piece.atoms()) {
    const std::set<std::pair<int, int>> leaps = {
        {a, b}, {a, -b}, {-a, b}, {-a, -b}, {b, a}, {b, -a}, {-b, a}, {-b, -a}};
    for (const auto& [dx, dy] : leaps) leaps_.push_back({dx, dy, rides});
  }
}

template <typename Visit>
void PairSearch::ForEachMove(Square from, Visit visit) const {
  for (const auto [dx, dy, repeats] : leaps_) {
    for (Square to{from.x + dx, from.y + dy}; puzzle_.board.IsOpen(to);
         to = {to.x + dx, to.y + dy}) {
      switch (puzzle_.cost_rule) {
        case CostRule::kMoves:
          visit(to, 1);
          break;
        case CostRule::kProduct:
          visit(to, Cost{from.x} * to.x + Cost{from.y} * to.y);
          break;
        case CostRule::kTerrain:
          visit(to, puzzle_.board.CellAt(to));
          break;
      }
      if (!repeats) break;
    }
  }
}

std::vector<std::pair<Square, Cost>> PairSearch::MovesFrom(Square from) const {
  std::vector<std::pair<Square, Cost>> moves;
  ForEachMove(from,
              [&](Square to, Cost cost) { moves.emplace_back(to, cost); });
  return moves;
}

std::vector<Cost> PairSearch::CostsFrom(Square start) const {
  const Board& board = puzzle_.board;
  std::vector<Cost> best(board.size(), kUnreachable);
  if (!board.IsOpen(start)) return best;

  std::vector<bool> queued(board.size());
  std::queue<Square> queue;
  best[board.IndexOf(start)] = 0;
  for (queue.push(start); !queue.empty(); queue.pop()) {
    const int from = board.IndexOf(queue.front());
    queued[from] = false;
    ForEachMove(queue.front(), [&](Square square, Cost cost) {
      const int to = board.IndexOf(square);
      if (best[to] != kUnreachable && best[to] <= best[from] + cost) return;
      best[to] = best[from] + cost;
      if (!queued[to]) queue.push(square);
      queued[to] = true;
    });
  }
  return best;
}

}  // namespace hopbase::live
