#include "lookup/answering/loose_lines.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "board/board.h"
#include "board/pair_puzzle.h"
#include "board/square.h"
#include "io/line_reader.h"
#include "lookup/reading/headings.h"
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

// ReadNumber, for a side of `board`. One digit is all that a small board needs,
// and then the next read need not wait to learn where this one ends.
[[gnu::always_inline]] inline int ReadOnBoard(const char*& at,
                                              const Board& board) {
  if (std::max(board.width(), board.height()) > 9) return ReadNumber(at);
  return absl::ascii_isdigit(*at) ? *at++ - '0' : -1;
}

// The same, where a spreadsheet may have written 2 as 2.0.
[[gnu::always_inline]] inline int ReadCoordinate(const char*& at,
                                                 const Board& board) {
  const int number = ReadOnBoard(at, board);
  if (at[0] == '.' && at[1] == '0') at += 2;
  return number;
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
  weights['>'] = kArrow;
  for (const uint8_t byte : std::string_view("\"'()[]{}"))
    weights[byte] = kEnclosure;
  return weights;
}();

// The separators of several bytes. Returns 0, and stays put, if none is at
// `at`.
Gap ReadLongSeparator(const char*& at) {
  constexpr auto kSeparators =
      std::to_array<std::pair<std::string_view, Gap>>({{"\u00a0", kSpace},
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
    // Before a digit, it may be a minus sign.
    if (byte == '-' && !absl::ascii_isdigit(at[1])) {
      gap += kArrow;
      ++at;
      continue;
    }
    if (byte < 0x80) return gap;
    const char* after = at;
    const Gap weight = ReadLongSeparator(after);
    if (weight == 0) return gap;
    gap += weight;
    at = after;
  }
}

// Returns a square that is off the board if there is none. Sets `inner` to the
// gap between x and y, or 0 for a name.
[[gnu::always_inline]] inline Square ReadSquare(const char*& at,
                                                const Board& board,
                                                Gap& inner) {
  const int column = (*at | ('a' - 'A')) - 'a';
  inner = 0;
  if (column >= 0 && column < kNamedColumns && board.width() <= kNamedColumns)
    return {column, ReadOnBoard(++at, board) - 1};
  const int x = ReadCoordinate(at, board);
  inner = ReadGap(at);
  const bool may_part =
      inner != 0 && inner < kArrow && inner % kEnclosure < 2 * kComma;
  return {may_part ? x : -1, ReadCoordinate(at, board)};
}

// Passes any comment and the line end. Returns false if something else is
// there.
inline bool ReadLineEnd(const char*& at) {
  // A capital after the hash may be a spreadsheet's error, such as #REF!.
  if (*at == '#' && (at[1] < 'A' || at[1] > 'Z')) {
    while (static_cast<uint8_t>(*at) > '\r') ++at;
  }
  // A CR at the end of the text may be half of a CRLF.
  if (at[0] == '\r' && at[1] != 0) {
    at += at[1] == '\n' ? 2 : 1;
    return true;
  }
  if (*at != '\n') return false;
  ++at;
  return true;
}

// Where the line at `start` goes on after a label such as "Case #2:", if any.
const char* AfterLabel(const char* start) {
  const char* at = start;
  while (absl::ascii_isalpha(*at)) ++at;
  if (!IsLabelWord({start, at})) return start;
  const char* const word_end = at;
  if (*at == ' ') ++at;
  if (*at == '#' && absl::ascii_isdigit(at[1])) ++at;
  while (at != word_end && absl::ascii_isdigit(*at)) ++at;
  return *at == ':' ? at + 1 : start;
}

// Tells whether all squares of a line have the same punctuation between x and
// y. If not, the writer may have paired the numbers otherwise.
class InnerGaps {
 public:
  void See(Gap inner) {
    // A name has no inner gap, and goes with any square.
    any_ |= inner / kComma;
    all_ &= inner == 0 ? ~Gap{0} : inner / kComma;
  }
  bool AreAlike() const { return (any_ & ~all_) == 0; }

 private:
  Gap any_ = 0;
  Gap all_ = ~Gap{0};
};

[[gnu::always_inline]] inline bool ReadQuery(const char*& at,
                                             int lines_per_query,
                                             const Board& board,
                                             InnerGaps& inner_gaps,
                                             PairQuery& query) {
  Gap first = 0;
  Gap second = 0;
  const Square from = ReadSquare(at, board, first);
  const Gap between = ReadGap(at);
  if (between % kEnclosure >= 2 * kComma) return false;
  if (lines_per_query == 2) {
    if (!ReadLineEnd(at)) return false;
    ReadGap(at);
  }
  const Square to = ReadSquare(at, board, second);
  inner_gaps.See(first);
  inner_gaps.See(second);
  query = {from, to};
  const bool are_apart =
      between != 0 || lines_per_query == 2 || (first | second) == 0;
  return are_apart && board.Contains(from) && board.Contains(to);
}

// Reads a line, or the two of one query, into `room`. Returns how many queries
// it had, or -1 to leave it.
[[gnu::always_inline]] inline int ReadLine(const char*& at, int lines_per_query,
                                           const Board& board,
                                           std::span<PairQuery> room) {
  const char* const start = at;
  if (!absl::ascii_isdigit(*at)) {
    if (absl::ascii_isalpha(at[1])) at = AfterLabel(at);
    const bool has_label = at != start;
    ReadGap(at);
    // Straight after a label, a hash may start a number, not a comment.
    if (has_label && *at == '#') return -1;
    if (ReadLineEnd(at)) return 0;
  }
  InnerGaps inner_gaps;
  int count = 0;
  for (PairQuery& query : room) {
    if (!ReadQuery(at, lines_per_query, board, inner_gaps, query)) break;
    ++count;
    const Gap after = ReadGap(at);
    if (ReadLineEnd(at)) {
      // Among several squares, a brace suggests a checkers position.
      const bool is_plain =
          count == 1 ||
          !absl::StrContains(absl::string_view(start, at - start), '{');
      return is_plain && inner_gaps.AreAlike() ? count : -1;
    }
    if (after == 0 || lines_per_query == 2) break;
  }
  return -1;
}

}  // namespace

CleanRun ParseLooseLines(std::string_view text, int lines_per_query,
                         const Board& board, std::span<PairQuery> room) {
  CleanRun run;
  // The zeros of the padding end every scan.
  while (run.bytes < text.size()) {
    const char* const start = &text[run.bytes];
    const char* at = start;
    const int count =
        ReadLine(at, lines_per_query, board, room.subspan(run.queries));
    if (count < 0 ||
        std::cmp_greater_equal(at - start, LineReader::kMaxLineBytes))
      break;
    run.bytes += at - start;
    run.lines += count == 0 ? 1 : lines_per_query;
    run.queries += count;
  }
  return run;
}

}  // namespace hopbase
