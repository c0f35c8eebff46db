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

constexpr std::u32string_view kCommas = U",;|，；";
constexpr std::u32string_view kDashes = U"-‐‑–—−";
constexpr std::u32string_view kArrows = U">→⇒⟶➔➜➡↦";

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
int64_t ReadDigits(std::string_view text, size_t& at) {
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

inline Token& TokenLine::Add(Kind kind, std::string_view text, size_t begin,
                             size_t end) {
  Token& token = tokens_.emplace_back();
  token.kind = kind;
  token.before = std::exchange(gap_, 0);
  token.depth = depth_;
  token.offset = begin;
  token.text = {&text[begin], end - begin};
  return token;
}

inline void TokenLine::AddComma() {
  gap_ |= (gap_ & gap::kComma) != 0 ? gap::kEmptyCell : gap::kComma;
}

inline size_t TokenLine::ReadNumber(std::string_view text, size_t at) {
  const size_t begin = at;
  const int64_t number = ReadDigits(text, at);
  Kind kind = Kind::kNumber;
  if (at < text.size() && text[at] != ' ' && text[at] != ',') {
    if (text[at] == '.' && DigitAt(text, at + 1)) {
      // Spreadsheets may write a whole number as 2.0.
      if (ReadDigits(text, ++at) != 0) kind = Kind::kOther;
    }
    if (const size_t end = WordEnd(text, at); end > at) {
      kind = Kind::kWord;
      at = end;
    }
  }
  Add(kind, text, begin, at).number = number;
  return at;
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
  const bool joins =
      !tokens_.empty() && (gap_ == 0 || (gap_ & gap::kArrow) != 0);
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
  if (tokens_.size() == 1 && tokens_.front().is(Kind::kWord) &&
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
    AddComma();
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
  tokens_.clear();
  gap_ = 0;
  depth_ = 0;
  has_comment_ = false;
  const std::string_view text = line.text;
  for (size_t at = 0; at < text.size();) {
    const char byte = text[at];
    if (IsDigit(byte)) {
      at = ReadNumber(text, at);
      continue;
    }
    if (byte == ' ' || byte == '\t') {
      gap_ |= gap::kSpace;
    } else if (byte == ',' || byte == ';') {
      AddComma();
    } else if (byte == '"') {
      gap_ |= gap::kQuote;
    } else if (byte == '(' || byte == '[' || byte == '{') {
      gap_ |= byte == '{' ? gap::kBracket | gap::kOpenBrace : gap::kBracket;
      ++depth_;
    } else if (byte == ')' || byte == ']' || byte == '}') {
      gap_ |= gap::kBracket;
      --depth_;
    } else {
      at = ReadRare(text, at);
      continue;
    }
    ++at;
  }
}

bool IsOneOf(const Token& token, std::span<const std::string_view> words) {
  return token.is(Kind::kWord) &&
         std::ranges::any_of(words, [&](std::string_view word) {
           return absl::EqualsIgnoreCase(token.text, word);
         });
}

}  // namespace hopbase
