#include "tests/support/samples.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <vector>

#include "board/bitboard.h"
#include "board/board.h"
#include "board/checkers.h"
#include "board/pair_puzzle.h"
#include "board/piece.h"
#include "board/square.h"

namespace hopbase::samples {

std::vector<CheckersPosition> Positions(Random& random, size_t count,
                                        int most_pieces) {
  const auto any_square = [&] {
    return ChessSquare::FromIndex(Below(random, 64));
  };
  std::vector<CheckersPosition> positions(count);
  for (auto& [red, black] : positions) {
    red = any_square();
    for (const int pieces = Below(random, most_pieces + 1);
         std::popcount(black) < pieces;) {
      black |= any_square().bit() & ~red.bit();
    }
  }
  return positions;
}

std::vector<Square> Listed(Random& random, const CheckersPosition& position) {
  std::vector<Square> squares = {position.red.square()};
  for (const ChessSquare piece : SquaresOf(position.black))
    squares.push_back(piece.square());
  std::shuffle(squares.begin() + 1, squares.end(), random);
  return squares;
}

Board Terrain(Random& random, int width, int height, int blocked_percent) {
  std::vector<Board::Cell> cells(static_cast<size_t>(width) * height);
  for (Board::Cell& cell : cells) {
    cell = Below(random, 100) < blocked_percent ? Board::kBlocked
                                                : Below(random, 10);
  }
  return *Board::Create(width, height, cells);
}

Board Maze(Random& random, int side) {
  const Board outline = *Board::Create(side, side);
  std::vector<Board::Cell> cells(outline.size(), Board::kBlocked);
  cells[0] = Board::kPlain;
  // A depth-first walk gives long, winding corridors.
  for (std::vector<Square> path = {{0, 0}}; !path.empty();) {
    const Square at = path.back();
    std::vector<Square> unvisited;
    for (const auto [dx, dy] :
         std::array<Square, 4>{{{2, 0}, {-2, 0}, {0, 2}, {0, -2}}}) {
      const Square next{at.x + dx, at.y + dy};
      if (outline.Contains(next) &&
          cells[outline.IndexOf(next)] == Board::kBlocked) {
        unvisited.push_back(next);
      }
    }
    if (unvisited.empty()) {
      path.pop_back();
      continue;
    }
    const Square next = unvisited[Below(random, unvisited.size())];
    cells[outline.IndexOf(next)] = Board::kPlain;
    cells[outline.IndexOf({(at.x + next.x) / 2, (at.y + next.y) / 2})] =
        Board::kPlain;
    path.push_back(next);
  }
  return *Board::Create(side, side, cells);
}

PairPuzzle AnyPairPuzzle(Random& random, int max_side) {
  std::vector<Atom> atoms(1 + Below(random, 3));
  for (Atom& atom : atoms)
    atom = {1 + Below(random, 3), Below(random, 3), Below(random, 3) == 0};
  const int width = 1 + Below(random, max_side);
  const int height =
      Below(random, 2) == 0 ? width : 1 + Below(random, max_side);
  const Board terrain = Terrain(random, width, height, 15 * Below(random, 4));

  // Half of the boards are mirrored, so that symmetries come into play.
  std::vector<Board::Cell> cells(terrain.cells().begin(),
                                 terrain.cells().end());
  if (Below(random, 2) == 0) {
    for (int index = 0; index < terrain.size(); ++index) {
      const auto [x, y] = terrain.SquareAt(index);
      cells[index] = cells[terrain.IndexOf({width - 1 - x, y})];
    }
  }
  const Board board = *Board::Create(width, height, cells);
  const auto rule = static_cast<CostRule>(Below(random, 3));
  return {*Piece::Create(atoms),
          rule == CostRule::kTerrain ? board : board.WithoutPrices(), rule};
}

}  // namespace hopbase::samples
