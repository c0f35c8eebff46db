#pragma once

// Tables made on the spot, sound or forged.

#include <functional>
#include <string>
#include <string_view>

#include "board/pair_puzzle.h"
#include "precompute/pair_solver.h"
#include "tables/pair_table.h"

namespace hopbase::test {

std::string SolveToBytes(const PairPuzzle& puzzle,
                         const SolverOptions& options = {});

// The table's bytes live until the program ends.
PairTable Solve(const PairPuzzle& puzzle);

// The table of `bytes` after `edit`, with every checksum valid.
std::string Forge(
    std::string_view bytes,
    const std::function<void(std::string& rules, std::string& data)>& edit);

}  // namespace hopbase::test
