#include "lookup/reading/diagram.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "board/bitboard.h"
#include "board/checkers.h"
#include "io/input_error.h"
#include "io/unicode.h"
#include "io/wording.h"
#include "lookup/reading/tokens.h"

namespace hopbase {
namespace {

constexpr int kSide = ChessSquare::kSide;

// Adds the character to `row`, if it is a cell.
bool AddCell(char32_t code, DiagramRow& row) {
  const Bitboard bit = BitOf({row.cells, 0});
  if (IsAnyOf(code, U"Rr")) {
    row.red |= bit;
  } else if (IsAnyOf(code, U"Bb")) {
    row.black |= bit;
  } else if (!IsAnyOf(code, U".-_·–")) {
    return false;
  }
  ++row.cells;
  row.only_dashes &= code == '-';
  return true;
}

}  // namespace

std::optional<DiagramRow> DiagramRow::Parse(std::string_view text) {
  DiagramRow row;
  int strays = 0;
  int digits = 0;
  int cells_before_label = 0;
  for (size_t at = 0; at < text.size() && text[at] != '#';) {
    const auto [code, bytes] = FirstCharacter(text.substr(at));
    if (code >= '0' && code <= '9') {
      // One label on either side, or the same on both.
      const int label = static_cast<int>(code - '0');
      if (++digits > 2 || row.label.value_or(label) != label)
        return std::nullopt;
      row.label = label;
      cells_before_label = row.cells;
    } else if (!AddCell(code, row) && !IsSpace(code) && !IsQuote(code) &&
               !IsAnyOf(code, U"|,;:[]{}")) {
      if (++strays > 3) return std::nullopt;
      row.stray = row.stray.value_or(at);
    }
    at += bytes;
  }
  const bool label_inside =
      cells_before_label > 0 && cells_before_label < row.cells;
  // Many dashes are a frame or an underline.
  const bool is_rule = row.only_dashes && !row.label && row.cells > kSide + 1;
  if (row.cells < 5 || label_inside || is_rule) return std::nullopt;
  return row;
}

ColumnLabels ReadColumnLabels(Tokens tokens) {
  if (tokens.size() != 1 && tokens.size() != kSide) return ColumnLabels::kNone;
  std::string labels;
  for (size_t i = 0; i < tokens.size(); ++i) {
    // "0,1 2,3 4,5 6,7" is a position.
    if (i > 1 && tokens[i].before != tokens[1].before)
      return ColumnLabels::kNone;
    labels += absl::AsciiStrToLower(tokens[i].text);
  }
  for (const std::string_view known : {"01234567", "12345678", "abcdefgh"}) {
    if (labels == known) return ColumnLabels::kInOrder;
    if (labels == std::string(known.rbegin(), known.rend())) {
      return ColumnLabels::kReversed;
    }
  }
  return ColumnLabels::kNone;
}

std::optional<InputError> DiagramReader::CheckRow(const Line& line,
                                                  const DiagramRow& row) const {
  const auto error = [&](size_t offset, std::string cause) {
    return InputError{Place(line, offset), std::move(cause)};
  };
  if (row.stray) {
    const std::string_view rest = line.text.substr(*row.stray);
    return error(
        *row.stray,
        absl::StrCat(Quoted(rest.substr(0, FirstCharacter(rest).bytes)),
                     " is not a cell; a diagram has R for red, B for black, "
                     "and . or - for an empty square"));
  }
  if (row.cells != kSide) {
    return error(
        line.text.size(),
        absl::StrCat("a diagram row needs 8 cells, and this has ", row.cells));
  }
  if (std::popcount(red_) + std::popcount(row.red) > 1) {
    return error(line.text.find_last_of("Rr", line.text.find('#')),
                 "this is a second red piece; a diagram has one R");
  }
  std::optional<int> expected = top_label_;
  if (expected) *expected += *expected <= 1 ? rows_ : -rows_;
  const bool starts_at_edge =
      !top_label_ || *top_label_ <= 1 || *top_label_ == 7 || *top_label_ == 8;
  if (row.label != expected || !starts_at_edge) {
    return error(
        0,
        "the row labels must count through 0 to 7 or 1 to 8, one on every row");
  }
  return std::nullopt;
}

bool DiagramReader::AddRow(const Line& line, const DiagramRow& row,
                           bool below_text) {
  if (rows_ == 0) {
    const bool is_rule =
        row.only_dashes && !row.label && absl::StrContains(line.text, "-----");
    if (is_rule && row.cells != kSide && !has_underline_) return false;
    if (is_rule && below_text) {
      has_underline_ = true;
      return false;
    }
    top_ = Place(line, 0);
    top_label_ = row.label;
  }
  if (!error_) error_ = CheckRow(line, row);
  const int shift = kSide * (kGoalRow - rows_);
  red_ |= row.red << shift;
  black_ |= row.black << shift;
  if (++rows_ < kSide) return false;
  Complete();
  return true;
}

void DiagramReader::AddBlankLine() {
  if (rows_ == 1) double_spaced_ = true;
  if (!double_spaced_) Interrupt();
}

bool DiagramReader::Interrupt() {
  const bool lacks_top =
      std::exchange(has_underline_, false) && rows_ == kSide - 1 && !top_label_;
  if (rows_ == 0) return false;
  if (lacks_top) {
    red_ >>= kSide;
    black_ >>= kSide;
  } else if (!error_) {
    error_ = {top_,
              absl::StrCat("a diagram needs 8 rows, and this has ", rows_)};
  }
  Complete();
  return true;
}

void DiagramReader::Complete() {
  if (!error_ && red_ == 0)
    error_ = {top_, "this diagram has no red piece; mark the start with R"};
  // Labels that count upward put row 0 first.
  if (top_label_ && *top_label_ <= 1) {
    red_ = __builtin_bswap64(red_);
    black_ = __builtin_bswap64(black_);
  }
  if (error_) {
    findings_.Refuse(*error_);
  } else {
    findings_.Accept(CheckersPosition{
        ChessSquare::FromIndex(std::countr_zero(red_)), black_});
  }
  rows_ = 0;
  red_ = black_ = 0;
  double_spaced_ = has_underline_ = false;
  error_.reset();
}

}  // namespace hopbase
