#include "lookup/checking/report_text.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "io/status_macros.h"
#include "io/unicode.h"
#include "io/wording.h"
#include "lookup/checking/checker.h"
#include "lookup/checking/referee.h"
#include "lookup/drawing/text_picture.h"
#include "lookup/explaining/explanation.h"
#include "lookup/puzzle/puzzle.h"

namespace hopbase {
namespace {

// `text` under a heading: indented, safe for a terminal, and cut if it is long.
std::string Section(std::string_view heading, std::string_view text) {
  constexpr size_t kMaxLines = 12;
  constexpr size_t kMaxLineBytes = 256;
  std::string section = absl::StrCat("\n", heading, ":\n");
  text = absl::StripTrailingAsciiWhitespace(text);
  if (text.empty()) return section + "  (nothing)\n";
  const std::vector<std::string_view> lines = absl::StrSplit(text, '\n');
  for (size_t i = 0; i < lines.size() && i < kMaxLines; ++i) {
    const std::string_view line = absl::StripTrailingAsciiWhitespace(lines[i]);
    absl::StrAppend(&section, "  ", Printable(line.substr(0, kMaxLineBytes)),
                    line.size() > kMaxLineBytes ? "...\n" : "\n");
  }
  if (lines.size() > kMaxLines) {
    absl::StrAppend(&section, "  ... and ",
                    Counted(lines.size() - kMaxLines, "more line"),
                    "; --json has more\n");
  }
  return section;
}

std::string_view Title(Verdict verdict) {
  if (verdict == Verdict::kWrongAnswer) return "Wrong answer";
  if (verdict == Verdict::kCrash) return "Crash";
  return verdict == Verdict::kTimeLimit ? "Time limit" : "Runaway output";
}

}  // namespace

absl::StatusOr<std::string> ReportText(const Puzzle& puzzle,
                                       const CheckReport& report,
                                       const TextStyle& style) {
  const Attempt& result = report.result;
  if (result.ok()) {
    return absl::StrCat(style.Paint("1;32", "OK"), ": ",
                        Counted(report.cases_run, "case"),
                        " passed.\nCovered: ", report.coverage, ".\n",
                        report.covers_every_query
                            ? "That is a proof, if no answer depends on chance "
                              "or on the other queries.\n"
                            : "That is strong evidence, but not a proof.\n");
  }
  std::string text = absl::StrCat(
      style.Paint("1;31", Title(result.verdict)), ": ", result.cause, ".\n",
      report.stopped_early ? "At least " : "", WithCommas(report.cases_failed),
      report.stopped_early ? " of the first " : " of ",
      Counted(report.cases_run, "case"), " failed",
      report.stopped_early ? ", and the check stopped there.\n" : ".\n");
  if (!report.is_confirmed) {
    text +=
        "It did not fail again when run afresh: look for chance or "
        "uninitialised memory.\n";
  }
  absl::StrAppend(
      &text, Section("Input", result.input),
      Section("Expected", result.expected), Section("Actual", result.actual),
      result.errors.empty() ? "" : Section("Standard error", result.errors));
  ASSIGN_OR_RETURN(const Explanation explanation,
                   Explain(puzzle, result.cases[result.failed.front()]));
  return absl::StrCat(text, "\n", PathText(puzzle, explanation, style));
}

}  // namespace hopbase
