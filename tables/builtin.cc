#include "tables/builtin.h"

#include <string_view>

#include "board/bitboard.h"
#include "board/checkers.h"
#include "tables/builtin_bytes.h"
#include "tables/checkers_table.h"
#include "tables/pair_table.h"

namespace hopbase {
namespace {

// The same build wrote these bytes, so opening and reading them succeed.
template <typename Table>
const Table* OpenForGood(std::string_view bytes, std::string_view name) {
  return new Table(*Table::FromMemory(bytes, name));
}

int Answer(const PairTable& table, ChessSquare from, ChessSquare to) {
  return static_cast<int>(*table.Lookup({from.square(), to.square()}));
}

}  // namespace

const PairTable& KnightCostTable() {
  static const auto* const kTable =
      OpenForGood<PairTable>(builtin_bytes::knight_cost(), "knight-cost");
  return *kTable;
}

const PairTable& KnightMovesTable() {
  static const auto* const kTable =
      OpenForGood<PairTable>(builtin_bytes::knight_moves(), "knight-moves");
  return *kTable;
}

const CheckersTable& BuiltinCheckersTable() {
  static const auto* const kTable =
      OpenForGood<CheckersTable>(builtin_bytes::checkers(), "checkers");
  return *kTable;
}

int KnightCost(ChessSquare from, ChessSquare to) {
  return Answer(KnightCostTable(), from, to);
}

int KnightMoves(ChessSquare from, ChessSquare to) {
  return Answer(KnightMovesTable(), from, to);
}

int CheckersMoves(const CheckersPosition& position) {
  return BuiltinCheckersTable().Lookup(position);
}

}  // namespace hopbase
