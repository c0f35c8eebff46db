#include "precompute/live/checkers_search.h"

#include <array>
#include <cstdint>

#include "board/checkers.h"

namespace hopbase::live {
namespace {

class Search {
 public:
  explicit Search(uint64_t black) : black_(black) {}

  int MovesFrom(int start_x, int start_y) {
    Visit(start_x, start_y, 0);
    for (int head = 0; head < tail_; ++head) {
      const int x = queue_[head] % 8;
      const int y = queue_[head] / 8 % 8;
      const int moves = queue_[head] / 64;
      if (y == 7) return moves;
      if (IsEmpty(x - 1, y + 1)) Visit(x - 1, y + 1, moves + 1);
      if (IsEmpty(x + 1, y + 1)) Visit(x + 1, y + 1, moves + 1);
      VisitJumps(x, y, moves + 1);
    }
    return -1;
  }

 private:
  bool IsBlack(int x, int y) const { return (black_ >> (8 * y + x) & 1) != 0; }
  bool IsEmpty(int x, int y) const {
    return x >= 0 && x < 8 && y < 8 && !IsBlack(x, y);
  }

  void Visit(int x, int y, int moves) {
    const uint64_t bit = uint64_t{1} << (8 * y + x);
    if ((seen_ & bit) != 0) return;
    seen_ |= bit;
    queue_[tail_++] = 64 * moves + 8 * y + x;
  }

  // Visits wherever a chain of jumps from (x, y) may stop.
  void VisitJumps(int x, int y, int moves) {
    for (const int side : {-1, 1}) {
      if (IsEmpty(x + 2 * side, y + 2) && IsBlack(x + side, y + 1)) {
        Visit(x + 2 * side, y + 2, moves);
        VisitJumps(x + 2 * side, y + 2, moves);
      }
    }
  }

  uint64_t black_;
  uint64_t seen_ = 0;
  // A square and its moves. Red never leaves the 32 squares of its colour.
  std::array<uint16_t, 32> queue_{};
  int tail_ = 0;
};

}  // namespace

int CheckersMoves(const CheckersPosition& position) {
  return Search(position.black).MovesFrom(position.red.x(), position.red.y());
}

}  // namespace hopbase::live
