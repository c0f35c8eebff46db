#include "lookup/checking/shrinker.h"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "board/bitboard.h"
#include "board/checkers.h"
#include "io/status_macros.h"
#include "lookup/cases/cases.h"
#include "lookup/checking/referee.h"

namespace hopbase {
namespace {

// Removes runs of `items`, from halves down to single ones, whenever `accept`
// takes the rest. It leaves at least `least`. Returns whether any went.
template <typename Item, typename Accept>
bool RemoveRuns(std::vector<Item> items, size_t least, Accept accept) {
  const size_t before = items.size();
  for (size_t run = (before + 1) / 2; run > 0;
       run = run > 1 ? (run + 1) / 2 : 0) {
    for (size_t end = items.size(); end > 0;) {
      const size_t begin = end - std::min(run, end);
      std::vector<Item> rest = items;
      rest.erase(rest.begin() + begin, rest.begin() + end);
      if (rest.size() >= least && accept(rest)) items = std::move(rest);
      end = begin;
    }
  }
  return items.size() < before;
}

class Shrinker {
 public:
  Shrinker(Referee& referee, const Attempt& failure, double wait)
      : referee_(referee),
        is_time_out_(failure.verdict == Verdict::kTimeLimit),
        wait_(wait),
        smallest_(failure.cases) {
    const size_t blamed = failure.failed.front();
    if (smallest_.size() > 1 && !Accept({failure.cases[blamed]}) &&
        blamed + 1 < smallest_.size()) {
      Accept({failure.cases.begin(), failure.cases.begin() + blamed + 1});
    }
  }

  absl::StatusOr<Attempt> Finish() {
    // Each removal can make another possible.
    for (bool shrank = true; shrank && status_.ok();) {
      shrank = RemoveRuns(smallest_, 1,
                          [&](const Cases& rest) { return Accept(rest); });
      for (size_t i = 0; i < smallest_.size(); ++i) shrank |= RemovePieces(i);
    }
    RETURN_IF_ERROR(status_);
    return referee_.Try(smallest_);
  }

 private:
  // Keeps `cases` if they still fail.
  bool Accept(const Cases& cases) {
    if (!status_.ok()) return false;
    const absl::StatusOr<Attempt> attempt = referee_.Try(cases, wait_);
    status_ = attempt.status();
    if (!status_.ok() || attempt->ok() ||
        (attempt->verdict == Verdict::kTimeLimit && !is_time_out_))
      return false;
    smallest_ = cases;
    return true;
  }

  bool RemovePieces(size_t index) {
    const auto* position = std::get_if<CheckersPosition>(&smallest_[index]);
    if (position == nullptr) return false;
    const ChessSquare red = position->red;
    return RemoveRuns(SquaresOf(position->black), 0,
                      [&](const std::vector<ChessSquare>& pieces) {
                        CheckersPosition sparser{red};
                        for (const ChessSquare piece : pieces)
                          sparser.black |= piece.bit();
                        Cases cases = smallest_;
                        cases[index] = sparser;
                        return Accept(cases);
                      });
  }

  Referee& referee_;
  bool is_time_out_;
  double wait_;
  Cases smallest_;
  absl::Status status_;
};

}  // namespace

absl::StatusOr<Attempt> Shrink(Referee& referee, const Attempt& failure,
                               double wait) {
  return Shrinker(referee, failure, wait).Finish();
}

}  // namespace hopbase
