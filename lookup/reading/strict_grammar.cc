#include "lookup/reading/strict_grammar.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "board/checkers.h"
#include "board/pair_puzzle.h"
#include "board/square.h"
#include "io/input_error.h"
#include "io/line_reader.h"
#include "io/wording.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"
#include "lookup/reading/grammar.h"
#include "lookup/reading/position_reader.h"
#include "lookup/reading/squares.h"
#include "lookup/reading/tokens.h"

namespace hopbase {
namespace {

// Reads each line loosely, writes it again as the judge would, and compares.
class StrictReader final : public Grammar {
 public:
  StrictReader(const Puzzle& puzzle, bool without_count,
               const LineReader& lines, Findings& findings)
      : judge_(puzzle.judge()),
        lines_(lines),
        findings_(findings),
        reader_(puzzle.board()),
        awaits_count_(judge_ == Judge::kNakanj && !without_count) {}

  void Feed(const Line& line) override {
    if (line.continues) {
      findings_.Stop({Place(line, 0), QueryTooLong()});
      return;
    }
    tokens_.Read(line);
    if (std::exchange(awaits_count_, false)) {
      ReadCount(line);
    } else if (const std::optional<InputError> error = ReadQuery(line)) {
      findings_.Refuse(*error, tokens_.tokens().empty() ? 0 : 1);
    }
  }

  void Finish() override {
    if (awaits_count_) findings_.Refuse({Place(), std::string(kNeedsCount)}, 0);
    if (count_ && *count_ != findings_.queries()) {
      findings_.Refuse(
          {count_place_, CountMismatch(*count_, findings_.queries())}, 0);
    }
  }

  int LinesPerQuery() const override { return 0; }

 private:
  static constexpr std::string_view kNeedsCount =
      "the judge's input starts with the number of queries, alone on its line";

  std::string TooMany() const {
    return absl::StrCat("the judge sends at most ",
                        MaxQueries(judge_).value_or(0), " queries");
  }

  void ReadCount(const Line& line) {
    const Tokens tokens = tokens_.tokens();
    count_place_ = Place(line, 0);
    if (tokens.size() != 1 || !AreNumbers(tokens)) {
      findings_.Refuse(
          {count_place_, absl::StrCat(kNeedsCount, OtherPuzzleHint())},
          tokens.size() > 1 ? 1 : 0);
      return;
    }
    count_ = tokens.front().number;
    std::optional<InputError> error = Compare(line, absl::StrCat(*count_));
    if (count_ > MaxQueries(judge_)) error = {count_place_, TooMany()};
    if (error) findings_.Refuse(*error, 0);
  }

  std::optional<InputError> ReadQuery(const Line& line) {
    const Tokens tokens = tokens_.tokens();
    const bool is_checkers = judge_ == Judge::kCheckers;
    if (is_checkers ? CountCoordinates(tokens) < 2
                    : CountCoordinates(tokens) != 4) {
      return InputError{
          Place(line, 0),
          absl::StrCat("the judge has one query on every line, such as '",
                       ExampleLine(judge_), "'", OtherPuzzleHint())};
    }
    if (std::optional<InputError> error = reader_.Read(line, tokens))
      return error;
    if (MaxQueries(judge_) && findings_.queries() >= MaxQueries(judge_)) {
      return InputError{Place(line, 0), TooMany()};
    }
    if (is_checkers) return ReadPosition(line);
    const Query query =
        PairQuery{reader_.squares()[0].square, reader_.squares()[1].square};
    return AcceptIfExact(line, QueryLine(judge_, query), query);
  }

  std::optional<InputError> ReadPosition(const Line& line) {
    const std::span<const WrittenSquare> squares = reader_.squares();
    PositionBuilder builder;
    if (std::optional<InputError> error = builder.Add(line, squares))
      return error;
    if (squares.size() > 1 + kJudgeMaxPieces) {
      return InputError{
          Place(line, squares[1 + kJudgeMaxPieces].offset),
          absl::StrCat("the judge allows at most ", kJudgeMaxPieces,
                       " pieces, and this has ", squares.size() - 1)};
    }
    // The pieces may come in any order.
    std::string exact;
    for (const WrittenSquare& written : squares) {
      absl::StrAppend(&exact, exact.empty() ? "" : " ",
                      Coordinates(written.square));
    }
    return AcceptIfExact(line, exact, builder.position());
  }

  std::optional<InputError> AcceptIfExact(const Line& line,
                                          std::string_view exact,
                                          const Query& query) {
    std::optional<InputError> error = Compare(line, exact);
    if (!error) findings_.Accept(query);
    return error;
  }

  std::optional<InputError> Compare(const Line& line,
                                    std::string_view exact) const {
    if (line.text.starts_with("\xef\xbb\xbf")) {
      return InputError{Place(line, 0),
                        "the judge's input has no byte-order mark"};
    }
    if (line.text != exact) {
      const size_t offset =
          std::ranges::mismatch(line.text, exact).in1 - line.text.begin();
      return InputError{
          Place(line, offset),
          absl::StrCat("the judge would write this line as exactly ",
                       Quoted(exact), OtherPuzzleHint())};
    }
    if (lines_.line_end() == '\n') return std::nullopt;
    return InputError{Place(line, line.text.size()),
                      lines_.line_end() == '\r'
                          ? "the judge ends lines with LF alone, and this has "
                            "a carriage return"
                          : "the judge ends the last line with a newline too"};
  }

  std::string OtherPuzzleHint() const {
    const Tokens tokens = tokens_.tokens();
    Judge other = judge_;
    if (tokens.size() >= 2 && AreNumbers(tokens) &&
        tokens[1].before == gap::kComma) {
      if (tokens.size() == 2 || tokens[2].before == gap::kSpace)
        other = Judge::kCheckers;
    } else if (tokens.size() == 4 && AreNumbers(tokens) &&
               judge_ != Judge::kNone) {
      other = Judge::kCchess;
    } else if (tokens.size() == 2 && CountCoordinates(tokens) == 4) {
      other = Judge::kNakanj;
    }
    return other == judge_
               ? ""
               : absl::StrCat("; this looks like ", BuiltinName(other));
  }

  const Judge judge_;
  const LineReader& lines_;
  Findings& findings_;
  SquareReader reader_;
  TokenLine tokens_;
  bool awaits_count_;
  std::optional<int64_t> count_;
  Place count_place_;
};

}  // namespace

std::unique_ptr<Grammar> StrictGrammar(const Puzzle& puzzle, bool without_count,
                                       const LineReader& lines,
                                       Findings& findings) {
  return std::make_unique<StrictReader>(puzzle, without_count, lines, findings);
}

}  // namespace hopbase
