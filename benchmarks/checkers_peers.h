#pragma once

// The ways to answer checkers without a table.

#include <cstdint>
#include <span>

#include "absl/container/flat_hash_map.h"
#include "board/bitboard.h"
#include "board/checkers.h"

namespace hopbase::bench {

using Positions = std::span<const CheckersPosition>;
using Answers = std::span<int8_t>;

void QueueSearch(Positions positions, Answers answers);
void BitboardSearch(Positions positions, Answers answers);

// Requires a multiple of 4 positions, and on x86-64 also AVX2.
void VectorBitboardSearch(Positions positions, Answers answers);

// A hash map that already holds every position that it will be asked.
class WarmMap {
 public:
  explicit WarmMap(Positions positions);

  void Find(Positions positions, Answers answers) const;
  void FindWithPrefetch(Positions positions, Answers answers) const;

 private:
  absl::flat_hash_map<Bitboard, int8_t> map_;
};

}  // namespace hopbase::bench
