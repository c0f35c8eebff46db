#include "lookup/reading/tokens.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "io/input_error.h"
#include "io/unicode.h"

namespace hopbase {
namespace {

using Kind = Token::Kind;

constexpr std::u32string_view kCommas = U"，；";
constexpr std::u32string_view kDashes = U"-‐‑–—−";
constexpr std::u32string_view kArrows = U">→⇒⟶➔➜➡↦";

struct Separator {
  Gap gap = 0;  // 0 for any other byte
  int8_t opens = 0;
};

constexpr std::array<Separator, 256> kSeparators = [] {
  std::array<Separator, 256> all{};
  all[' '] = all['\t'] = {gap::kSpace};
  all[','] = all[';'] = all['|'] = {gap::kComma};
  all['"'] = {gap::kQuote};
  all['('] = all['['] = {gap::kBracket, 1};
  all['{'] = {gap::kBracket | gap::kOpenBrace, 1};
  all[')'] = all[']'] = all['}'] = {gap::kBracket, -1};
  return all;
}();

Separator SeparatorAt(std::string_view text, size_t at) {
  return kSeparators[static_cast<uint8_t>(text[at])];
}

Gap Widened(Gap so_far, Gap more) {
  return so_far | more |
         ((so_far & more & gap::kComma) != 0 ? gap::kEmptyCell : 0);
}

bool IsDigit(char byte) { return byte >= '0' && byte <= '9'; }
bool DigitAt(std::string_view text, size_t at) {
  return at < text.size() && IsDigit(text[at]);
}

// Any character beyond ASCII that has no other meaning counts as a letter.
bool IsWordCharacter(char32_t code) {
  if (code < 0x80) return absl::ascii_isalnum(code) || code == '_';
  return !IsSpace(code) && !IsQuote(code) && !IsAnyOf(code, kCommas) &&
         !IsAnyOf(code, kDashes) && !IsAnyOf(code, kArrows);
}

size_t WordEnd(std::string_view text, size_t at) {
  while (at < text.size()) {
    const Character next = FirstCharacter(text.substr(at));
    if (!IsWordCharacter(next.code)) break;
    at += next.bytes;
  }
  return at;
}

// Reads the digits at `at`, and moves past them. Too many give a huge number.
inline int64_t ReadDigits(std::string_view text, size_t& at) {
  const size_t begin = at;
  uint64_t number = 0;
  for (; DigitAt(text, at); ++at) number = 10 * number + (text[at] - '0');
  return at - begin <= std::numeric_limits<int64_t>::digits10
             ? static_cast<int64_t>(number)
             : std::numeric_limits<int64_t>::max();
}

// Whether `word` is one or more names run together, as in a1h8.
bool IsNames(std::string_view word) {
  for (size_t at = 0; at < word.size(); ReadDigits(word, at)) {
    if (!absl::ascii_isalpha(word[at]) || !DigitAt(word, at + 1)) return false;
    ++at;
  }
  return true;
}

}  // namespace

Token& TokenLine::Add(Kind kind, std::string_view text, size_t begin,
                      size_t end) {
  return storage_[count_++] = {.kind = kind,
                               .before = std::exchange(gap_, 0),
                               .depth = depth_,
                               .offset = static_cast<uint32_t>(begin),
                               .text = text.substr(begin, end - begin)};
}

// Nearly all input is whole numbers and ASCII separators. This loop takes those
// with its state in registers, and stops at anything else.
size_t TokenLine::ReadPlain(std::string_view text, size_t at) {
  Token* next = &storage_[count_];
  Gap before = gap_;
  int depth = depth_;
  while (at < text.size()) {
    if (!IsDigit(text[at])) {
      const Separator separator = SeparatorAt(text, at);
      if (separator.gap == 0) break;
      before = Widened(before, separator.gap);
      depth += separator.opens;
      ++at;
      continue;
    }
    size_t end = at;
    const int64_t number = ReadDigits(text, end);
    if (end < text.size() && SeparatorAt(text, end).gap == 0) break;
    *next++ = {.kind = Kind::kNumber,
               .before = std::exchange(before, 0),
               .depth = depth,
               .offset = static_cast<uint32_t>(at),
               .number = number,
               .text = {&text[at], end - at}};
    at = end;
  }
  count_ = next - storage_.data();
  gap_ = before;
  depth_ = depth;
  return at;
}

size_t TokenLine::ReadNumber(std::string_view text, size_t at) {
  const size_t begin = at;
  const int64_t number = ReadDigits(text, at);
  Kind kind = Kind::kNumber;
  if (DigitAt(text, at + 1) && text[at] == '.') {
    // Spreadsheets may write 2 as 2.0 or 2.00, but 2.000 may be two thousand.
    const size_t fraction = ++at;
    const bool is_whole = ReadDigits(text, at) == 0;
    if (!is_whole || at - fraction == 3) kind = Kind::kOther;
  }
  const size_t end = WordEnd(text, at);
  Add(end > at ? Kind::kWord : kind, text, begin, end).number = number;
  return end;
}

size_t TokenLine::ReadAlphanumeric(std::string_view text, size_t at) {
  const size_t end = WordEnd(text, at);
  if (!IsNames(text.substr(at, end - at))) {
    Add(Kind::kWord, text, at, end);
    return end;
  }
  while (at < end) {
    const size_t begin = at++;
    const int64_t row = ReadDigits(text, at);
    Token& name = Add(Kind::kName, text, begin, at);
    name.column = absl::ascii_tolower(text[begin]) - 'a';
    name.number = row;
  }
  return end;
}

// A dash before a digit is a minus sign, unless it also touches what is before.
size_t TokenLine::ReadDash(std::string_view text, size_t at, size_t after) {
  const bool joins = count_ > 0 && gap_ == 0;
  if (joins || !DigitAt(text, after)) {
    gap_ |= gap::kArrow;
    return after;
  }
  ReadDigits(text, after);
  Add(Kind::kOther, text, at, after);
  return after;
}

// A hash starts a comment, except in "Case #1:" and in a spreadsheet's errors,
// where that would drop a query without a word.
size_t TokenLine::ReadHash(std::string_view text, size_t at) {
  if (count_ == 1 && storage_.front().is(Kind::kWord) &&
      DigitAt(text, at + 1)) {
    return at + 1;
  }
  constexpr auto kCellErrors = std::to_array<std::string_view>(
      {"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"});
  for (const std::string_view error : kCellErrors) {
    if (!text.substr(at).starts_with(error)) continue;
    Add(Kind::kOther, text, at, at + error.size());
    return at + error.size();
  }
  has_comment_ = true;
  return text.size();
}

size_t TokenLine::ReadRare(std::string_view text, size_t at) {
  if (IsDigit(text[at])) return ReadNumber(text, at);
  const auto [code, bytes] = FirstCharacter(text.substr(at));
  if (IsWordCharacter(code)) return ReadAlphanumeric(text, at);
  if (code == '#') return ReadHash(text, at);
  if (IsAnyOf(code, kDashes)) return ReadDash(text, at, at + bytes);
  // Some Windows programs end a file with Ctrl-Z.
  if (IsSpace(code) || (code == '\x1a' && at + 1 == text.size())) {
    gap_ |= gap::kSpace;
  } else if (IsQuote(code)) {
    gap_ |= gap::kQuote;
  } else if (IsAnyOf(code, kCommas)) {
    gap_ = Widened(gap_, gap::kComma);
  } else if (IsAnyOf(code, kArrows) || text.substr(at).starts_with("=>")) {
    gap_ |= gap::kArrow;
  } else if (code == ':' || code == '=') {
    gap_ |= gap::kColon;
  } else {
    Add(Kind::kOther, text, at, at + bytes);
  }
  return at + bytes;
}

void TokenLine::Read(const Line& line) {
  const std::string_view text = line.text;
  if (storage_.size() <= text.size()) storage_.resize(text.size() + 1);
  count_ = 0;
  gap_ = 0;
  depth_ = 0;
  has_comment_ = false;
  for (size_t at = ReadPlain(text, 0); at < text.size();)
    at = ReadPlain(text, ReadRare(text, at));
}

bool IsOneOf(const Token& token, std::span<const std::string_view> words) {
  return token.is(Kind::kWord) &&
         std::ranges::any_of(words, [&](std::string_view word) {
           return absl::EqualsIgnoreCase(token.text, word);
         });
}

}  // namespace hopbase
