#include "benchmarks/suite.h"

#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_format.h"
#include "benchmark/benchmark.h"

namespace hopbase::bench {
namespace {

class MedianReporter final : public benchmark::ConsoleReporter {
 public:
  MedianReporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.repetitions > 1 && run.aggregate_name != "median") continue;
      seconds_[run.run_name.function_name] =
          run.GetAdjustedRealTime() /
          benchmark::GetTimeUnitMultiplier(run.time_unit);
      ConsoleReporter::ReportRuns({run});
    }
  }

  const std::map<std::string, double>& seconds() const { return seconds_; }

 private:
  std::map<std::string, double> seconds_;
};

// Enough for three digits.
int Decimals(double figure) {
  if (figure < 10) return 2;
  return figure < 100 ? 1 : 0;
}

std::string Time(double seconds) {
  if (seconds >= 1) return absl::StrFormat("%.3g s", seconds);
  if (seconds >= 1e-3) return absl::StrFormat("%.3g ms", seconds * 1e3);
  return seconds >= 1e-6 ? absl::StrFormat("%.3g µs", seconds * 1e6)
                         : absl::StrFormat("%.3g ns", seconds * 1e9);
}

}  // namespace

void Suite::Add(const Trial& trial) {
  items_[trial.name] = trial.items;
  const auto body = [run = trial.run, warm = trial.repetitions == 1](
                        benchmark::State& state) mutable {
    if (!std::exchange(warm, true)) run();
    while (state.KeepRunning()) run();
  };
  benchmark::RegisterBenchmark(trial.name, body)
      ->UseRealTime()
      ->Unit(benchmark::kMillisecond)
      ->MinTime(0.1)
      ->Repetitions(trial.repetitions);
}

void Suite::AtMostTimes(std::string work, std::string ours, double bound,
                        std::string peer) {
  goals_.push_back({Kind::kAtMostTimes,
                    std::move(work),
                    std::move(ours),
                    bound,
                    std::move(peer),
                    {}});
}

void Suite::TimesAsFast(std::string work, std::string ours, double bound,
                        std::string peer) {
  goals_.push_back({Kind::kTimesAsFast,
                    std::move(work),
                    std::move(ours),
                    bound,
                    std::move(peer),
                    {}});
}

void Suite::AtMostSeconds(std::string work, std::string ours, double bound) {
  goals_.push_back(
      {Kind::kSeconds, std::move(work), std::move(ours), bound, "", {}});
}

void Suite::AtMostSize(std::string work, std::string with, double bound,
                       std::string unit, std::function<double()> measure) {
  goals_.push_back({Kind::kSize, std::move(work), std::move(with), bound,
                    std::move(unit), std::move(measure)});
}

bool Suite::PrintGoal(const Goal& goal,
                      const std::map<std::string, double>& seconds) const {
  const bool is_ratio =
      goal.kind == Kind::kAtMostTimes || goal.kind == Kind::kTimesAsFast;
  if (!seconds.contains(goal.ours) ||
      (is_ratio && !seconds.contains(goal.peer)))
    return true;
  const auto per_item = [&](const std::string& name) {
    return seconds.at(name) / items_.at(name);
  };

  const double ours = per_item(goal.ours);
  double figure = ours;
  std::string unit = " s";
  std::string times = goal.kind == Kind::kSeconds ? Time(ours) : "";
  if (is_ratio) {
    const double peer = per_item(goal.peer);
    figure = goal.kind == Kind::kAtMostTimes ? ours / peer : peer / ours;
    unit = goal.kind == Kind::kAtMostTimes ? "x the time" : "x as fast";
    times = absl::StrFormat("%s, %s", Time(ours), Time(peer));
  } else if (goal.kind == Kind::kSize) {
    figure = goal.measure();
    unit = " " + goal.peer;
  }
  const bool at_least = goal.kind == Kind::kTimesAsFast;
  const bool met = goal.bound == kNoBound ||
                   (at_least ? figure >= goal.bound : figure <= goal.bound);
  absl::PrintF("| %s | %s%s | %s%s | %s |\n", goal.work,
               absl::StrFormat("%.*f", Decimals(figure), figure), unit,
               goal.bound == kNoBound
                   ? ""
                   : absl::StrFormat("%s %g", at_least ? "≥" : "≤", goal.bound),
               met ? "" : " MISSED", times);
  return met;
}

int Suite::Run(int argc, char** argv) {
  std::string interleave = "--benchmark_enable_random_interleaving";
  std::vector<char*> arguments(argv, argv + argc);
  arguments.insert(arguments.begin() + 1, interleave.data());
  ++argc;
  benchmark::Initialize(&argc, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(argc, arguments.data())) return 2;
  MedianReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);

  absl::PrintF(
      "\n| Work | Measured | Goal | Per item: ours, peer "
      "|\n|---|---|---|---|\n");
  bool all_met = true;
  for (const Goal& goal : goals_)
    all_met &= PrintGoal(goal, reporter.seconds());
  return all_met ? 0 : 1;
}

}  // namespace hopbase::bench
