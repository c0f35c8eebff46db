#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <vector>

#include "board/bitboard.h"
#include "board/checkers.h"
#include "board/square.h"
#include "lookup/cases/cases.h"
#include "lookup/counting/random.h"
#include "tables/checkers_table.h"

namespace hopbase {
namespace {

constexpr Bitboard kAll = ~Bitboard{0};
constexpr Bitboard kTwoColumnsEachSide = 0xc3c3'c3c3'c3c3'c3c3;

// `count` of `squares`, or all of them if there are no more.
Bitboard Scatter(Bitboard squares, int count, Random& random) {
  Bitboard chosen = 0;
  for (count = std::min(count, std::popcount(squares));
       std::popcount(chosen) < count;) {
    chosen |=
        squares &
        ChessSquare::FromIndex(static_cast<int>(random.Next() % 64)).bit();
  }
  return chosen;
}

Bitboard AnyOf(Bitboard squares, Random& random) {
  return Scatter(squares, random.Below(std::popcount(squares) + 1), random);
}

// Drops the lowest pieces, which matter least, until the judge would allow it.
CheckersPosition Allowed(ChessSquare red, Bitboard black) {
  black &= ~red.bit();
  while (std::popcount(black) > kJudgeMaxPieces) black &= black - 1;
  return {red, black};
}

// Lays up to four routes from red, mostly of jumps, and some clutter beside
// them.
Bitboard Chains(ChessSquare red, Random& random) {
  Bitboard black = 0;
  Bitboard clear = 0;
  for (int routes = 1 + random.Below(4); routes > 0; --routes) {
    for (Square at = red.square(); at.y < kGoalRow && random.Below(12) > 0;) {
      const int side = random.Below(2) == 0 ? -1 : 1;
      const Square next{at.x + side, at.y + 1};
      const bool jumps = random.Below(5) > 0;
      if (jumps) black |= BitOf(next);
      at = jumps ? Square{next.x + side, next.y + 1} : next;
      clear |= BitOf(at);
    }
  }
  return (black | Scatter(kAll, random.Below(24), random)) & ~clear;
}

CheckersPosition AnyBoard(Random& random) {
  // Low starts have the most that can go wrong.
  const ChessSquare red =
      ChessSquare::FromIndex(random.Below(random.Below(2) == 0 ? 64 : 16));
  switch (random.Below(5)) {
    case 0:
      return Allowed(
          red, Scatter(~red.bit(), random.Below(kJudgeMaxPieces + 1), random));
    case 1:
      return Allowed(red, AnyOf(Cone(red), random));
    case 2: {
      // Two draws in one expression could come in either order.
      const Bitboard sides = AnyOf(kTwoColumnsEachSide, random);
      return Allowed(red, sides | (Chains(red, random) & Cone(red)));
    }
    default:
      return Allowed(red, Chains(red, random));
  }
}

void AddSparse(CheckersPosition position, Bitboard choices, int more,
               Cases& cases) {
  if (more == 0) {
    cases.emplace_back(position);
    return;
  }
  for (const ChessSquare piece : SquaresOf(choices)) {
    choices &= ~piece.bit();
    AddSparse({position.red, position.black | piece.bit()}, choices, more - 1,
              cases);
  }
}

}  // namespace

Cases CheckersEdgeCases() {
  constexpr Bitboard kOddRows = 0xff00'ff00'ff00'ff00;
  Cases cases;
  for (const ChessSquare red : SquaresOf(kAll)) {
    const Bitboard ladder = red.y() % 2 == 0 ? kOddRows : ~kOddRows;
    for (const Bitboard black :
         {Bitboard{0}, kAll, ~Cone(red), Cone(red) & LowestRows(red.y() + 3),
          ladder, ~LowestRows(kGoalRow), kTwoColumnsEachSide}) {
      cases.emplace_back(Allowed(red, black));
    }
  }
  return cases;
}

Cases SparseBoards(int most_pieces) {
  Cases cases;
  for (int pieces = 0; pieces <= most_pieces; ++pieces) {
    for (const ChessSquare red : SquaresOf(kAll))
      AddSparse({red}, Cone(red), pieces, cases);
  }
  return cases;
}

Cases SeededBoards(const CheckersTable& table, size_t count, Random& random) {
  constexpr int kAnswers = kMaxCheckersMoves + 2;
  constexpr int kCandidates = 3;
  std::array<size_t, kAnswers> taken{};
  const auto taken_like = [&](const CheckersPosition& board) -> size_t& {
    return taken.at(table.Lookup(board) + 1);
  };
  Cases cases;
  while (cases.size() < count) {
    // Of a few boards, take the one whose answer is the rarest so far.
    std::array<CheckersPosition, kCandidates> candidates;
    for (CheckersPosition& candidate : candidates) candidate = AnyBoard(random);
    const CheckersPosition rarest =
        std::ranges::min(candidates, {}, taken_like);
    ++taken_like(rarest);
    cases.emplace_back(rarest);
  }
  return cases;
}

}  // namespace hopbase
