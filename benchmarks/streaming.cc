// Whole runs of lookup, beside `true`, `wc -l` and scanf.

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "benchmarks/process.h"
#include "benchmarks/suite.h"
#include "board/square.h"
#include "tests/support/samples.h"

namespace hopbase::bench {
namespace {

constexpr int kKnightLines = 20'000'000;
constexpr int kCheckersLines = 2'000'000;
constexpr int kLargeTableLines = 10'000'000;

using LineMaker = std::function<std::string()>;

// Lines of four numbers below `side`, each followed by its part of `after`.
LineMaker Numbers(int side, const std::vector<std::string>& after) {
  return [=, random = samples::Random(1)]() mutable {
    std::string line;
    for (const std::string& text : after)
      absl::StrAppend(&line, samples::Below(random, side), text);
    return line;
  };
}

LineMaker Names() {
  return [random = samples::Random(2)]() mutable {
    const auto any = [&] {
      return SquareName({samples::Below(random, 8), samples::Below(random, 8)});
    };
    return absl::StrCat(any(), " ", any(), "\n");
  };
}

LineMaker Positions() {
  return [random = samples::Random(3)]() mutable {
    std::string line;
    for (const Square square :
         samples::Listed(random, samples::Positions(random, 1).front()))
      absl::StrAppend(&line, line.empty() ? "" : " ", Coordinates(square));
    return line + "\n";
  };
}

// `clean` lines, except for one in a thousand.
LineMaker WithOddLines(LineMaker clean) {
  return [clean = std::move(clean), line = 0]() mutable {
    return ++line % 1000 == 0 ? "(2, 5) -> (5, 2)  # odd\n" : clean();
  };
}

void AddOneQuery(Suite& suite) {
  suite.Add({"true", [program = Which("true")] { Run({program}); }});
  for (const Command& query :
       {Command{"knight-cost", "2", "5", "5", "2"},
        Command{"knight-moves", "a1", "h8"},
        Command{"checkers", "1,0", "2,1", "0,3", "4,3", "5,6", "4,2"}}) {
    Command command = query;
    command.insert(command.begin(), kLookup);
    const std::string name = "one/" + query.front();
    suite.Add({name, [command] { Run(command); }});
    suite.AtMostTimes(
        absl::StrCat("One ", query.front(), " query, against `true`"), name, 2,
        "true");
  }
}

// Returns the file.
LazyFile AddBesideWc(Suite& suite, const std::string& name,
                     const std::string& work, const std::string& puzzle,
                     int lines, LineMaker maker, double bound) {
  LazyFile file = LinesOnDemand(name, lines, std::move(maker));
  suite.Add({"stream/" + name,
             [=] { Run({kLookup, puzzle, "--input", file()}); }, 1.0 * lines});
  suite.Add({"stream/wc/" + name,
             [=, wc = Which("wc")] { Run({wc, "-l", file()}); }, 1.0 * lines});
  suite.AtMostTimes(work + ", against `wc -l`", "stream/" + name, bound,
                    "stream/wc/" + name);
  return file;
}

void AddLongInputs(Suite& suite) {
  const LineMaker plain = Numbers(8, {" ", " ", " ", "\n"});
  AddBesideWc(suite, "cost", "20 million knight-cost lines", "knight-cost",
              kKnightLines, plain, 2);

  // The slow peers read the first million of the same lines.
  constexpr int kFewer = 1'000'000;
  const LazyFile fewer = LinesOnDemand("fewer", kFewer, plain);
  suite.Add({"stream/scanf-bfs", [=] { Run({kPeers, "scanf-bfs"}, fewer()); },
             kFewer, 3});
  suite.TimesAsFast("The same, against `scanf` and a BFS per query",
                    "stream/cost", 750, "stream/scanf-bfs");

  AddBesideWc(suite, "crlf", "The same with CRLF", "knight-cost", kKnightLines,
              Numbers(8, {" ", " ", " ", "\r\n"}), 2.5);
  AddBesideWc(suite, "odd", "The same with an odd line in each 1,000",
              "knight-cost", kKnightLines, WithOddLines(plain), kNoBound);
  AddBesideWc(suite, "moves", "20 million knight-moves lines", "knight-moves",
              kKnightLines, Names(), 2);
  const LazyFile checkers =
      AddBesideWc(suite, "checkers", "2 million checkers lines", "checkers",
                  kCheckersLines, Positions(), 3);
  suite.AtMostSize(
      "Peak memory on those lines", "stream/checkers", 32, "MiB",
      [=] { return PeakMebibytes({kLookup, "checkers"}, checkers()); });
}

void AddLargeTable(Suite& suite, const std::string& cost) {
  const LazyFile table =
      MakeOnDemand(cost + ".hop", [=](const std::string& path) {
        Run({kGenerator, "custom", "--board", "128x128", "--cost", cost,
             "--out", path});
      });
  static const LazyFile kQueries = LinesOnDemand(
      "large", kLargeTableLines, Numbers(128, {" ", " ", " ", "\n"}));
  const std::string name = "large/" + cost;
  suite.Add({name + "/one",
             [=] { Run({kLookup, table(), "3", "100", "127", "64"}); }});
  suite.AtMostTimes(
      absl::StrCat("One query on 128x128 `", cost, "`, against `true`"),
      name + "/one", 3, "true");
  suite.Add({name + "/many", [=] { Run({kLookup, table()}, kQueries()); },
             kLargeTableLines, 7});
  if (cost == "moves") {
    suite.Add({"large/scanf", [=] { Run({kPeers, "scanf"}, kQueries()); },
               kLargeTableLines, 7});
  }
  suite.TimesAsFast("Ten million queries on it, against `scanf` reading alone",
                    name + "/many", 3, "large/scanf");
}

}  // namespace

void AddStreaming(Suite& suite) {
  AddOneQuery(suite);
  AddLongInputs(suite);
  AddLargeTable(suite, "moves");
  AddLargeTable(suite, "product");
}

}  // namespace hopbase::bench
