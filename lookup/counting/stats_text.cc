#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "absl/numeric/int128.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "board/checkers.h"
#include "board/square.h"
#include "io/wording.h"
#include "lookup/counting/finder.h"
#include "lookup/counting/stats.h"
#include "lookup/drawing/text_picture.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"

namespace hopbase {
namespace {

// With more answers than this, neighbouring ones share a bar.
constexpr size_t kMaxBars = 300;
constexpr Cost kSharedBars = 40;

struct Bar {
  std::string label;
  absl::uint128 count;
};

std::vector<Bar> Bars(const Stats& stats) {
  const Cost largest = stats.histogram.rbegin()->first;
  const Cost span =
      stats.histogram.size() > kMaxBars ? largest / kSharedBars + 1 : 1;
  std::vector<Bar> bars;
  for (const auto& [answer, count] : stats.histogram) {
    const Cost first = answer / span * span;
    const std::string label =
        span == 1 || answer == kUnreachable
            ? absl::StrCat(answer)
            : absl::StrCat(first, "-", std::min(first + span - 1, largest));
    if (bars.empty() || bars.back().label != label) bars.push_back({label, 0});
    bars.back().count += count;
  }
  return bars;
}

std::string Chart(const Stats& stats, const TextStyle& style) {
  const std::vector<Bar> bars = Bars(stats);
  const absl::uint128 tallest = std::ranges::max(bars, {}, &Bar::count).count;
  int label_width = 6;
  for (const Bar& bar : bars)
    label_width = std::max(label_width, static_cast<int>(bar.label.size()));
  const int count_width =
      std::max(9, static_cast<int>(WithCommas(tallest).size()));
  const int room =
      std::clamp(style.columns - label_width - count_width - 15, 8, 50);
  const auto total = static_cast<double>(stats.Total());

  std::string text = absl::StrFormat("  %*s  %*s    share\n", label_width,
                                     "answer", count_width, "positions");
  for (const auto& [label, count] : bars) {
    const auto length =
        static_cast<size_t>((2 * count * room / tallest + 1) / 2);
    const double percent = 100 * static_cast<double>(count) / total;
    absl::StrAppendFormat(
        &text, "  %*s  %*s  %7s  %s\n", label_width, label, count_width,
        WithCommas(count),
        percent < 0.005 ? "<0.01%" : absl::StrFormat("%.2f%%", percent),
        style.Paint("36", length > 0 ? std::string(length, '#') : "."));
  }
  if (bars.size() < stats.histogram.size()) {
    absl::StrAppend(&text, "  --json lists each of the ",
                    Counted(stats.histogram.size(), "answer"), ".\n");
  }
  return text;
}

}  // namespace

std::string StatsText(const Puzzle& puzzle, const Scope& scope,
                      const Stats& stats, const TextStyle& style) {
  std::string title = absl::StrCat(
      puzzle.Description(), ": ",
      Counted(stats.Total(),
              puzzle.pairs() != nullptr ? "ordered pair" : "board"));
  if (scope.start)
    absl::StrAppend(&title, " from ", puzzle.NameOf(*scope.start));
  if (puzzle.checkers() != nullptr) {
    absl::StrAppend(&title, " with ",
                    scope.pieces
                        ? Counted(*scope.pieces, "piece")
                        : absl::StrCat("0 to ", kJudgeMaxPieces, " pieces"));
  }
  std::string text = style.Paint("1", title) + "\n";
  if (stats.histogram.empty()) return text;
  absl::StrAppend(&text, "\n", Chart(stats, style), "\n");
  if (!stats.hardest) return text + "No position is reachable.\n";
  absl::StrAppendFormat(&text,
                        "Mean of the reachable: %.4f\nHardest, at %d: %s\n",
                        stats.Mean(), stats.histogram.rbegin()->first,
                        QueryLine(puzzle.judge(), *stats.hardest));
  return text;
}

}  // namespace hopbase
