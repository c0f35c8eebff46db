#include "lookup/answering/loose_lines.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "board/board.h"
#include "board/pair_puzzle.h"
#include "board/square.h"
#include "io/line_reader.h"
#include "lookup/reading/query_sink.h"
#include "tables/format/bytes.h"

namespace hopbase {
namespace {

// Reads the number of one to four digits at `at`, and moves past it; without
// one, returns -1. It works on all four bytes at once, because a branch on the
// number of digits would be mispredicted for every other number.
inline int ReadNumber(const char*& at) {
  const uint32_t bytes = format::Load<uint32_t>(at) ^ 0x3030'3030;
  const uint32_t not_digits = (bytes | (bytes + 0x0606'0606)) & 0xf0f0'f0f0;
  const int digits = std::countr_zero(not_digits) / 8;
  if (digits == 0) return -1;
  at += digits;
  const uint32_t aligned = bytes << (8 * (4 - digits));
  const uint32_t pairs = (10 * aligned + (aligned >> 8)) & 0x00ff'00ff;
  return static_cast<int>(100 * (pairs & 0xff) + (pairs >> 16));
}

// A gap is the sum of its characters' weights, a 16-bit count for each kind.
using Gap = uint64_t;
constexpr Gap kSpace = 1;
constexpr Gap kComma = kSpace << 16;
constexpr Gap kEnclosure = kComma << 16;  // a quote or a bracket
constexpr Gap kArrow = kEnclosure << 16;

constexpr std::array<Gap, 256> kWeights = [] {
  std::array<Gap, 256> weights{};
  weights[' '] = weights['\t'] = kSpace;
  weights[','] = weights[';'] = weights['|'] = kComma;
  for (const uint8_t byte : std::string_view("\"'()[]{}"))
    weights[byte] = kEnclosure;
  return weights;
}();

// The separators of several bytes. Returns 0, and stays put, if none is at
// `at`.
Gap ReadLongSeparator(const char*& at) {
  constexpr auto kSeparators =
      std::to_array<std::pair<std::string_view, Gap>>({{"->", kArrow},
                                                       {"\u00a0", kSpace},
                                                       {"“", kEnclosure},
                                                       {"”", kEnclosure},
                                                       {"→", kArrow}});
#pragma GCC unroll 8
  for (const auto& [text, weight] : kSeparators) {
    if (std::string_view(at, text.size()) != text) continue;
    at += text.size();
    return weight;
  }
  return 0;
}

[[gnu::always_inline]] inline Gap ReadGap(const char*& at) {
  for (Gap gap = 0;;) {
    const auto byte = static_cast<uint8_t>(*at);
    if (kWeights[byte] != 0) {
      gap += kWeights[byte];
      ++at;
      continue;
    }
    if (byte != '-' && byte < 0x80) return gap;
    const char* after = at;
    const Gap weight = ReadLongSeparator(after);
    if (weight == 0) return gap;
    gap += weight;
    at = after;
  }
}

// Returns a square that is off the board if there is none. Sets `inner` to the
// gap between x and y, or 0 for a name.
[[gnu::always_inline]] inline Square ReadSquare(const char*& at, bool has_names,
                                                Gap& inner) {
  const int column = (*at | ('a' - 'A')) - 'a';
  inner = 0;
  if (has_names && column >= 0 && column < kNamedColumns)
    return {column, ReadNumber(++at) - 1};
  const int x = ReadNumber(at);
  inner = ReadGap(at);
  const bool may_part =
      inner != 0 && inner < kArrow && inner % kEnclosure < 2 * kComma;
  return {may_part ? x : -1, ReadNumber(at)};
}

// Passes any comment and the line end. Returns false if something else is
// there.
inline bool ReadLineEnd(const char*& at) {
  // A capital after the hash may be a spreadsheet's error, such as #REF!.
  if (*at == '#' && (at[1] < 'A' || at[1] > 'Z')) {
    while (static_cast<uint8_t>(*at) > '\r') ++at;
  }
  if (*at == '\r') ++at;
  return *at++ == '\n';
}

}  // namespace

CleanRun ParseLooseLines(std::string_view text, int lines_per_query,
                         const Board& board, std::span<PairQuery> room) {
  if (text.empty()) return {};
  const bool has_names = board.width() <= kNamedColumns;
  const char* start = text.data();
  int64_t queries = 0;
  for (PairQuery& query : room) {
    // The zeros of the padding end every scan.
    const char* at = start;
    Gap first = 0;
    Gap second = 0;
    ReadGap(at);
    const Square from = ReadSquare(at, has_names, first);
    const Gap between = ReadGap(at);
    if (between % kEnclosure >= 2 * kComma) break;
    bool are_apart = between != 0;
    if (lines_per_query == 2) {
      are_apart = ReadLineEnd(at);
      if (!are_apart) break;
      ReadGap(at);
    }
    const Square to = ReadSquare(at, has_names, second);
    ReadGap(at);
    // Squares that are written differently may really be grouped otherwise.
    const bool are_alike =
        first / kComma == second / kComma ||
        (std::min(first, second) == 0 && (first | second) < kEnclosure);
    if (!ReadLineEnd(at) || !are_alike ||
        (!are_apart && (first | second) != 0) || !board.Contains(from) ||
        !board.Contains(to) ||
        std::cmp_greater_equal(at - start, LineReader::kMaxLineBytes)) {
      break;
    }
    query = {from, to};
    start = at;
    ++queries;
  }
  return {static_cast<size_t>(start - text.data()), queries};
}

}  // namespace hopbase
