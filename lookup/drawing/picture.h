#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "board/board.h"
#include "board/move.h"
#include "board/square.h"

namespace hopbase {

// A board with something shown on it, ready to become text or SVG.
struct Picture {
  enum class Mover : uint8_t { kKnight, kChecker, kOther };

  struct Cell {
    bool has_black_piece = false;
    // Shown in a heat map.
    std::optional<Cost> answer;
    // Shown when the goal cannot be reached.
    bool is_reachable = false;
  };

  std::string caption;
  Board board;
  std::vector<Cell> cells;  // in the board's index order
  bool shows_prices = false;
  // Whether the axes say a, b, c and 1, 2, 3 rather than count from 0.
  bool has_named_axes = false;

  Mover mover = Mover::kOther;
  Square start;
  std::optional<Square> goal;
  std::vector<Move> moves;

  Cell& At(Square square) { return cells[board.IndexOf(square)]; }
  const Cell& At(Square square) const { return cells[board.IndexOf(square)]; }

  std::string ColumnLabel(int x) const;
  std::string RowLabel(int y) const;

  // The largest answer of a heat map, or 0.
  Cost LargestAnswer() const;
};

struct Colour {
  int red = 0;
  int green = 0;
  int blue = 0;

  // Whether white text reads better on it than black.
  bool IsDark() const { return 299 * red + 587 * green + 114 * blue < 140'000; }
};

// From pale yellow for 0 to dark blue for `largest`. It darkens steadily, so it
// reads in grey and to colour-blind eyes.
Colour HeatColour(Cost answer, Cost largest);

}  // namespace hopbase
