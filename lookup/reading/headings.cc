#include "lookup/reading/headings.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "board/board.h"
#include "io/unicode.h"
#include "lookup/reading/squares.h"
#include "lookup/reading/tokens.h"

namespace hopbase {
namespace {

using Kind = Token::Kind;

// A word that no slip of the finger makes of a square or a number.
bool IsRealWord(const Token& token) {
  if (!token.is(Kind::kWord)) return false;
  int letters_in_a_row = 0;
  for (const char byte : token.text) {
    const bool is_letter =
        absl::ascii_isalpha(byte) || !absl::ascii_isascii(byte);
    letters_in_a_row = is_letter ? letters_in_a_row + 1 : 0;
    // "a1hhh" has three letters in a row too.
    if (absl::ascii_isdigit(byte)) return false;
    if (letters_in_a_row == 3 && CountCharacters(token.text) > 1) return true;
  }
  return false;
}

// Whether any part of the line reads as a square, even one that is too large.
bool HoldsSquare(Tokens tokens, const Board& board) {
  const int plausible = std::max({100, board.width(), board.height()});
  bool after_number = false;
  for (const Token& token : tokens) {
    if (IsSquareName(token, board)) return true;
    const bool is_number = token.is(Kind::kNumber) && token.number < plausible;
    // Dates and times are joined by dashes and colons.
    if (is_number && after_number &&
        (token.before & (gap::kArrow | gap::kColon)) == 0)
      return true;
    after_number = is_number && (token.before & gap::kArrow) == 0;
  }
  return false;
}

// 'x' or 'y' for a column called x, x1, from_x or the like, and else 0.
char AxisOf(const Token& token) {
  if (!token.is(Kind::kWord) && !token.is(Kind::kName)) return 0;
  const std::string name = absl::AsciiStrToLower(token.text);
  for (const char end : {name.front(), name.back()}) {
    if (end == 'x' || end == 'y') return end;
  }
  return 0;
}

// Whether the header names the end of a query before its start.
bool EndComesFirst(Tokens tokens) {
  const auto starts_with = [](const Token& token, auto... words) {
    return (absl::StartsWithIgnoreCase(token.text, words) || ...);
  };
  if (tokens.size() != 2 && tokens.size() != 4) return false;
  const Token& first = tokens.front();
  const Token& second = tokens[tokens.size() / 2];
  if (first.is(Kind::kName) && second.is(Kind::kName))
    return first.number > second.number;
  return starts_with(first, "to", "end", "dest", "dst", "target") &&
         starts_with(second, "from", "start", "source", "src");
}

// Classifies a header whose columns all name an axis; kNone for any other line.
Heading ClassifyAxes(Tokens tokens, const Board& board) {
  std::string axes;
  for (const Token& token : tokens) axes += AxisOf(token);
  if (axes.size() < 2 || absl::StrContains(axes, '\0')) return Heading::kNone;
  bool in_order = !EndComesFirst(tokens);
  for (size_t i = 0; i < axes.size(); ++i) {
    in_order &= axes[i] == "xy"[i % 2];
    const bool named_pair = i % 2 == 1 && tokens[i].is(Kind::kName) &&
                            tokens[i - 1].is(Kind::kName);
    if (named_pair) in_order &= tokens[i].number == tokens[i - 1].number;
  }
  const auto is_square = [&](const Token& token) {
    return IsSquareName(token, board);
  };
  // On a wide board, x1 and y1 are squares too.
  if (std::ranges::all_of(tokens, is_square)) {
    return in_order && tokens.size() == 4 ? Heading::kHeaderIfNumbers
                                          : Heading::kNone;
  }
  if (in_order) return Heading::kHeader;
  return tokens.size() == 4 ? Heading::kReorderedHeader : Heading::kNone;
}

// Whether the line is like r1,c1,r2,c2, and cannot be read as squares.
bool IsNumberedHeader(Tokens tokens, const Board& board) {
  return tokens.size() == 4 && CountCoordinates(tokens) == 8 &&
         tokens[0].column == tokens[2].column &&
         tokens[1].column == tokens[3].column &&
         tokens[0].number == tokens[1].number &&
         tokens[2].number == tokens[0].number + 1 &&
         tokens[3].number == tokens[2].number &&
         !(IsSquareName(tokens[0], board) && IsSquareName(tokens[1], board));
}

// Whether the line is like "a b c d", and not like "O O l l" for 0 0 1 1.
bool IsShortWords(Tokens tokens) {
  return tokens.size() > 1 &&
         std::ranges::all_of(tokens, [](const Token& token) {
           return token.is(Kind::kWord) &&
                  std::ranges::none_of(token.text, absl::ascii_isdigit) &&
                  token.text.find_first_not_of("OoIl") !=
                      std::string_view::npos;
         });
}

}  // namespace

Heading ClassifyHeading(Tokens tokens, const Board& board) {
  if (const Heading axes = ClassifyAxes(tokens, board); axes != Heading::kNone)
    return axes;
  const auto words = std::ranges::count_if(tokens, IsRealWord);
  if (words > 0 && !HoldsSquare(tokens, board)) {
    const bool is_mostly_data =
        tokens.front().is(Kind::kNumber) &&
        std::ranges::count(tokens, Kind::kNumber, &Token::kind) > words;
    if (is_mostly_data) return Heading::kNone;
    return EndComesFirst(tokens) ? Heading::kReorderedHeader : Heading::kTitle;
  }
  return IsShortWords(tokens) || IsNumberedHeader(tokens, board)
             ? Heading::kHeaderIfNumbers
             : Heading::kNone;
}

size_t CountLabelTokens(const TokenLine& line) {
  const Tokens tokens = line.tokens();
  if (tokens.size() == 1 && tokens.front().is(Kind::kNumber)) {
    return line.depth() < 0 && tokens.front().before <= gap::kSpace ? 1 : 0;
  }
  constexpr auto kLabelWords = std::to_array<std::string_view>(
      {"input", "sample", "example", "case", "test", "query", "queries",
       "position", "board"});
  size_t count = 0;
  while (count < tokens.size() && IsOneOf(tokens[count], kLabelWords)) ++count;
  if (count == 0) return 0;
  const auto colon_after = [&](size_t label) {
    return ((label < tokens.size() ? tokens[label].before : line.trailing()) &
            gap::kColon) != 0;
  };
  if (colon_after(count)) return count;
  const bool numbered =
      count < tokens.size() && tokens[count].is(Kind::kNumber);
  return numbered && (colon_after(count + 1) || count + 1 == tokens.size())
             ? count + 1
             : 0;
}

}  // namespace hopbase
