#include "lookup/drawing/text_picture.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "board/board.h"
#include "board/move.h"
#include "board/square.h"
#include "io/output.h"
#include "lookup/drawing/picture.h"

namespace hopbase {
namespace {

constexpr int kMaxLines = 200;
constexpr std::string_view kDim = "2";
constexpr std::string_view kPath = "1;32";
constexpr std::string_view kRed = "1;31";

struct Mark {
  std::string text;
  std::string codes;
  std::string_view meaning = {};  // for the key
};

// The nearest of the 256 colours that nearly every terminal has.
std::string HeatCodes(Colour colour) {
  const auto level = [](int channel) {
    return channel < 48 ? 0 : std::max(1, (channel - 35) / 40);
  };
  return absl::StrCat("38;5;", colour.IsDark() ? 231 : 16, ";48;5;",
                      16 + 36 * level(colour.red) + 6 * level(colour.green) +
                          level(colour.blue));
}

Mark Background(const Picture& picture, Square square, Cost largest) {
  const Picture::Cell& cell = picture.At(square);
  if (!picture.board.IsOpen(square)) return {"#", "", "blocked"};
  if (cell.has_black_piece) return {"B", "1", "black"};
  if (cell.answer == kUnreachable)
    return {"-", std::string(kDim), "unreachable"};
  if (cell.answer)
    return {absl::StrCat(*cell.answer),
            HeatCodes(HeatColour(*cell.answer, largest))};
  if (cell.is_reachable) return {"o", std::string(kPath), "can be reached"};
  return {
      picture.shows_prices ? absl::StrCat(picture.board.CellAt(square)) : ".",
      std::string(kDim)};
}

std::vector<Mark> Marks(const Picture& picture) {
  const Board& board = picture.board;
  const Cost largest = picture.LargestAnswer();
  std::vector<Mark> marks;
  marks.reserve(board.size());
  for (int index = 0; index < board.size(); ++index) {
    marks.push_back(Background(picture, board.SquareAt(index), largest));
  }
  Mark& start = marks[board.IndexOf(picture.start)];
  if (picture.At(picture.start).answer) {
    absl::StrAppend(&start.codes, ";1;4");
    return marks;
  }
  const auto endpoint = [&](Square square, std::string_view letter,
                            std::string_view meaning) {
    marks[board.IndexOf(square)] = {
        absl::StrCat("[", letter, board.IsOpen(square) ? "]" : "#]"),
        std::string(kRed), meaning};
  };
  if (picture.goal) endpoint(*picture.goal, "E", "end");
  endpoint(picture.start, picture.mover == Picture::Mover::kChecker ? "R" : "S",
           "start");
  int number = 0;
  for (const Move& move : picture.moves) {
    for (size_t i = 1; i + 1 < move.squares.size(); ++i) {
      marks[board.IndexOf(move.squares[i])] = {"+", std::string(kPath),
                                               "a landing within a chain"};
    }
    ++number;
    marks[board.IndexOf(move.to())] = {absl::StrCat("[", number, "]"),
                                       std::string(kPath),
                                       number == 1 ? "after move 1" : ""};
  }
  return marks;
}

// The squares from `low` to `high`, both included.
struct Window {
  Square low;
  Square high;
};

Window AroundPath(const Picture& picture) {
  Window window{picture.start, picture.start};
  for (const Move& move : picture.moves) {
    window.low = {std::min(window.low.x, move.to().x),
                  std::min(window.low.y, move.to().y)};
    window.high = {std::max(window.high.x, move.to().x),
                   std::max(window.high.y, move.to().y)};
  }
  return {{std::max(window.low.x - 1, 0), std::max(window.low.y - 1, 0)},
          {std::min(window.high.x + 1, picture.board.width() - 1),
           std::min(window.high.y + 1, picture.board.height() - 1)}};
}

class Grid {
 public:
  Grid(const Picture& picture, const TextStyle& style)
      : picture_(picture),
        style_(style),
        marks_(Marks(picture)),
        is_heat_map_(std::ranges::any_of(
            picture.cells,
            [](const Picture::Cell& cell) { return cell.answer.has_value(); })),
        margin_(static_cast<int>(
                    picture.RowLabel(picture.board.height() - 1).size()) +
                2) {
    size_t width = std::max<size_t>(
        3, picture.ColumnLabel(picture.board.width() - 1).size() + 1);
    for (const Mark& mark : marks_)
      width = std::max(width, mark.text.size() + (is_heat_map_ ? 2 : 0));
    cell_width_ = static_cast<int>(width);
  }

  int ColumnsPerStrip() const {
    return std::max(1, (style_.columns - margin_ - 1) / cell_width_);
  }

  std::string Draw(Window window) const {
    std::string text;
    for (int y = window.high.y; y >= window.low.y; --y) {
      text += style_.Paint(
          kDim, absl::StrFormat("%*s ", margin_, picture_.RowLabel(y)));
      for (int x = window.low.x; x <= window.high.x; ++x) {
        const Mark& mark = marks_[picture_.board.IndexOf({x, y})];
        text += style_.Paint(mark.codes, Padded(mark.text));
      }
      absl::StripTrailingAsciiWhitespace(&text);
      text += '\n';
    }
    std::string labels(margin_ + 1, ' ');
    for (int x = window.low.x; x <= window.high.x; ++x)
      labels += Padded(picture_.ColumnLabel(x));
    return absl::StrCat(
        text, style_.Paint(kDim, absl::StripTrailingAsciiWhitespace(labels)),
        "\n");
  }

  std::string Key() const {
    std::map<std::string_view, const Mark*> used;
    for (const Mark& mark : marks_) {
      if (!mark.meaning.empty()) used[mark.meaning] = &mark;
    }
    std::string key;
    for (const auto& [meaning, mark] : used) {
      absl::StrAppend(&key, "  ", style_.Paint(mark->codes, mark->text), " ",
                      meaning);
    }
    if (picture_.shows_prices && !is_heat_map_ && !picture_.moves.empty())
      key += "  0-9 price";
    return key.empty() ? "" : absl::StrCat("\n", key, "\n");
  }

 private:
  // Answers are aligned to the right, and all else is centred.
  std::string Padded(const std::string& text) const {
    const size_t spare = cell_width_ - text.size();
    const size_t after = is_heat_map_ ? 1 : spare / 2;
    return std::string(spare - after, ' ') + text + std::string(after, ' ');
  }

  const Picture& picture_;
  const TextStyle& style_;
  std::vector<Mark> marks_;
  bool is_heat_map_;
  int margin_;
  int cell_width_ = 0;
};

}  // namespace

TextStyle TextStyle::OfStandardOutput() {
  return {OutputHasColour(), OutputColumns()};
}

std::string TextStyle::Paint(std::string_view codes,
                             std::string_view text) const {
  if (!has_colour || codes.empty()) return std::string(text);
  return absl::StrCat("\x1b[", codes, "m", text, "\x1b[0m");
}

std::string DrawText(const Picture& picture, const TextStyle& style) {
  const Board& board = picture.board;
  const Grid grid(picture, style);
  const int per_strip = grid.ColumnsPerStrip();
  Window window{{0, 0}, {board.width() - 1, board.height() - 1}};
  if (board.width() <= per_strip && board.height() <= kMaxLines)
    return grid.Draw(window) + grid.Key();

  if (!picture.moves.empty()) window = AroundPath(picture);
  const int strips = (window.high.x - window.low.x) / per_strip + 1;
  std::string pointer =
      absl::StrCat("  The whole ", board.SizeName(),
                   " board does not fit here; --svg FILE draws it.\n");
  if (strips * (window.high.y - window.low.y + 3) > kMaxLines) return pointer;
  std::string text;
  for (int x = window.low.x; x <= window.high.x; x += per_strip) {
    absl::StrAppend(&text, text.empty() ? "" : "\n",
                    grid.Draw({{x, window.low.y},
                               {std::min(x + per_strip - 1, window.high.x),
                                window.high.y}}));
  }
  return text + grid.Key() + pointer;
}

}  // namespace hopbase
