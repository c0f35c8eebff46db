// The other commands of lookup, as whole runs.

#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "benchmarks/process.h"
#include "benchmarks/suite.h"

namespace hopbase::bench {
namespace {

// Returns the trial's name.
std::string AddLookup(Suite& suite, const std::string& arguments,
                      int repetitions) {
  Command command = absl::StrSplit(arguments, ' ');
  command.insert(command.begin(), kLookup);
  std::string name = "command/" + arguments;
  suite.Add({name, [=] { Run(command); }, 1, repetitions});
  return name;
}

// A solution from the tests, with `right` replaced by `wrong` if those are
// given. The time includes compiling it.
void AddCheck(Suite& suite, const std::string& puzzle, const std::string& file,
              double seconds, const std::string& fault = "",
              const std::string& right = "", const std::string& wrong = "") {
  const LazyFile source =
      MakeOnDemand(fault + file, [=](const std::string& path) {
        std::stringstream text;
        text << std::ifstream("tests/programs/solutions/" + file).rdbuf();
        std::ofstream(path)
            << absl::StrReplaceAll(text.str(), {{right, wrong}});
      });
  const std::string name = absl::StrCat("check/", file, "/", fault);
  suite.Add({name,
             [=] {
               Run({kLookup, "check", puzzle, source()}, "/dev/null",
                   fault.empty() ? 0 : 1);
             },
             1, 1});
  suite.AtMostSeconds(absl::StrCat("`check` of `", file, "`, ",
                                   fault.empty() ? "right" : fault),
                      name, seconds);
}

void AddHeader(Suite& suite, const std::string& puzzle) {
  const LazyFile header =
      MakeOnDemand(puzzle + ".h", [=](const std::string& path) {
        Run({kLookup, "export", puzzle, "--as", "cpp", "--out", path});
      });
  suite.Add({"header/" + puzzle,
             [=, compiler = Which("g++")] {
               Run({compiler, "-std=c++17", "-O2", "-xc++", "-c", header(),
                    "-o", ScratchPath("header.o")});
             },
             1, 3});
  suite.AtMostSeconds(
      absl::StrCat("Compiling the exported ", puzzle, " header"),
      "header/" + puzzle, 2);
}

}  // namespace

void AddCommands(Suite& suite) {
  for (const std::string arguments :
       {"explain knight-cost 0 0 7 7", "explain checkers 1,0 2,1 4,3 5,6",
        "map knight-cost 7 7", "map checkers 1,0 2,1 4,3 5,6"}) {
    suite.AtMostTimes(absl::StrCat("`", arguments, "`, against `true`"),
                      AddLookup(suite, arguments, 9), 3, "true");
  }
  for (const std::string arguments :
       {"stats knight-cost", "stats checkers", "find knight-moves --answer 6",
        "find checkers --answer 7 --pieces 50",
        "find checkers --answer 7 --fewest-pieces --unique-path"}) {
    suite.AtMostSeconds(absl::StrCat("`", arguments, "`"),
                        AddLookup(suite, arguments, 3), 1);
  }
  AddCheck(suite, "knight-cost", "knight_cost.cc", 5);
  AddCheck(suite, "knight-cost", "knight_cost.cc", 5, "no free moves",
           "if (total >=", "if (price == 0 || total >=");
  AddCheck(suite, "knight-cost", "knight_cost.cc", 5, "a hang",
           "return best[to];",
           "for (volatile int at = to; at == 63;) {} return best[to];");
  AddCheck(suite, "knight-cost", "knight_cost.java", 15);
  AddCheck(suite, "knight-moves", "knight_moves.py", 15);
  AddCheck(suite, "checkers", "checkers.cc", 5);
  AddCheck(suite, "checkers", "checkers.cc", 5, "chains miscounted",
           "(inChain ? 0 : 1)", "1");
  AddCheck(suite, "checkers", "checkers.java", 15);
  AddCheck(suite, "checkers", "checkers.java", 15, "chains miscounted",
           "(inChain ? 0 : 1)", "1");
  AddCheck(suite, "checkers", "checkers.py", 15);
  AddCheck(suite, "checkers", "checkers.py", 15, "chains miscounted",
           "(not in_chain)", "1");
  AddHeader(suite, "checkers");
}

}  // namespace hopbase::bench
