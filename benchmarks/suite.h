#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace hopbase::bench {

// One piece of work to time.
struct Trial {
  std::string name;
  std::function<void()> run;
  // Ratios compare the time per item.
  double items = 1;
  int repetitions = 9;
};

// A goal's bound, for a figure that is only reported.
inline constexpr double kNoBound = 0;

// Times trials with Google Benchmark, interleaved at random, and then prints
// each goal beside the figure that their medians give.
class Suite {
 public:
  // A repeated trial runs once untimed first, so it may build its input on
  // demand.
  void Add(const Trial& trial);

  // Goals, printed in this order. `ours` and `peer` are names of trials.
  void AtMostTimes(std::string work, std::string ours, double bound,
                   std::string peer);
  void TimesAsFast(std::string work, std::string ours, double bound,
                   std::string peer);
  void AtMostSeconds(std::string work, std::string ours, double bound);
  // Measured only if the trial `with` ran.
  void AtMostSize(std::string work, std::string with, double bound,
                  std::string unit, std::function<double()> measure);

  // Returns the exit status: 1 if a goal was missed.
  int Run(int argc, char** argv);

 private:
  enum class Kind : uint8_t { kAtMostTimes, kTimesAsFast, kSeconds, kSize };
  struct Goal {
    Kind kind;
    std::string work;
    std::string ours;
    double bound;
    std::string peer;  // or the unit of a size
    std::function<double()> measure;
  };

  bool PrintGoal(const Goal& goal,
                 const std::map<std::string, double>& seconds) const;

  std::map<std::string, double> items_;
  std::vector<Goal> goals_;
};

// Each adds one area's trials and goals.
void AddStreaming(Suite& suite);
void AddReading(Suite& suite);
void AddCheckersBatch(Suite& suite);
void AddSolving(Suite& suite);
void AddCommands(Suite& suite);

}  // namespace hopbase::bench
