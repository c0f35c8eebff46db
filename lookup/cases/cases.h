#pragma once

// The queries that solutions are tested on. The same seed gives the same ones
// on any machine, and all are within the judge's limits.

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "board/board.h"
#include "lookup/counting/random.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"
#include "tables/checkers_table.h"

namespace hopbase {

using Cases = std::vector<Query>;

// Corners, sides, blocked squares, repeats, and a start that is the end.
Cases PairEdgeCases(const Board& board);

struct PairCases {
  Cases cases;
  bool is_every_pair = false;
};

// Every pair in random order, if there are at most 4,096 or `most`. Otherwise
// `most` different ones, the edge cases among them.
PairCases ChoosePairs(const Board& board, size_t most, Random& random);

// For each start: an empty board, red walled in, and the fullest boards
// allowed.
Cases CheckersEdgeCases();

// Every board with up to `most_pieces` pieces, all in the cone, sparsest first.
Cases SparseBoards(int most_pieces);

// Boards spread over starts, answers and densities, many with long and forked
// chains of jumps, or with pieces along the sides.
Cases SeededBoards(const CheckersTable& table, size_t count, Random& random);

// Cuts `cases` into files of `size`; the last may be smaller.
std::vector<Cases> IntoFiles(std::span<const Query> cases, size_t size);

// How many of `total` cases go into one input of the puzzle's judge.
size_t FileSize(const Puzzle& puzzle, size_t total);

// What a right solution prints.
absl::StatusOr<std::string> ExpectedOutput(const Puzzle& puzzle,
                                           std::span<const Query> cases);

}  // namespace hopbase
