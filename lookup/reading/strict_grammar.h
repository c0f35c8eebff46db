#pragma once

#include <memory>

#include "io/line_reader.h"
#include "lookup/puzzle/puzzle.h"
#include "lookup/reading/grammar.h"

namespace hopbase {

// Accepts only what the puzzle's judge could send, byte for byte. The lines
// that it is fed come from `lines`. All arguments must outlive the grammar.
std::unique_ptr<Grammar> StrictGrammar(const Puzzle& puzzle, bool without_count,
                                       const LineReader& lines,
                                       Findings& findings);

}  // namespace hopbase
