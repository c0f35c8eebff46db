#pragma once

#include <string>
#include <vector>

// TopCoder's class, under TopCoder's names, answered from the built-in table.
class Checkers {
 public:
  // No answer is this small.
  static constexpr int kInvalidInput = -2;

  // The fewest moves that bring red to row 7, or -1 if it cannot get there.
  //
  // Returns kInvalidInput if a square is not written "x,y" with both from 0 to
  // 7, or is used twice. More than the judge's 50 pieces are accepted.
  // NOLINTNEXTLINE(readability-identifier-naming)
  int compute(std::string startPos, std::vector<std::string> pieces);
};
