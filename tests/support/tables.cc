#include "tests/support/tables.h"

#include <functional>
#include <list>
#include <stdexcept>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "board/pair_puzzle.h"
#include "precompute/pair_solver.h"
#include "tables/format/table_file.h"
#include "tables/format/table_writer.h"
#include "tables/pair_table.h"

namespace hopbase::test {
namespace {

void Require(const absl::Status& status) {
  if (!status.ok()) throw std::runtime_error(status.ToString());
}

}  // namespace

std::string SolveToBytes(const PairPuzzle& puzzle,
                         const SolverOptions& options) {
  format::StringTableSink sink;
  Require(SolvePairs(puzzle, options, sink));
  return sink.bytes();
}

PairTable Solve(const PairPuzzle& puzzle) {
  static std::list<std::string> kept;
  return PairTable::FromMemory(kept.emplace_back(SolveToBytes(puzzle))).value();
}

std::string Forge(
    std::string_view bytes,
    const std::function<void(std::string& rules, std::string& data)>& edit) {
  const format::SharedFile file =
      format::TableFile::FromMemory(bytes, "original").value();
  std::string rules(file->rules());
  std::string data(file->data());
  edit(rules, data);
  format::StringTableSink sink;
  Require(format::WriteTable(file->kind(), rules, data, sink));
  return sink.bytes();
}

}  // namespace hopbase::test
