#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "board/square.h"
#include "lookup/drawing/picture.h"
#include "lookup/drawing/text_picture.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"
#include "tables/paths.h"

namespace hopbase {

struct Explanation {
  Query query;
  Path path;
  std::vector<RankedMove> first_moves;
  // If there is no path, the squares that can be reached, with the start.
  std::vector<Square> reachable;
};

absl::StatusOr<Explanation> Explain(const Puzzle& puzzle, const Query& query);

Picture PictureOf(const Puzzle& puzzle, const Explanation& explanation);

// The answer, the drawn board and the path's moves.
std::string PathText(const Puzzle& puzzle, const Explanation& explanation,
                     const TextStyle& style);

// The ranked first moves under a heading, or nothing if there are none.
std::string FirstMovesText(const Puzzle& puzzle, const Explanation& explanation,
                           const TextStyle& style);

}  // namespace hopbase
