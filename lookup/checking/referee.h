#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "lookup/cases/cases.h"
#include "lookup/checking/solution.h"
#include "lookup/checking/workshop.h"
#include "lookup/puzzle/puzzle.h"

namespace hopbase {

enum class Verdict : uint8_t {
  kOk,
  kWrongAnswer,
  kCrash,
  kTimeLimit,
  kOutputLimit,
  kCompileError
};

// "ok", "wrong-answer" and so on.
std::string_view VerdictName(Verdict verdict);

// One process, judged.
struct Attempt {
  Verdict verdict = Verdict::kOk;
  std::string cause;  // "missing output: 2 tokens for 3 queries"
  Cases cases;
  std::string input;
  std::string expected;
  std::string actual;
  std::string errors;
  double seconds = 0;
  // The cases to blame. After a crash or a limit, it ends with the first that
  // got no answer.
  std::vector<size_t> failed;

  bool ok() const { return verdict == Verdict::kOk; }
};

// Runs a solution on cases, in a fresh process each time, and compares tokens.
class Referee {
 public:
  // The references must outlive the referee.
  Referee(const Workshop& workshop, const Puzzle& puzzle, Solution solution,
          std::optional<double> time_limit)
      : workshop_(workshop),
        puzzle_(puzzle),
        solution_(std::move(solution)),
        time_limit_(time_limit) {}

  bool is_class() const { return solution_.is_class; }

  // From now on, the harness gives each case of a class fresh state.
  void Isolate() { is_isolated_ = true; }
  bool is_isolated() const { return is_isolated_; }

  // The time after which a run of that many cases is at fault.
  double TimeLimit(size_t cases) const;

  // Shorter waits, which only raise suspicion: for a few cases, and for a file.
  double ShortWait() const;
  double LongWait() const;

  // Stops the run after `wait` seconds, or at the time limit if that is sooner.
  absl::StatusOr<Attempt> Try(const Cases& cases,
                              std::optional<double> wait = std::nullopt);

 private:
  const Workshop& workshop_;
  const Puzzle& puzzle_;
  Solution solution_;
  std::optional<double> time_limit_;
  std::optional<double> fastest_run_;
  bool is_isolated_ = false;
};

}  // namespace hopbase
