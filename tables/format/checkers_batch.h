#pragma once

#include <cstdint>
#include <span>

#include "board/checkers.h"
#include "io/simd.h"
#include "tables/format/checkers_layout.h"

namespace hopbase::format {

// Answers each position. Requires spans of one length, and a supported `simd`.
void AnswerBatch(Simd simd, const CheckersLayout& layout,
                 std::span<const CheckersPosition> positions,
                 std::span<int8_t> answers);

}  // namespace hopbase::format
