#pragma once

// Seeded puzzles and positions, for tests and benchmarks.

#include <cstddef>
#include <random>
#include <vector>

#include "board/board.h"
#include "board/checkers.h"
#include "board/pair_puzzle.h"
#include "board/square.h"

namespace hopbase::samples {

using Random = std::mt19937_64;

// A number from 0 to `bound` - 1.
inline int Below(Random& random, size_t bound) {
  return static_cast<int>(random() % bound);
}

// Any start, and 0 to `most_pieces` pieces anywhere else.
std::vector<CheckersPosition> Positions(Random& random, size_t count,
                                        int most_pieces = kJudgeMaxPieces);

// The start, and then the pieces in any order, as a person might list them.
std::vector<Square> Listed(Random& random, const CheckersPosition& position);

// Prices from 0 to 9, with about `blocked_percent` of the squares blocked.
Board Terrain(Random& random, int width, int height, int blocked_percent);

// Corridors one square wide, with one way between any two squares. `side` is
// odd.
Board Maze(Random& random, int side);

// Any kind of piece, board and cost rule, up to `max_side` squares a side.
PairPuzzle AnyPairPuzzle(Random& random, int max_side);

}  // namespace hopbase::samples
