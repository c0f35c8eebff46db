#pragma once

#include <map>
#include <optional>
#include <string>

#include "absl/numeric/int128.h"
#include "absl/status/statusor.h"
#include "board/square.h"
#include "lookup/counting/finder.h"
#include "lookup/drawing/text_picture.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"
#include "tables/checkers_table.h"
#include "tables/pair_table.h"

namespace hopbase {

struct Stats {
  // Only answers that occur.
  std::map<Cost, absl::uint128> histogram;
  // A position with the largest answer, unless none is reachable.
  std::optional<Query> hardest;

  absl::uint128 Total() const;
  // Of the reachable positions. Requires `hardest`.
  double Mean() const;
};

// Counts the ordered pairs of open squares.
absl::StatusOr<Stats> CountAnswers(const PairTable& table, const Scope& scope);

// Counts the boards that the judge allows: a start and a set of 0 to 50 pieces.
absl::StatusOr<Stats> CountAnswers(const CheckersTable& table,
                                   const Scope& scope);

// A bar chart, with the mean and the hardest position.
std::string StatsText(const Puzzle& puzzle, const Scope& scope,
                      const Stats& stats, const TextStyle& style);

}  // namespace hopbase
