#include "board/pair_puzzle.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "board/board.h"
#include "board/move.h"
#include "board/piece.h"
#include "board/square.h"

namespace hopbase {
namespace {

Square After(Square from, Direction direction, int leaps) {
  return {from.x + leaps * direction.dx, from.y + leaps * direction.dy};
}

}  // namespace

std::string_view CostRuleName(CostRule rule) {
  if (rule == CostRule::kMoves) return "moves";
  return rule == CostRule::kProduct ? "product" : "terrain";
}

Cost PairPuzzle::MoveCost(Square from, Square to) const {
  if (cost_rule == CostRule::kMoves) return 1;
  if (cost_rule == CostRule::kTerrain) return board.CellAt(to);
  return Cost{from.x} * to.x + Cost{from.y} * to.y;
}

int PairPuzzle::Reach(Square from, Direction direction) const {
  int leaps = 0;
  while ((leaps == 0 || direction.rides) &&
         board.IsOpen(After(from, direction, leaps + 1))) {
    ++leaps;
  }
  return leaps;
}

std::vector<Move> PairPuzzle::LegalMoves(Square from) const {
  if (!board.IsOpen(from)) return {};
  std::vector<Square> targets;
  for (const Direction direction : piece.Directions()) {
    for (int leaps = Reach(from, direction); leaps > 0; --leaps) {
      targets.push_back(After(from, direction, leaps));
    }
  }
  // A ride and a longer leap may end on the same square.
  std::ranges::sort(targets);
  targets.erase(std::ranges::unique(targets).begin(), targets.end());

  std::vector<Move> moves;
  moves.reserve(targets.size());
  for (const Square to : targets)
    moves.push_back({{from, to}, MoveCost(from, to)});
  return moves;
}

std::string PairPuzzle::Description() const {
  const auto blocked = std::ranges::count(board.cells(), Board::kBlocked);
  return absl::StrCat(
      piece.Name(), " on ", board.SizeName(),
      blocked > 0 ? absl::StrCat(" with ", blocked, " blocked") : "", ", cost ",
      CostRuleName(cost_rule));
}

}  // namespace hopbase
