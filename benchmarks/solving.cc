// The solvers, disk aside, beside a BFS sweep and Boost.Graph.

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "benchmark/benchmark.h"
#include "benchmarks/boost_peer.h"
#include "benchmarks/process.h"
#include "benchmarks/suite.h"
#include "board/bitboard.h"
#include "board/board.h"
#include "board/checkers.h"
#include "board/pair_puzzle.h"
#include "board/piece.h"
#include "io/parallel.h"
#include "precompute/checkers_solver.h"
#include "precompute/live/checkers_search.h"
#include "precompute/pair_solver.h"
#include "tables/format/table_writer.h"
#include "tests/support/samples.h"

namespace hopbase::bench {
namespace {

class DiscardingSink final : public format::TableSink {
 public:
  absl::Status Begin(uint64_t /*bytes*/) override { return absl::OkStatus(); }
  absl::Status Append(std::string_view /*bytes*/) override {
    return absl::OkStatus();
  }
};

void Require(const absl::Status& status) {
  if (!status.ok()) throw std::runtime_error(status.ToString());
}

void Solve(const PairPuzzle& puzzle, int threads) {
  DiscardingSink sink;
  Require(SolvePairs(puzzle, {.threads = threads}, sink));
}

void AddBuiltins(Suite& suite) {
  suite.Add({"solve/builtins", [] {
               Solve(PairPuzzle::KnightCost(), 1);
               Solve(PairPuzzle::KnightMoves(), 1);
               DiscardingSink sink;
               Require(SolveCheckers(sink));
             }});
  suite.Add({.name = "solve/sweep",
             .run =
                 [] {
                   for (const ChessSquare red : SquaresOf(~Bitboard{0})) {
                     ForEachSubset(Cone(red), [&](Bitboard black) {
                       benchmark::DoNotOptimize(
                           live::CheckersMoves({red, black}));
                     });
                   }
                 },
             .repetitions = 1});
  suite.TimesAsFast(
      "Solving the three tables, against a BFS sweep of all classes",
      "solve/builtins", 200, "solve/sweep");
}

void AddBesideBoost(Suite& suite, const std::string& name,
                    const std::string& work, const PairPuzzle& puzzle,
                    double bound) {
  const double pairs = 1.0 * puzzle.board.size() * puzzle.board.size();
  suite.Add({name, [=] { Solve(puzzle, 1); }, pairs});
  suite.Add({name + "/cores", [=] { Solve(puzzle, AvailableCores()); }, pairs});
  suite.Add({name + "/boost", BoostAllPairs(puzzle), pairs, 3});
  suite.TimesAsFast(work + ", against Boost.Graph", name, bound,
                    name + "/boost");
  suite.TimesAsFast(
      absl::StrCat("The same, ours on ", AvailableCores(), " cores"),
      name + "/cores", kNoBound, name + "/boost");
}

void AddKnight(Suite& suite, CostRule rule, double bound) {
  const std::string cost(CostRuleName(rule));
  const std::string name = "solve/" + cost;
  AddBesideBoost(suite, name, absl::StrCat("Knight on 64x64, `", cost, "`"),
                 {{}, *Board::Create(64, 64), rule}, bound);

  const PairPuzzle large{{}, *Board::Create(128, 128), rule};
  suite.Add({name + "/128", [=] { Solve(large, 1); }, 16384.0 * 16384, 3});
  suite.AtMostTimes("128x128, per entry, against 64x64", name + "/128", 2,
                    name);
  suite.AtMostSize("Peak memory to generate 128x128", name + "/128", 256, "MiB",
                   [=] {
                     return PeakMebibytes({kGenerator, "custom", "--board",
                                           "128x128", "--cost", cost, "--out",
                                           ScratchPath("peak.hop")});
                   });
}

}  // namespace

void AddSolving(Suite& suite) {
  AddBuiltins(suite);
  AddKnight(suite, CostRule::kMoves, 10);
  AddKnight(suite, CostRule::kProduct, 20);
  samples::Random random(5);
  AddBesideBoost(
      suite, "solve/terrain", "Knight on 64x64 terrain, a fifth blocked",
      {{}, samples::Terrain(random, 64, 64, 20), CostRule::kTerrain}, 12);
  AddBesideBoost(
      suite, "solve/maze", "Wazir in a 63x63 maze",
      {*Piece::Parse("wazir"), samples::Maze(random, 63), CostRule::kMoves}, 1);
  AddBesideBoost(
      suite, "solve/queen", "Queen on 32x32",
      {*Piece::Parse("queen"), *Board::Create(32, 32), CostRule::kMoves}, 1);
}

}  // namespace hopbase::bench
