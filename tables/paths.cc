#include "tables/paths.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "board/bitboard.h"
#include "board/board.h"
#include "board/checkers.h"
#include "board/move.h"
#include "board/pair_puzzle.h"
#include "board/square.h"
#include "io/status_macros.h"
#include "tables/checkers_table.h"
#include "tables/format/table_file.h"
#include "tables/pair_table.h"

namespace hopbase {
namespace {

absl::Status Contradiction(const format::TableFile& file) {
  return file.Damaged("its answers contradict the legal moves");
}

RankedMove Ranked(Move move, Cost rest) {
  const Cost total = rest == kUnreachable ? kUnreachable : move.cost + rest;
  return {std::move(move), total};
}

void SortByTotal(std::vector<RankedMove>& moves) {
  // As an unsigned number, kUnreachable is the largest. The squares settle
  // ties.
  std::ranges::sort(moves, {}, [](const RankedMove& ranked) {
    return std::tuple<uint64_t, const std::vector<Square>&>(
        ranked.total, ranked.move.squares);
  });
}

// The moves with which a cheapest path from `start` can arrive at `square`.
absl::StatusOr<std::vector<Move>> BestArrivals(const PairTable& table,
                                               Square start, Square square) {
  ASSIGN_OR_RETURN(const Cost total, table.Lookup({start, square}));
  std::vector<Move> arrivals;
  for (const Move& back : table.puzzle().LegalMoves(square)) {
    const Cost cost = table.puzzle().MoveCost(back.to(), square);
    ASSIGN_OR_RETURN(const Cost before, table.Lookup({start, back.to()}));
    if (before != kUnreachable && before + cost == total)
      arrivals.push_back({{back.to(), square}, cost});
  }
  return arrivals;
}

// Whether another cheapest path leaves `path` and rejoins it further on.
absl::StatusOr<bool> HasDetour(const PairTable& table,
                               const std::vector<Move>& path) {
  const Board& board = table.puzzle().board;
  absl::flat_hash_map<int, size_t> step_of;
  for (size_t step = 0; step < path.size(); ++step)
    step_of[board.IndexOf(path[step].from())] = step;
  absl::flat_hash_set<int> seen = {board.IndexOf(path.back().to())};

  // Searches backwards from each square of the path, the last first. A square
  // that gave no detour to a later one cannot give one to an earlier one.
  for (size_t step = path.size(); step-- > 0;) {
    for (std::vector<Square> open = {path[step].to()}; !open.empty();) {
      const Square square = open.back();
      open.pop_back();
      ASSIGN_OR_RETURN(const std::vector<Move> arrivals,
                       BestArrivals(table, path.front().from(), square));
      for (const Move& move : arrivals) {
        const int from = board.IndexOf(move.from());
        if (const auto on_path = step_of.find(from); on_path != step_of.end()) {
          if (on_path->second <= step && move != path[step]) return true;
        } else if (seen.insert(from).second) {
          open.push_back(move.from());
        }
      }
    }
  }
  return false;
}

CheckersPosition After(const CheckersPosition& position, const Move& move) {
  return {*ChessSquare::At(move.to()), position.black};
}

}  // namespace

absl::StatusOr<Path> BestPath(const PairTable& table, const PairQuery& query) {
  Path path;
  ASSIGN_OR_RETURN(path.cost, table.Lookup(query));
  if (path.cost == kUnreachable) return path;

  // A breadth-first search back from the end, along cheapest paths only. It
  // finds the fewest moves, and free moves cannot make it loop.
  const Board& board = table.puzzle().board;
  absl::flat_hash_map<int, Move> onward = {{board.IndexOf(query.to), {}}};
  std::vector<Square> queue = {query.to};
  for (size_t head = 0; !onward.contains(board.IndexOf(query.from)); ++head) {
    if (head == queue.size()) return Contradiction(table.file());
    ASSIGN_OR_RETURN(const std::vector<Move> arrivals,
                     BestArrivals(table, query.from, queue[head]));
    for (const Move& move : arrivals) {
      if (onward.try_emplace(board.IndexOf(move.from()), move).second)
        queue.push_back(move.from());
    }
  }
  for (Square at = query.from; at != query.to; at = path.moves.back().to()) {
    path.moves.push_back(onward[board.IndexOf(at)]);
  }
  return path;
}

absl::StatusOr<Path> BestPath(const CheckersTable& table,
                              const CheckersPosition& position) {
  Path path{table.Lookup(position), {}};
  CheckersPosition at = position;
  for (Cost left = path.cost; left > 0; --left) {
    const std::vector<RankedMove> moves = RankMoves(table, at);
    if (moves.empty() || moves.front().total != left)
      return Contradiction(table.file());
    path.moves.push_back(moves.front().move);
    at = After(at, path.moves.back());
  }
  return path;
}

absl::StatusOr<std::vector<RankedMove>> RankMoves(const PairTable& table,
                                                  const PairQuery& query) {
  RETURN_IF_ERROR(table.Lookup(query).status());
  std::vector<RankedMove> ranked;
  for (Move& move : table.puzzle().LegalMoves(query.from)) {
    ASSIGN_OR_RETURN(const Cost rest, table.Lookup({move.to(), query.to}));
    ranked.push_back(Ranked(std::move(move), rest));
  }
  SortByTotal(ranked);
  return ranked;
}

std::vector<RankedMove> RankMoves(const CheckersTable& table,
                                  const CheckersPosition& position) {
  std::vector<RankedMove> ranked;
  for (Move& move : LegalMoves(position)) {
    const int rest = table.Lookup(After(position, move));
    ranked.push_back(Ranked(std::move(move), rest));
  }
  SortByTotal(ranked);
  return ranked;
}

absl::StatusOr<bool> HasUniqueBestPath(const PairTable& table,
                                       const PairQuery& query) {
  ASSIGN_OR_RETURN(const Cost cost, table.Lookup(query));
  if (cost == kUnreachable || query.from == query.to)
    return cost != kUnreachable;
  // Most queries are settled near their end, without a search: two ways to
  // arrive that both cost something are two paths.
  for (Square at = query.to; at != query.from;) {
    ASSIGN_OR_RETURN(const std::vector<Move> arrivals,
                     BestArrivals(table, query.from, at));
    if (arrivals.empty() ||
        std::ranges::min(arrivals, {}, &Move::cost).cost == 0)
      break;
    if (arrivals.size() > 1) return false;
    at = arrivals.front().from();
  }
  ASSIGN_OR_RETURN(const Path path, BestPath(table, query));
  ASSIGN_OR_RETURN(const bool has_detour, HasDetour(table, path.moves));
  return !has_detour;
}

bool HasUniqueBestPath(const CheckersTable& table,
                       const CheckersPosition& position) {
  CheckersPosition at = position;
  for (int left = table.Lookup(position); left > 0; --left) {
    const CheckersPosition before = at;
    int best_moves = 0;
    for (const Move& move : LegalMoves(before)) {
      if (table.Lookup(After(before, move)) != left - 1) continue;
      ++best_moves;
      at = After(before, move);
    }
    if (best_moves != 1) return false;
  }
  return table.Lookup(position) != kUnreachable;
}

}  // namespace hopbase
