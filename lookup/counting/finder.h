#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "board/board.h"
#include "board/square.h"
#include "lookup/puzzle/judge.h"
#include "tables/checkers_table.h"
#include "tables/pair_table.h"

namespace hopbase {

// Which positions to count or find.
struct Scope {
  std::optional<Square> start;  // on the board
  std::optional<int> pieces;    // for checkers: on the whole board
};

struct Search {
  Cost answer = 0;
  Scope scope;
  // For checkers, in place of `scope.pieces`: as few as any match has.
  bool fewest_pieces = false;
  bool unique_path = false;
  size_t count = 10;
  uint64_t seed = 1;
};

// Different positions that match, drawn uniformly. Fewer than `search.count`
// means that these are all. Pairs have two open squares. Without a number of
// pieces, checkers positions have pieces only in the cone.
absl::StatusOr<std::vector<Query>> Find(const PairTable& table,
                                        const Search& search);
absl::StatusOr<std::vector<Query>> Find(const CheckersTable& table,
                                        const Search& search);

// The open squares of `board` that `scope` allows as a start.
std::vector<Square> StartsIn(const Scope& scope, const Board& board);

}  // namespace hopbase
