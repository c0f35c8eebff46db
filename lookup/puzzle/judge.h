#pragma once

// The judges' exact input formats and limits.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "board/checkers.h"
#include "board/pair_puzzle.h"

namespace hopbase {

using Query = std::variant<PairQuery, CheckersPosition>;

// A custom table has no judge. It borrows CCHESS's format, without the limit.
enum class Judge : uint8_t { kCchess, kNakanj, kCheckers, kNone };

// The most queries in one input, if there is a limit.
std::optional<int> MaxQueries(Judge judge);

// One query as the judge writes it, without a line end.
std::string QueryLine(Judge judge, const Query& query);

// A whole input. Checkers pieces are not sorted, as the judge's are not.
std::string JudgeInput(Judge judge, std::span<const Query> queries);

// The queries that the problem statement gives as examples.
std::vector<Query> PublishedSamples(Judge judge);

// One line in the judge's format, to show in messages.
std::string_view ExampleLine(Judge judge);

}  // namespace hopbase
