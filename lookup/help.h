#pragma once

// The text below each command's list of options. "$0" is the program's name.

#include <string_view>

namespace hopbase::help {

inline constexpr std::string_view kAnswer =
    R"(PUZZLE is knight-cost (or cchess), knight-moves (or nakanj), checkers, or a
table file: any word that holds a / or ends in .hop. With no QUERY, queries come
from --input or standard input. Each gets one number; -1 means unreachable.

Examples:
  $0 knight-cost 2 5 5 2
  $0 knight-moves a1 h8
  $0 checkers 1,0 2,1 0,3 4,3 5,6 4,2
  $0 camel.hop --input queries.txt
  $0 info checkers

Exit status: 0 done, 1 a check said no, 2 bad usage or a bad query, 3 a missing
or damaged file, or a failed read or write.)";

inline constexpr std::string_view kInfo = R"(Examples:
  $0 info checkers
  $0 info camel.hop)";

inline constexpr std::string_view kExplain = R"(Examples:
  $0 explain knight-cost 1 2 3 4
  $0 explain checkers 1,0 2,1 0,3 4,3 5,6 4,2 --svg path.svg
  $0 explain knight-moves --json --input queries.txt)";

inline constexpr std::string_view kMap =
    R"(For a pair table, QUERY is one square, and the map holds the cost from there.
For checkers it is a position, and the map moves red to each free square.

Examples:
  $0 map knight-moves a1
  $0 map checkers 1,0 2,1 4,3 5,6 --svg map.svg)";

inline constexpr std::string_view kStats =
    R"(A pair table counts ordered pairs of open squares. Checkers counts every board
that the judge allows: a start, and 0 to 50 pieces.

Examples:
  $0 stats knight-moves
  $0 stats checkers --start 4,0 --pieces 3 --json)";

inline constexpr std::string_view kFind =
    R"(Positions are drawn uniformly from all that match. Checkers positions have
pieces only where red could meet them, unless --pieces is given. If nothing
matches, the exit status is 1.

Examples:
  $0 find knight-cost --answer 42
  $0 find checkers --answer 2 --start 0,0 --fewest-pieces --unique-path)";

inline constexpr std::string_view kCheck =
    R"(The solution reads the judge's input and prints its answers. For checkers, source
that defines TopCoder's Checkers.compute is called through it. The solution runs
with your own rights: check only code that you trust.

Examples:
  $0 check knight-cost mine.cpp
  $0 check checkers Checkers.java
  $0 check knight-moves -- ./a.out

Exit status: 0 all passed, 1 a case failed, 2 it did not compile.)";

inline constexpr std::string_view kTests = R"(Examples:
  $0 tests knight-cost --out test
  $0 tests checkers --layout kattis --out problem)";

inline constexpr std::string_view kExport =
    R"(cpp is one C++17 header. The other formats are for pair tables.

Examples:
  $0 export knight-cost --as cpp --out knight_cost.h
  $0 export camel.hop --as cpp --name CamelMoves
  $0 export knight-moves --as npy --out moves.npy)";

}  // namespace hopbase::help
