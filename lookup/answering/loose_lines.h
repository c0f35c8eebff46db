#pragma once

#include <span>
#include <string_view>

#include "board/board.h"
#include "board/pair_puzzle.h"
#include "lookup/reading/query_sink.h"

namespace hopbase {

// Reads leading lines into `room`, as many as fit whole, in a single pass. It
// takes any board and the usual spellings, such as "12 0  7 103", "c6-f3 a1-h8"
// or "Case 2: (2, 5) -> (5, 2) # note", and stops at a line that needs more
// thought. `text` is padded as QuerySink::AcceptCleanLines says.
CleanRun ParseLooseLines(std::string_view text, int lines_per_query,
                         const Board& board, std::span<PairQuery> room);

}  // namespace hopbase
