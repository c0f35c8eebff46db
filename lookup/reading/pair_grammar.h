#pragma once

#include <memory>

#include "board/board.h"
#include "lookup/reading/grammar.h"

namespace hopbase {

// Reads the queries of a pair table as people write them. Both arguments must
// outlive the grammar.
std::unique_ptr<Grammar> PairGrammar(const Board& board, Findings& findings);

}  // namespace hopbase
