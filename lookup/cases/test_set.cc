#include "lookup/cases/test_set.h"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "io/atomic_file.h"
#include "io/status_macros.h"
#include "io/unicode.h"
#include "io/wording.h"
#include "lookup/cases/cases.h"
#include "lookup/counting/random.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"
#include "tables/format/table_file.h"
#include "tables/table.h"

namespace hopbase {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSample = "sample";

using Group = std::pair<std::string_view, Cases>;

std::vector<Group> Groups(const Puzzle& puzzle, const TestSetOptions& options) {
  Random random(options.seed);
  if (puzzle.checkers() != nullptr) {
    return {
        {kSample, PublishedSamples(puzzle.judge())},
        {"edge", CheckersEdgeCases()},
        {"sparse", SparseBoards(3)},
        {"seeded", SeededBoards(*puzzle.checkers(), options.cases, random)}};
  }
  const Cases pairs = ChoosePairs(puzzle.board(), options.cases, random).cases;
  const Cases samples = puzzle.judge() != Judge::kNone
                            ? PublishedSamples(puzzle.judge())
                            : IntoFiles(pairs, 3).front();
  return {{kSample, samples},
          {"edge", PairEdgeCases(puzzle.board())},
          {"pairs", pairs}};
}

}  // namespace

absl::StatusOr<std::string> WriteTestSet(const Puzzle& puzzle,
                                         const TestSetOptions& options) {
  const bool is_kattis = options.layout == TestLayout::kKattis;
  std::vector<std::pair<std::string, std::string>> files;  // path and text
  size_t queries = 0;
  for (const auto& [name, cases] : Groups(puzzle, options)) {
    fs::path folder = options.folder;
    if (is_kattis) folder /= name == kSample ? "data/sample" : "data/secret";
    const std::vector<Cases> parts =
        IntoFiles(cases, FileSize(puzzle, cases.size()));
    const int digits = static_cast<int>(absl::StrCat(parts.size()).size());
    for (size_t part = 0; part < parts.size(); ++part) {
      const std::string stem =
          folder / absl::StrFormat("%s-%0*d", name, digits, part + 1);
      ASSIGN_OR_RETURN(std::string answers,
                       ExpectedOutput(puzzle, parts[part]));
      files.emplace_back(stem + ".in", JudgeInput(puzzle.judge(), parts[part]));
      files.emplace_back(stem + (is_kattis ? ".ans" : ".out"),
                         std::move(answers));
    }
    queries += cases.size();
  }
  RETURN_IF_ERROR(FileOf(puzzle.table()).CheckUnchanged());

  for (const auto& [path, text] : files) {
    std::error_code ignored;
    if (!options.force && fs::exists(fs::symlink_status(path, ignored))) {
      return absl::InvalidArgumentError(absl::StrCat(
          path,
          ": already exists, so nothing was written; --force replaces it"));
    }
  }
  for (const auto& [path, text] : files) {
    RETURN_IF_ERROR(WriteFileAtomically(path, text));
  }
  return absl::StrCat("Wrote ", Counted(files.size() / 2, "test"), " with ",
                      Counted(queries, "query"), " to ",
                      Printable(options.folder), "\n");
}

}  // namespace hopbase
