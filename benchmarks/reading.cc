// The general reader on each kind of input, beside scanf on the bare numbers of
// the same queries.

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/substitute.h"
#include "benchmarks/process.h"
#include "benchmarks/suite.h"
#include "board/bitboard.h"
#include "board/square.h"
#include "tests/support/samples.h"

namespace hopbase::bench {
namespace {

// The start, then the end or the pieces.
using Squares = std::span<const Square>;

// The text of a query, which is given its number from 1.
using Speller = std::function<std::string(Squares, int)>;

struct Spelling {
  std::string name;
  std::string work;
  Speller spell;
};

// `format` has $0 and $1 for x and y, or $2 for the square's name.
std::string Join(Squares squares, std::string_view format,
                 std::string_view between) {
  return absl::StrJoin(
      squares, std::string(between), [&](std::string* text, Square square) {
        absl::SubstituteAndAppend(text, std::string(format), square.x, square.y,
                                  SquareName(square));
      });
}

Speller Lines(std::string_view format, std::string_view between,
              std::string_view end = "\n") {
  return [=](Squares squares, int /*number*/) {
    return Join(squares, format, between) + std::string(end);
  };
}

Speller PerLine(int queries, std::string_view format) {
  return [=](Squares squares, int number) {
    return Join(squares, format, " ") + (number % queries == 0 ? "\n" : " ");
  };
}

// `format` has $0 for the start and $1 for the pieces.
Speller Call(std::string_view format) {
  return [=](Squares squares, int /*number*/) {
    constexpr std::string_view kQuoted = R"("$0,$1")";
    return absl::Substitute(std::string(format),
                            Join(squares.first(1), kQuoted, ""),
                            Join(squares.subspan(1), kQuoted, ", "));
  };
}

std::string Labelled(Squares squares, int number) {
  return absl::StrCat("Case ", number, ": ", Join(squares, "$0 $1", " "), "\n");
}

std::string Utf16(Squares squares, int number) {
  std::string bytes = number == 1 ? "\xff\xfe" : "";
  for (const char byte : Join(squares, "$0 $1", " ") + "\r\n")
    bytes += {byte, '\0'};
  return bytes;
}

std::string Diagram(Squares squares, int /*number*/) {
  std::string text;
  for (int y = ChessSquare::kSide - 1; y >= 0; --y) {
    std::string row = absl::StrCat(y, " . . . . . . . .\n");
    for (const Square square : squares) {
      if (square.y == y)
        row[2 + 2 * square.x] = square == squares.front() ? 'R' : 'B';
    }
    text += row;
  }
  return text + "  0 1 2 3 4 5 6 7\n\n";
}

std::vector<Square> AnyPair(samples::Random& random) {
  const auto any = [&] { return samples::Below(random, ChessSquare::kSide); };
  return {{any(), any()}, {any(), any()}};
}

std::vector<Square> AnyPosition(samples::Random& random) {
  return samples::Listed(random, samples::Positions(random, 1).front());
}

void AddSpellings(Suite& suite, const std::string& puzzle, int queries,
                  std::vector<Square> (*any_query)(samples::Random&),
                  const std::vector<Spelling>& spellings) {
  const auto add = [&](const std::string& name, const Command& command,
                       const Speller& spell) {
    const LazyFile file =
        LinesOnDemand(absl::StrCat(puzzle, "-", name), queries,
                      [=, random = samples::Random(4), number = 0]() mutable {
                        return spell(any_query(random), ++number);
                      });
    std::string trial = absl::StrCat("reading/", puzzle, "/", name);
    suite.Add({trial, [=] { Run(command, file()); }, 1.0 * queries});
    return trial;
  };
  const std::string peer = add("scanf", {kPeers, "scanf"}, Lines("$0 $1", " "));
  for (const auto& [name, work, spell] : spellings)
    suite.TimesAsFast(work, add(name, {kLookup, puzzle}, spell), 3, peer);
}

}  // namespace

void AddReading(Suite& suite) {
  constexpr int kPairs = 1'000'000;
  constexpr int kPositions = 80'000;
  AddSpellings(
      suite, "knight-cost", kPairs, AnyPair,
      {{"uneven", "Unevenly spaced lines", Lines("$0 $1", " \t", " \n")},
       {"arrows", "`(2, 5) -> (5, 2) # note`",
        Lines("($0, $1)", " -> ", " # note\n")},
       {"dashes", "`c6-f3`", Lines("$2", "-")},
       {"labels", "`Case 12: 2 5 5 2`", Labelled},
       {"cells", R"(`"2","5","5","2"`)", Lines(R"("$0","$1")", ",", "\r\n")},
       {"decimals", "`2.0,5.0,5.0,2.0`", Lines("$0.0,$1.0", ",")},
       {"returns", "CR line ends", Lines("$0 $1", " ", "\r")},
       {"blanks", "A blank line after each", Lines("$0 $1", " ", "\n\n")},
       {"utf16", "UTF-16", Utf16},
       {"squares", "One square per line", Lines("$0 $1", "\n")},
       {"two", "Two queries per line", PerLine(2, "$0 $1")},
       {"endless", "All on one line", PerLine(kPairs, "$0 $1")}});
  AddSpellings(suite, "checkers", kPositions, AnyPosition,
               {{"numbers", "Checkers as bare numbers", Lines("$0 $1", " ")},
                {"names", "Checkers as names", Lines("$2", " ")},
                {"calls", "Checkers as call arguments", Call("$0, {$1}\n")},
                {"fields", "Checkers as named fields",
                 Call("startPos = $0\npieces = {$1}\n")},
                {"diagrams", "Checkers as labelled diagrams", Diagram}});
}

}  // namespace hopbase::bench
