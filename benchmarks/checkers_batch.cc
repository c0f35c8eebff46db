// The checkers batch call on one thread, beside the ways to do without a table.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "benchmarks/checkers_peers.h"
#include "benchmarks/suite.h"
#include "board/checkers.h"
#include "precompute/live/checkers_search.h"
#include "tables/builtin.h"
#include "tables/format/table_file.h"
#include "tests/support/samples.h"

namespace hopbase::bench {
namespace {

constexpr size_t kBoards = 2'000'000;

Positions Boards() {
  static const std::vector<CheckersPosition> kAll = [] {
    samples::Random random(4);
    return samples::Positions(random, kBoards);
  }();
  return kAll;
}

const WarmMap& Map() {
  static const WarmMap kMap(Boards());
  return kMap;
}

// The untimed first run also checks the answers.
void AddMethod(Suite& suite, const std::string& name,
               std::function<void(Positions, Answers)> method) {
  suite.Add({name,
             [name, method = std::move(method),
              answers = std::vector<int8_t>()]() mutable {
               const bool is_first = answers.empty();
               answers.resize(kBoards);
               method(Boards(), answers);
               for (size_t i = 0; is_first && i < kBoards; ++i) {
                 if (answers[i] != live::CheckersMoves(Boards()[i]))
                   throw std::runtime_error(name + " is wrong");
               }
             },
             kBoards, 21});
}

}  // namespace

void AddCheckersBatch(Suite& suite) {
  AddMethod(suite, "batch/table", [](Positions positions, Answers answers) {
    BuiltinCheckersTable().Lookup(positions, answers).IgnoreError();
  });
  const auto add_peer = [&](const std::string& name, const std::string& peer,
                            double bound,
                            std::function<void(Positions, Answers)> method) {
    AddMethod(suite, name, std::move(method));
    suite.TimesAsFast("The checkers batch call, against " + peer, "batch/table",
                      bound, name);
  };
  add_peer("batch/queue", "a `std::queue` BFS", 40, QueueSearch);
  add_peer("batch/bitboard", "a scalar bitboard search", 6, BitboardSearch);
  add_peer("batch/vector", "a vectorised bitboard search", 1.5,
           VectorBitboardSearch);
  add_peer("batch/map", "a warm `flat_hash_map`", 6,
           [](Positions positions, Answers answers) {
             Map().Find(positions, answers);
           });
  add_peer("batch/prefetch", "that map with prefetching", kNoBound,
           [](Positions positions, Answers answers) {
             Map().FindWithPrefetch(positions, answers);
           });
  suite.AtMostSize("`checkers.hop`", "batch/table", 512, "KiB", [] {
    return static_cast<double>(BuiltinCheckersTable().file().size()) / 1024;
  });
}

}  // namespace hopbase::bench
