#include "tables/topcoder.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/bitboard.h"
#include "tables/builtin.h"

namespace {

using hopbase::ChessSquare;

std::optional<ChessSquare> ParseSquare(std::string_view text) {
  if (text.size() != 3 || text[1] != ',') return std::nullopt;
  return ChessSquare::At({text[0] - '0', text[2] - '0'});
}

}  // namespace

// NOLINTBEGIN: TopCoder fixes the names and the types.
int Checkers::compute(std::string startPos, std::vector<std::string> pieces) {
  // NOLINTEND
  const std::optional<ChessSquare> red = ParseSquare(startPos);
  if (!red) return kInvalidInput;
  hopbase::Bitboard used = red->bit();
  for (const std::string& text : pieces) {
    const std::optional<ChessSquare> piece = ParseSquare(text);
    if (!piece || (used & piece->bit()) != 0) return kInvalidInput;
    used |= piece->bit();
  }
  return hopbase::CheckersMoves({*red, used & ~red->bit()});
}
