#include "board/square.h"

#include <string>

#include "absl/strings/str_cat.h"

namespace hopbase {

std::string Coordinates(Square square) {
  return absl::StrCat(square.x, ",", square.y);
}

std::string SquareName(Square square) {
  return static_cast<char>('a' + square.x) + absl::StrCat(square.y + 1);
}

}  // namespace hopbase
