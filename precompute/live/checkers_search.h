#pragma once

#include "board/checkers.h"

namespace hopbase::live {

// The answer by plain breadth-first search. This is the reference for the
// table, so it spells out the rules itself and knows nothing of cones.
int CheckersMoves(const CheckersPosition& position);

}  // namespace hopbase::live
