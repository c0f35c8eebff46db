// Seeded properties of the reader and its fast paths.

#include <algorithm>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "io/simd.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"
#include "tests/support/answering.h"
#include "tests/support/samples.h"
#include "tests/support/tables.h"

namespace hopbase {
namespace {

class ReadingProperty : public testing::TestWithParam<std::string> {
 protected:
  static Puzzle Open(const std::string& name) {
    if (name != "custom") return *Puzzle::Open(name);
    return {name, test::Solve({*Piece::Parse("camel"), *Board::Create(13, 101),
                               CostRule::kProduct})};
  }

  std::string Any(const std::vector<std::string>& choices) {
    return choices[samples::Below(random_, choices.size())];
  }

  Query AnyQuery() {
    if (puzzle_.checkers() != nullptr)
      return samples::Positions(random_, 1, 63).front();
    const Board& board = puzzle_.board();
    return PairQuery{board.SquareAt(samples::Below(random_, board.size())),
                     board.SquareAt(samples::Below(random_, board.size()))};
  }

  std::string AnySpelling(const Query& query, bool square_per_line) {
    std::vector<Square> squares;
    if (const auto* pair = std::get_if<PairQuery>(&query)) {
      squares = {pair->from, pair->to};
    } else {
      squares = samples::Listed(random_, std::get<CheckersPosition>(query));
    }
    std::string line = Any({"", "", " ", "\t", "Case 7: ", "Query #12:"});
    const std::string between =
        square_per_line && puzzle_.pairs() != nullptr
            ? "\n"
            : Any({" ", "\t", ", ", "; ", " -> ", " - ", "\u00a0"});
    for (size_t i = 0; i < squares.size(); ++i) {
      const auto [x, y] = squares[i];
      const std::string bare =
          Any({absl::StrCat(x, " ", y), absl::StrCat(x, ",", y),
               absl::StrCat(x, ", ", y), SquareName(squares[i]),
               absl::AsciiStrToUpper(SquareName(squares[i]))});
      absl::StrAppend(&line, i > 0 ? between : "",
                      Any({bare, "(" + bare + ")", "[" + bare + "]",
                           "\"" + bare + "\"", "“" + bare + "”"}));
    }
    return line + Any({"", "  ", " # 1 2 3 4"}) +
           Any({"\n", "\r\n", "\r", "\n\n"});
  }

  std::string CleanLines(int count, std::string_view line_end) {
    std::string text;
    for (int i = 0; i < count; ++i)
      absl::StrAppend(&text, QueryLine(puzzle_.judge(), AnyQuery()), line_end);
    return text;
  }

  std::string LooseLines(int count, bool square_per_line) {
    std::string text;
    for (int i = 0; i < count; ++i)
      text += AnySpelling(AnyQuery(), square_per_line);
    return text;
  }

  // Each line has one to four queries, all spelled alike.
  std::string SharedLines(int count) {
    std::string text;
    for (int i = 0; i < count; ++i) {
      const std::string inner = Any({" ", ",", ".0,"});
      const std::string between = Any({" ", ",", ") (", "} {", " - "});
      for (int left = 2 + 2 * samples::Below(random_, 4); left > 0; --left) {
        const Board& board = puzzle_.board();
        const auto [x, y] =
            board.SquareAt(samples::Below(random_, board.size()));
        absl::StrAppend(&text, x, inner, y, left > 1 ? between : "\n");
      }
    }
    return text;
  }

  samples::Random random_{1};
  Puzzle puzzle_ = Open(GetParam());
};

TEST_P(ReadingProperty, EverySpellingGivesTheSameAnswer) {
  for (int round = 0; round < 200; ++round) {
    constexpr int kQueries = 10;
    std::string input =
        Any({"", "\xef\xbb\xbf"}) + Any({"", "Input:\n"}) + Any({"", "10\n"});
    std::string expected;
    for (int i = 0; i < kQueries; ++i) {
      const Query query = AnyQuery();
      input += AnySpelling(query, round % 4 == 0);
      absl::StrAppend(&expected, *puzzle_.Answer(query), "\n");
    }
    const test::Transcript result = test::Answer(puzzle_, input);
    ASSERT_EQ(result.errors, "") << input;
    ASSERT_EQ(result.output, expected) << input;
  }
}

TEST_P(ReadingProperty, FastPathsAgreeWithTheGeneralReaderWhereverReadsSplit) {
  for (int round = 0; round < 90; ++round) {
    std::string input =
        round % 3 == 0 ? LooseLines(150, round % 2 == 0)
                       : CleanLines(400, Any({"\n", "\r\n", "\r", "\n\n"}));
    if (round % 5 == 0) input += SharedLines(100);
    for (int slip = 0; slip < round % 8; ++slip) {
      input.replace(samples::Below(random_, input.size()),
                    samples::Below(random_, 2),
                    Any({"", "8", "0", "i", "`", "/", " ", ",", "\n", "\r", "#",
                         "\xb0", ":", "-", ")", "\"", "#N/A", ",,"}));
    }
    const test::Transcript expected = test::Answer(
        puzzle_, input, {.keep_going = true, .fast_path = std::nullopt});
    for (const Simd simd : SupportedSimd()) {
      for (const size_t chunk :
           {1 + samples::Below(random_, 20),
            1024 + samples::Below(random_, 999), 1 << 20}) {
        const test::Transcript result = test::Answer(
            puzzle_, input,
            {.keep_going = true, .fast_path = simd, .chunk = chunk});
        ASSERT_EQ(result.errors, expected.errors);
        ASSERT_EQ(result.output, expected.output);
      }
    }
  }
}

TEST_P(ReadingProperty, AnOddLineDoesNotEndTheFastPath) {
  for (const char* line_end : {"\n", "\r\n"}) {
    const std::string input =
        CleanLines(5000, line_end) + "# odd\n" + CleanLines(30'000, line_end);
    const test::Transcript result = test::Answer(puzzle_, input);
    EXPECT_GT(result.fast_lines, 34'900);
    EXPECT_TRUE(
        result.output ==
        test::Answer(puzzle_, input, {.fast_path = std::nullopt}).output);
  }
}

TEST(LooseLines, TheUsualSpellingsAreReadInOnePass) {
  const Puzzle puzzle = *Puzzle::Open("knight-cost");
  for (const char* two_queries :
       {"2 5 5 2\r2 5 5 2\r", "2 5 5 2\n\n# note\n2 5 5 2\n",
        "2 5 5 2  2 5 5 2\n", "c6-f3\nC6 - F3\n",
        "Case #1: 2 5 5 2\nInput: c6 f3\n", "2.0,5.0,5.0,2.0\n2,5,5,2\n"}) {
    std::string input;
    std::string expected;
    for (int i = 0; i < 1000; ++i) {
      input += two_queries;
      expected += "42\n42\n";
    }
    const test::Transcript result = test::Answer(puzzle, input);
    const auto lines = std::ranges::count(input, input.back());
    EXPECT_TRUE(result.output == expected) << two_queries;
    EXPECT_GT(result.fast_lines, lines * 95 / 100) << two_queries;
  }
}

INSTANTIATE_TEST_SUITE_P(, ReadingProperty,
                         testing::Values("knight-cost", "knight-moves",
                                         "checkers", "custom"));

}  // namespace
}  // namespace hopbase
