#include "board/symmetry.h"

#include <cstdint>
#include <vector>

#include "board/board.h"
#include "board/pair_puzzle.h"
#include "board/square.h"

namespace hopbase {
namespace {

bool KeepsCells(Symmetry symmetry, const Board& board) {
  for (int index = 0; index < board.size(); ++index) {
    const Square square = board.SquareAt(index);
    if (board.CellAt(square) != board.CellAt(symmetry.Apply(square, board))) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::vector<Symmetry> SymmetriesOf(const PairPuzzle& puzzle) {
  // Every piece moves alike in all directions, so only the cells and the cost
  // rule can break a symmetry. A product of coordinates survives no flip.
  std::vector<Symmetry> symmetries;
  for (uint32_t bits = 0; bits < Symmetry::kCount; ++bits) {
    const Symmetry symmetry{bits};
    const bool flips = (bits & ~Symmetry::kTranspose) != 0;
    if (flips && puzzle.cost_rule == CostRule::kProduct) continue;
    if (symmetry.Fits(puzzle.board) && KeepsCells(symmetry, puzzle.board)) {
      symmetries.push_back(symmetry);
    }
  }
  return symmetries;
}

}  // namespace hopbase
