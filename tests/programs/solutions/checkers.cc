#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

class Checkers {
 public:
  int compute(std::string startPos, std::vector<std::string> pieces) {
    for (const std::string& piece : pieces)
      black[piece[0] - '0'][piece[2] - '0'] = true;
    std::cout << "debugging " << startPos << '\n';
    const int moves = fewest(startPos[0] - '0', startPos[2] - '0', false);
    return moves < 99 ? moves : -1;
  }

 private:
  bool black[8][8] = {};

  bool isFree(int x, int y) { return x >= 0 && x < 8 && y < 8 && !black[x][y]; }
  bool canJump(int x, int y, int side) {
    return isFree(x + 2 * side, y + 2) && black[x + side][y + 1];
  }

  int fewest(int x, int y, bool inChain) {
    if (y >= 7) return 0;
    int best = 99;
    for (const int side : {-1, 1}) {
      const bool mayStep = isFree(x + side, y + 1);
      if (mayStep) best = std::min(best, 1 + fewest(x + side, y + 1, false));
      if (canJump(x, y, side)) {
        best = std::min(best,
                        (inChain ? 0 : 1) + fewest(x + 2 * side, y + 2, true));
      }
    }
    return best;
  }
};

int main() { std::cout << Checkers().compute("4,4", {}) << '\n'; }
