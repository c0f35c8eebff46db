#include "precompute/map_reader.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "board/board.h"
#include "io/input_error.h"
#include "io/line_reader.h"
#include "io/status_macros.h"
#include "io/text_decoder.h"
#include "io/unicode.h"
#include "io/wording.h"

namespace hopbase {
namespace {

std::optional<Board::Cell> CellOf(char32_t code) {
  if (code == '.') return Board::kPlain;
  if (code == '#') return Board::kBlocked;
  if (code >= '0' && code <= '9') return code - '0';
  return std::nullopt;
}

bool IsDelimiter(char32_t code) {
  return code == ',' || code == ';' || code == '\t' || code == '|';
}

class MapParser {
 public:
  explicit MapParser(std::string name) : name_(std::move(name)) {}

  // Takes a line, or a piece of one.
  absl::Status Feed(const Line& line) {
    RETURN_IF_ERROR(CheckNotBinary(line, name_));
    // Excel's note on how it separated the cells.
    if (line.number == 1 && line.text.starts_with("sep="))
      return absl::OkStatus();
    for (size_t at = 0; at < line.text.size();) {
      const Character next = FirstCharacter(line.text.substr(at));
      if (const std::optional<Board::Cell> cell = CellOf(next.code)) {
        RETURN_IF_ERROR(AddCell(*cell, line, at));
        has_prices_ |= next.code != '.' && next.code != '#';
      } else if (IsDelimiter(next.code) || IsSpace(next.code) ||
                 IsQuote(next.code)) {
        row_.run = 0;
        row_.delimiters += IsDelimiter(next.code) ? 1 : 0;
      } else {
        return Place(line, at).Error(
            name_,
            absl::StrCat(Quoted(line.text.substr(at, next.bytes)),
                         " is not a cell; use . for open, # for blocked, "
                         "or a digit for a price"));
      }
      at += next.bytes;
    }
    return line.continues ? absl::OkStatus() : EndRow(line);
  }

  absl::StatusOr<BoardMap> Finish() const {
    if (rows_.empty()) {
      return absl::InvalidArgumentError(
          absl::StrCat(name_, ":1:1: the map has no cells"));
    }
    std::vector<Board::Cell> cells;
    for (size_t row = rows_.size(); row-- > 0;) {
      cells.insert(cells.end(), rows_[row].begin(), rows_[row].end());
    }
    ASSIGN_OR_RETURN(Board board,
                     Board::Create(static_cast<int64_t>(rows_.front().size()),
                                   static_cast<int64_t>(rows_.size()), cells));
    return BoardMap{std::move(board), has_prices_};
  }

 private:
  struct Row {
    std::vector<Board::Cell> cells;
    int run = 0;         // cells since the last separator
    int delimiters = 0;  // since the last cell
    std::optional<Place> first_surplus;
  };

  absl::Status AddCell(Board::Cell cell, const Line& line, size_t at) {
    if (!row_.cells.empty()) {
      if (row_.run == 0) separated_ = true;
      if (row_.run > 0 && !joined_) joined_ = Place(line, at - 1);
      if (row_.delimiters > 1) {
        return Place(line, at).Error(
            name_,
            "the cell before this one is empty; write . for an open square");
      }
    } else if (row_.delimiters != indent_.value_or(row_.delimiters)) {
      return Place(line, at).Error(name_,
                                   "this row starts in another column than the "
                                   "first; write . for an open square");
    } else {
      indent_ = row_.delimiters;
    }
    if (joined_ && separated_) {
      return joined_->Error(
          name_,
          "these characters are run together, but the map's cells are "
          "separated; a cell is one character, and a price is 0 to 9");
    }
    if (++cell_count_ > Board::kMaxSquares) {
      return Place(line, at).Error(
          name_, absl::StrCat("the map is past the limit of ",
                              Board::kMaxSquares, " squares"));
    }
    if (!rows_.empty() && row_.cells.size() == rows_.front().size()) {
      row_.first_surplus = Place(line, at);
    }
    row_.cells.push_back(cell);
    ++row_.run;
    row_.delimiters = 0;
    return absl::OkStatus();
  }

  absl::Status EndRow(const Line& line) {
    Row row = std::exchange(row_, {});
    if (row.cells.empty()) {
      const bool has_empty_cells =
          !rows_.empty() &&
          (row.delimiters > 0 ||
           (!separated_ && CountCharacters(line.text) == rows_.front().size()));
      if (has_empty_cells && !empty_row_) empty_row_ = Place(line, 0);
      return absl::OkStatus();
    }
    if (empty_row_)
      return empty_row_->Error(name_,
                               "the cells of this row are empty; write . for "
                               "an open square, or remove the row");
    if (!rows_.empty() && row.cells.size() != rows_.front().size()) {
      return row.first_surplus.value_or(Place(line, line.text.size()))
          .Error(name_, absl::StrCat(
                            "this row has ", Counted(row.cells.size(), "cell"),
                            ", but the first row has ", rows_.front().size()));
    }
    rows_.push_back(std::move(row.cells));
    return absl::OkStatus();
  }

  std::string name_;
  std::vector<std::vector<Board::Cell>> rows_;
  Row row_;
  // Harmless below the map, but not within it.
  std::optional<Place> empty_row_;
  int cell_count_ = 0;
  bool has_prices_ = false;
  // The empty spreadsheet columns to the left of the map.
  std::optional<int> indent_;
  // The first two cells that touch, and whether any two do not.
  std::optional<Place> joined_;
  bool separated_ = false;
};

}  // namespace

absl::StatusOr<BoardMap> ReadMap(ByteSource bytes, const std::string& name) {
  LineReader lines(DecodeText(std::move(bytes)), name);
  MapParser parser(name);
  while (!lines.done()) {
    const std::optional<Line> line = lines.Next();
    RETURN_IF_ERROR(line ? parser.Feed(*line) : lines.Refill());
  }
  return parser.Finish();
}

}  // namespace hopbase
