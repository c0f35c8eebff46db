#pragma once

// How a checkers position finds its place in the table. docs/checkers.md
// explains why this is exact.
//
// Rows are counted from red's own. The cone is cut into a near half, rows 1 to
// 4, and a far half, rows 5 to 7. Each half becomes a slot number. Within the
// cone, two neighbouring rows use alternate columns, so they fold into a byte.

#include <array>
#include <cstdint>

#include "board/bitboard.h"
#include "board/checkers.h"

namespace hopbase::format {

inline constexpr int kNearRows = 4;
inline constexpr uint32_t kNearSlots = 8 << 13;
inline constexpr uint32_t kFarSlots = (kGoalRow + 16) << 9;

struct CheckersSlots {
  uint32_t near = 0;  // red's column (3 bits), rows 1-2 (5), rows 3-4 (8)
  uint32_t far = 0;   // rows left plus row 7, the column's parity, rows 5-6 (8)
};

// The cone above each column, with the row just above red as row 0.
inline constexpr std::array<Bitboard, ChessSquare::kSide> kConeOfColumn = [] {
  std::array<Bitboard, ChessSquare::kSide> cones{};
  for (int x = 0; x < ChessSquare::kSide; ++x) {
    cones[x] = Cone(ChessSquare::FromIndex(x)) >> 8;
  }
  return cones;
}();

constexpr CheckersSlots SlotsOf(const CheckersPosition& position) {
  const uint32_t x = position.red.x();
  const uint32_t y = position.red.y();
  const Bitboard cone = (position.black >> 8 >> (8 * y)) & kConeOfColumn[x];
  const Bitboard folded = cone | cone >> 8;
  const auto byte = [&](int row) {
    return static_cast<uint32_t>(folded >> (8 * (row - 1)) & 0xff);
  };
  // Row 7 has no partner, so its four squares fold onto themselves. It exists
  // only when all seven rows are left, so the two can share a field.
  const uint32_t row_7 = byte(7) >> (~x & 1);
  const uint32_t top = (kGoalRow - y) + ((row_7 | row_7 >> 3) & 0xf);
  return {.near = x << 13 | (byte(1) << 2 >> x) << 8 | byte(3),
          .far = top << 9 | (x & 1) << 8 | byte(5)};
}

// The squares of the cone in each half.
constexpr Bitboard NearHalf(ChessSquare red) {
  return Cone(red) & LowestRows(red.y() + 1 + kNearRows);
}
constexpr Bitboard FarHalf(ChessSquare red) {
  return Cone(red) & ~NearHalf(red);
}

}  // namespace hopbase::format
