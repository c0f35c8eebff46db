#pragma once

// Every --json result. Each is one object on one line, with its newline.

#include <string>

#include "board/pair_puzzle.h"
#include "board/square.h"
#include "lookup/checking/checker.h"
#include "lookup/counting/stats.h"
#include "lookup/drawing/picture.h"
#include "lookup/explaining/explanation.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"

namespace hopbase {

std::string ExplanationJson(const Puzzle& puzzle,
                            const Explanation& explanation);

// Stands in for a bad query under --keep-going.
std::string BadQueryJson();

std::string MapJson(const Picture& map);
std::string StatsJson(const Puzzle& puzzle, const Stats& stats);
std::string PositionJson(const Puzzle& puzzle, const Query& query, Cost answer);

std::string CheckJson(const CheckReport& report);

// Without a newline, as a part of `lookup export`.
std::string RulesJson(const PairPuzzle& puzzle);

}  // namespace hopbase
