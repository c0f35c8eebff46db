#pragma once

#include <span>
#include <string_view>

#include "board/board.h"
#include "board/pair_puzzle.h"
#include "lookup/reading/query_sink.h"

namespace hopbase {

// The fast path for boards of any size. Reads leading lines such as
// "12 0 7 103" or "12,0,7,103" into `room`, as many as fit. `text` is padded as
// QuerySink::AcceptCleanLines says.
CleanRun ParseNumberLines(std::string_view text, const Board& board,
                          std::span<PairQuery> room);

}  // namespace hopbase
