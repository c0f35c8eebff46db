#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "absl/status/statusor.h"
#include "board/board.h"
#include "board/square.h"
#include "io/output.h"
#include "lookup/puzzle/judge.h"
#include "tables/checkers_table.h"
#include "tables/pair_table.h"
#include "tables/table.h"

namespace hopbase {

// A table, as the PUZZLE on a command line names it.
class Puzzle {
 public:
  // Opens a built-in table, or the file if `word` holds a / or ends in .hop.
  static absl::StatusOr<Puzzle> Open(const std::string& word);

  Puzzle(std::string name, Table table);

  // The built-in table's name, or the path.
  const std::string& name() const { return name_; }
  const Table& table() const { return table_; }

  // A file with a built-in table's rules has that table's judge.
  Judge judge() const { return judge_; }

  // Null unless the table is of that kind.
  const PairTable* pairs() const { return std::get_if<PairTable>(&table_); }
  const CheckersTable* checkers() const {
    return std::get_if<CheckersTable>(&table_);
  }

  const Board& board() const;

  // "camel on 20x12, cost moves", or "checkers".
  std::string Description() const;

  // A square as this puzzle's judge names it: "c6" or "2,5".
  std::string NameOf(Square square) const;

  // Requires a query of the table's kind.
  absl::StatusOr<Cost> Answer(const Query& query) const;

  // Passes bytes on to `sink` only while the table's file is unchanged, so that
  // nothing read from a changing file is ever printed. The puzzle must outlive
  // the result.
  ByteSink Guarded(ByteSink sink) const;

 private:
  std::string name_;
  Table table_;
  Judge judge_ = Judge::kCheckers;
};

// The built-in puzzle of that judge: "knight-cost". Empty for Judge::kNone.
std::string_view BuiltinName(Judge judge);

}  // namespace hopbase
