#include "tables/format/checkers_batch.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "board/checkers.h"
#include "io/simd_targets.h"
#include "tables/format/checkers_layout.h"
#include "tables/format/checkers_slots.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tables/format/checkers_batch.cc"
#include "hwy/foreach_target.h"  // must precede highway.h
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace hopbase::format::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<uint32_t, 8> kLanes;
using Vector = hn::Vec<decltype(kLanes)>;

// A position is four 32-bit words: red, padding, rows 0-3 and rows 4-7.
static_assert(sizeof(CheckersPosition) == 16 &&
              offsetof(CheckersPosition, black) == 8);

// One half of kConeOfColumn.
constexpr std::array<uint32_t, 8> ConeWords(int shift) {
  std::array<uint32_t, 8> words{};
  for (size_t x = 0; x < words.size(); ++x) {
    words[x] = static_cast<uint32_t>(kConeOfColumn[x] >> shift);
  }
  return words;
}
alignas(32) constexpr std::array<uint32_t, 8> kNearCones = ConeWords(0);
alignas(32) constexpr std::array<uint32_t, 8> kFarCones = ConeWords(32);

HWY_INLINE Vector Keep(Vector bits, uint32_t mask) {
  return hn::And(bits, hn::Set(kLanes, mask));
}

// Rows of `half` within the cone, each ORed with the row above it.
HWY_INLINE Vector Folded(Vector half, const std::array<uint32_t, 8>& cones,
                         Vector x) {
  const Vector cone = hn::And(half, hn::Lookup8(kLanes, cones.data(), x));
  return hn::Or(cone, hn::ShiftRight<8>(cone));
}

// SlotsOf for a vector of positions: the near slot, plus the far slot << 16.
HWY_INLINE Vector PackedSlots(const CheckersPosition* positions) {
  const hn::Repartition<uint64_t, decltype(kLanes)> wide;
  const auto* words = reinterpret_cast<const uint64_t*>(positions);
  // Shuffles that cross 128-bit blocks are slow, so the positions are split up
  // within blocks. That leaves them in bit-reversed order until the very end.
  const auto split = [&](size_t first_vector, Vector& red) HWY_ATTR {
    const auto a = hn::LoadU(wide, words + first_vector * hn::Lanes(wide));
    const auto b =
        hn::LoadU(wide, words + (first_vector + 1) * hn::Lanes(wide));
    const auto reds = hn::InterleaveLower(wide, a, b);
    const auto rows_below = hn::And(reds, hn::Set(wide, 0x38));
    red = hn::BitCast(kLanes, reds);
    return hn::BitCast(
        kLanes, hn::Shr(hn::ShiftRight<8>(hn::InterleaveUpper(wide, a, b)),
                        rows_below));
  };
  Vector red_a;
  Vector red_b;
  const Vector rows_a = split(0, red_a);
  const Vector rows_b = split(2, red_b);

  const Vector red = hn::InterleaveEven(kLanes, red_a, red_b);
  const Vector x = Keep(red, 7);
  const Vector near =
      Folded(hn::InterleaveEven(kLanes, rows_a, rows_b), kNearCones, x);
  const Vector far =
      Folded(hn::InterleaveOdd(kLanes, rows_a, rows_b), kFarCones, x);

  const Vector rows_1_2 = hn::Shr(hn::ShiftLeft<10>(Keep(near, 0xff)), x);
  const Vector rows_3_4 = Keep(hn::ShiftRight<16>(near), 0xff);
  const Vector near_slot = hn::Or3(hn::ShiftLeft<13>(x), rows_1_2, rows_3_4);

  const Vector parity = Keep(x, 1);
  const Vector row_7 = hn::ShiftRight<17>(hn::Shl(Keep(far, 0xff0000), parity));
  const Vector rows_left =
      hn::Sub(hn::Set(kLanes, kGoalRow), hn::ShiftRight<3>(red));
  const Vector top =
      hn::Add(rows_left, Keep(hn::Or(row_7, hn::ShiftRight<3>(row_7)), 0xf));
  const Vector far_slot =
      hn::Or3(hn::ShiftLeft<9>(top), hn::ShiftLeft<8>(parity), Keep(far, 0xff));
  const Vector reversed =
      hn::ShiftRightSame(hn::ReverseBits(hn::Iota(kLanes, 0)),
                         32 - std::countr_zero(hn::Lanes(kLanes)));
  return hn::TableLookupLanes(hn::Or(near_slot, hn::ShiftLeft<16>(far_slot)),
                              hn::IndicesFromVec(kLanes, reversed));
}

}  // namespace

// Answers as many positions as fill whole groups, and returns how many.
// The table reads are scalar: gathers are no faster on AMD, and far slower on
// Intel with current microcode.
size_t AnswerVectors(const CheckersLayout layout,
                     std::span<const CheckersPosition> positions,
                     int8_t* HWY_RESTRICT answers) {
  constexpr size_t kGroup = 64;
  const size_t total = positions.size() - positions.size() % kGroup;
  HWY_ALIGN std::array<uint16_t, 2 * kGroup> slots{};
  HWY_ALIGN std::array<uint32_t, kGroup> entries{};
  HWY_ALIGN std::array<uint8_t, kGroup> cells{};
  const hn::Repartition<uint16_t, decltype(kLanes)> halves;
  for (size_t first = 0; first < total; first += kGroup) {
    const CheckersPosition* upcoming =
        &positions[std::min(first + 2 * kGroup, total - kGroup)];
    for (size_t i = 0; i < kGroup; i += hn::Lanes(kLanes)) {
      // Positions are read once. Keeping them out of the L2 cache keeps the
      // table in.
      for (size_t ahead = 0; ahead < hn::Lanes(kLanes); ahead += 4) {
        __builtin_prefetch(upcoming + i + ahead, 0, 0);
      }
      hn::Store(hn::BitCast(halves, PackedSlots(&positions[first + i])), halves,
                &slots[2 * i]);
    }
    // CheckersLayout::Answer, with only the loads left scalar. Those from the
    // matrix miss the L1 cache, so they get a tight loop in which they overlap.
    HWY_UNROLL(8)
    for (size_t i = 0; i < kGroup; ++i) {
      entries[i] = layout.EntryOf(layout.NearClassAt(slots[2 * i]),
                                  layout.FarClassAt(slots[2 * i + 1]));
      __builtin_prefetch(&layout.matrix[entries[i] / 2]);
    }
    HWY_UNROLL(8)
    for (size_t i = 0; i < kGroup; ++i)
      cells[i] = layout.matrix[entries[i] / 2];
    const hn::Rebind<uint8_t, decltype(kLanes)> bytes;
    for (size_t i = 0; i < kGroup; i += hn::Lanes(kLanes)) {
      const Vector shift =
          hn::ShiftLeft<2>(Keep(hn::Load(kLanes, &entries[i]), 1));
      const Vector stored = Keep(
          hn::Shr(hn::PromoteTo(kLanes, hn::LoadU(bytes, &cells[i])), shift),
          0xf);
      hn::StoreU(hn::Sub(hn::U8FromU32(stored), hn::Set(bytes, 1)), bytes,
                 reinterpret_cast<uint8_t*>(answers + first + i));
    }
  }
  return total;
}

}  // namespace hopbase::format::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hopbase::format {

void AnswerBatch(Simd simd, const CheckersLayout& layout,
                 std::span<const CheckersPosition> positions,
                 std::span<int8_t> answers) {
  size_t done = 0;
  if (simd != Simd::kScalar) {
    done = HOPBASE_FOR_SIMD(simd, AnswerVectors)(layout, positions,
                                                 answers.data());
  }
  for (; done < positions.size(); ++done) {
    answers[done] = layout.AnswerAt(SlotsOf(positions[done]));
  }
}

}  // namespace hopbase::format
#endif
