#include "benchmarks/checkers_peers.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <queue>
#include <utility>

#include "board/bitboard.h"
#include "board/checkers.h"
#include "board/square.h"

namespace hopbase::bench {
namespace {

constexpr Bitboard kTopRow = ~LowestRows(kGoalRow);
constexpr Bitboard kNotLeft = 0xfefe'fefe'fefe'fefe;
constexpr Bitboard kNotRight = 0x7f7f'7f7f'7f7f'7f7f;

// The search on one bitboard, or on a vector of them.
template <typename Bits>
struct Frontier {
  Bits squares;
  Bits empty;
  Bits jumps_left;  // the squares from which a jump is possible
  Bits jumps_right;

  [[gnu::always_inline]] void Start(const Bits& red, const Bits& black) {
    squares = red;
    empty = ~black;
    jumps_left = ((black & (empty >> 7) & kNotLeft) >> 7) & kNotLeft;
    jumps_right = ((black & (empty >> 9) & kNotRight) >> 9) & kNotRight;
  }

  [[gnu::always_inline]] void Move(int most_jumps = 3) {
    Bits chain = squares;
    squares = ((squares & kNotLeft) << 7 | (squares & kNotRight) << 9) & empty;
#pragma GCC unroll 3
    for (int jump = 0; jump < most_jumps; ++jump) {
      chain = (chain & jumps_left) << 14 | (chain & jumps_right) << 18;
      squares |= chain;
    }
  }
};

int8_t SearchBitboard(const CheckersPosition& position) {
  Frontier<Bitboard> frontier{};
  frontier.Start(position.red.bit(), position.black);
  for (int8_t moves = 0; frontier.squares != 0; ++moves, frontier.Move()) {
    if ((frontier.squares & kTopRow) != 0) return moves;
  }
  return -1;
}

int8_t SearchQueue(const CheckersPosition& position) {
  const auto is_empty = [&](int x, int y) {
    return (BitOf({x, y}) & ~position.black) != 0;
  };
  std::queue<std::pair<Square, int8_t>> queue;
  Bitboard seen = 0;
  const auto visit = [&](Square square, int8_t moves) {
    if ((seen & BitOf(square)) == 0) queue.emplace(square, moves);
    seen |= BitOf(square);
  };
  const auto jump = [&](const auto& self, Square from, int8_t moves) -> void {
    for (const int side : {-1, 1}) {
      const Square to{from.x + 2 * side, from.y + 2};
      if (!is_empty(to.x, to.y) || is_empty(from.x + side, from.y + 1))
        continue;
      visit(to, moves);
      self(self, to, moves);
    }
  };
  for (visit(position.red.square(), 0); !queue.empty(); queue.pop()) {
    const auto [at, moves] = queue.front();
    if (at.y == kGoalRow) return moves;
    const auto next = static_cast<int8_t>(moves + 1);
    for (const int side : {-1, 1}) {
      if (is_empty(at.x + side, at.y + 1)) visit({at.x + side, at.y + 1}, next);
    }
    jump(jump, at, next);
  }
  return -1;
}

Bitboard KeyOf(const CheckersPosition& position) {
  static constexpr auto kCones = [] {
    std::array<Bitboard, ChessSquare::kCount> cones{};
    for (int red = 0; red < ChessSquare::kCount; ++red)
      cones[red] = Cone(ChessSquare::FromIndex(red));
    return cones;
  }();
  return (position.black & kCones[position.red.index()]) | position.red.bit();
}

}  // namespace

void QueueSearch(Positions positions, Answers answers) {
  for (size_t i = 0; i < positions.size(); ++i)
    answers[i] = SearchQueue(positions[i]);
}

void BitboardSearch(Positions positions, Answers answers) {
  for (size_t i = 0; i < positions.size(); ++i)
    answers[i] = SearchBitboard(positions[i]);
}

#ifdef __x86_64__
[[gnu::target("avx2,bmi2")]]
#endif
void VectorBitboardSearch(Positions positions, Answers answers) {
  using Boards = Bitboard __attribute__((vector_size(32)));
  for (size_t first = 0; first < positions.size(); first += 4) {
    const CheckersPosition* p = &positions[first];
    Frontier<Boards> frontier{};
    frontier.Start(
        Boards{p[0].red.bit(), p[1].red.bit(), p[2].red.bit(), p[3].red.bit()},
        Boards{p[0].black, p[1].black, p[2].black, p[3].black});
    // Counts the rounds before the top row is first reached: 8 if never.
    Boards reached = frontier.squares;
    auto rounds = -((reached & kTopRow) == 0);
#pragma GCC unroll 7
    for (int move = 0; move < kMaxCheckersMoves; ++move) {
      // Each move gains a row, which leaves less room for jumps.
      frontier.Move((kGoalRow - move) / 2);
      reached |= frontier.squares;
      rounds -= (reached & kTopRow) == 0;
    }
    rounds |= rounds > kMaxCheckersMoves;
    for (int lane = 0; lane < 4; ++lane)
      answers[first + lane] = static_cast<int8_t>(rounds[lane]);
  }
}

WarmMap::WarmMap(Positions positions) {
  for (const CheckersPosition& position : positions)
    map_[KeyOf(position)] = SearchBitboard(position);
}

void WarmMap::Find(Positions positions, Answers answers) const {
  for (size_t i = 0; i < positions.size(); ++i)
    answers[i] = map_.find(KeyOf(positions[i]))->second;
}

void WarmMap::FindWithPrefetch(Positions positions, Answers answers) const {
  constexpr size_t kAhead = 16;
  for (size_t i = 0; i < positions.size(); ++i) {
    if (i + kAhead < positions.size())
      map_.prefetch(KeyOf(positions[i + kAhead]));
    answers[i] = map_.find(KeyOf(positions[i]))->second;
  }
}

}  // namespace hopbase::bench
