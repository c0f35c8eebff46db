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

}  // namespace hopbase::help
