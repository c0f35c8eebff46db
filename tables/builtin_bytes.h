#pragma once

#include <string_view>

// The generator's three files, as tools/embed.sh compiles them in.
namespace hopbase::builtin_bytes {

std::string_view knight_cost();
std::string_view knight_moves();
std::string_view checkers();

}  // namespace hopbase::builtin_bytes
