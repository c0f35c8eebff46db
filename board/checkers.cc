#include "board/checkers.h"

#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "board/bitboard.h"
#include "board/move.h"
#include "board/square.h"

namespace hopbase {

std::vector<Move> LegalMoves(const CheckersPosition& position) {
  const auto is_black = [&](Square square) {
    return (BitOf(square) & position.black) != 0;
  };
  const auto is_empty = [&](Square square) {
    return (BitOf(square) & ~position.black) != 0;
  };
  const Square red = position.red.square();

  std::vector<Move> moves;
  for (std::vector<std::vector<Square>> chains = {{red}}; !chains.empty();) {
    const std::vector<Square> chain = std::move(chains.back());
    chains.pop_back();
    const Square from = chain.back();
    for (const int side : {-1, 1}) {
      const Square landing{from.x + 2 * side, from.y + 2};
      if (is_black({from.x + side, from.y + 1}) && is_empty(landing)) {
        chains.emplace_back(chain).push_back(landing);
        moves.push_back({chains.back(), 1});
      }
    }
  }
  for (const int side : {-1, 1}) {
    const Square step{red.x + side, red.y + 1};
    if (is_empty(step)) moves.push_back({{red, step}, 1});
  }
  return moves;
}

std::string PositionLine(const CheckersPosition& position) {
  std::string line = Coordinates(position.red.square());
  for (const ChessSquare piece :
       SquaresOf(position.black & ~position.red.bit())) {
    absl::StrAppend(&line, " ", Coordinates(piece.square()));
  }
  return line;
}

}  // namespace hopbase
