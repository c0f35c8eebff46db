#pragma once

#include <memory>

#include "lookup/reading/grammar.h"

namespace hopbase {

// Reads checkers positions as people write them: as lists of squares or as
// diagrams. `findings` must outlive the grammar.
std::unique_ptr<Grammar> CheckersGrammar(Findings& findings);

}  // namespace hopbase
