#pragma once

#include "absl/status/statusor.h"
#include "board/square.h"
#include "lookup/drawing/picture.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"

namespace hopbase {

// The puzzle's board with the start and the black pieces of `query`.
Picture Scene(const Puzzle& puzzle, const Query& query);

// The heat map of `lookup map`. For a pair table it holds the cost from the
// query's start to each square, and for checkers the answer with red moved to
// each free square.
absl::StatusOr<Picture> AnswerMap(const Puzzle& puzzle, const Query& query);

}  // namespace hopbase
