#pragma once

#include <functional>

#include "board/pair_puzzle.h"

namespace hopbase::bench {

// Builds a compressed sparse row graph of the open squares. The result searches
// it from every square with Boost.Graph: BFS for `moves`, and else Dijkstra.
std::function<void()> BoostAllPairs(const PairPuzzle& puzzle);

}  // namespace hopbase::bench
