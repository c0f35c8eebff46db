#pragma once

#include <memory>

#include "io/output.h"
#include "io/simd.h"
#include "lookup/puzzle/puzzle.h"
#include "lookup/reading/query_sink.h"

namespace hopbase {

// A sink that writes one number per query. `puzzle` and `output` must outlive
// it.
std::unique_ptr<QuerySink> NewAnswerer(const Puzzle& puzzle, Output& output,
                                       Simd simd = BestSimd());

}  // namespace hopbase
