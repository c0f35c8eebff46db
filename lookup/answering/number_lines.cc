#include "lookup/answering/number_lines.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "board/board.h"
#include "board/pair_puzzle.h"
#include "lookup/reading/query_sink.h"
#include "tables/format/bytes.h"

namespace hopbase {
namespace {

// Reads the number of one to four digits at `at`, and moves past it; without
// one, returns -1. It works on all four bytes at once, because a branch on the
// number of digits would be mispredicted for every other number.
int ReadNumber(const char*& at) {
  const uint32_t bytes = format::Load<uint32_t>(at) ^ 0x3030'3030;
  const uint32_t not_digits = (bytes | (bytes + 0x0606'0606)) & 0xf0f0'f0f0;
  const int digits = std::countr_zero(not_digits) / 8;
  if (digits == 0) return -1;
  at += digits;
  const uint32_t aligned = bytes << (8 * (4 - digits));
  const uint32_t pairs = (10 * aligned + (aligned >> 8)) & 0x00ff'00ff;
  return static_cast<int>(100 * (pairs & 0xff) + (pairs >> 16));
}

}  // namespace

CleanRun ParseNumberLines(std::string_view text, const Board& board,
                          std::span<PairQuery> room) {
  CleanRun run;
  for (PairQuery& query : room) {
    const char* at = text.data() + run.bytes;
    query.from.x = ReadNumber(at);
    const char separator = *at++;
    query.from.y = ReadNumber(at);
    bool clean = (separator == ' ' || separator == ',' || separator == '\t') &&
                 *at++ == separator;
    query.to.x = ReadNumber(at);
    clean &= *at++ == separator;
    query.to.y = ReadNumber(at);
    if (*at == '\r') ++at;
    clean &= *at++ == '\n';
    const auto end = static_cast<size_t>(at - text.data());
    if (!clean || end > text.size() || !board.Contains(query.from) ||
        !board.Contains(query.to))
      break;
    run = {end, run.lines + 1};
  }
  return run;
}

}  // namespace hopbase
