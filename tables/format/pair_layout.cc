#include "tables/format/pair_layout.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "board/board.h"
#include "board/pair_puzzle.h"
#include "board/piece.h"
#include "board/square.h"
#include "board/symmetry.h"
#include "io/status_macros.h"
#include "tables/format/bytes.h"

namespace hopbase::format {
namespace {

// The section is this, then the atoms, the directory and the cells.
struct StoredSizes {
  uint32_t width;
  uint32_t height;
  uint32_t cost_rule;
  uint32_t entry_bytes;
  uint32_t rows;
  uint32_t atoms;
};

struct StoredAtom {
  int32_t longer;
  int32_t shorter;
  uint32_t rides;
};

absl::StatusOr<Piece> DecodePiece(std::string_view bytes) {
  std::vector<Atom> atoms;
  for (; !bytes.empty(); bytes.remove_prefix(sizeof(StoredAtom))) {
    const auto atom = Load<StoredAtom>(bytes.data());
    if (atom.rides > 1)
      return absl::DataLossError("an atom has an unknown flag");
    atoms.push_back({atom.longer, atom.shorter, atom.rides == 1});
  }
  return Piece::Create(std::move(atoms));
}

absl::Status CheckDirectory(const PairLayout& layout) {
  const Board& board = layout.puzzle.board;
  const std::span<const Board::Cell> cells = board.cells();
  for (size_t square = 0; square < cells.size(); ++square) {
    const uint32_t place = layout.directory[square];
    const bool sound = cells[square] == Board::kBlocked
                           ? place == PairLayout::kNoRow
                           : place / Symmetry::kCount < layout.rows &&
                                 Symmetry{place % Symmetry::kCount}.Fits(board);
    if (!sound)
      return absl::DataLossError("the directory names an impossible row");
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<PairLayout> PairLayout::Decode(std::string_view rules,
                                              uint64_t data_bytes) {
  if (rules.size() < sizeof(StoredSizes)) {
    return absl::DataLossError("the rules are too short");
  }
  const auto sizes = Load<StoredSizes>(rules.data());
  rules.remove_prefix(sizeof sizes);
  const uint64_t squares = uint64_t{sizes.width} * sizes.height;
  if (squares > Board::kMaxSquares || sizes.rows > squares ||
      sizes.atoms > Piece::kMaxAtoms ||
      sizes.cost_rule > static_cast<uint32_t>(CostRule::kTerrain) ||
      !std::has_single_bit(sizes.entry_bytes) ||
      sizes.entry_bytes > sizeof(Cost)) {
    return absl::DataLossError(
        "the rules give an impossible size or cost rule");
  }
  const size_t atom_bytes = sizes.atoms * sizeof(StoredAtom);
  const size_t directory_bytes = squares * sizeof(uint32_t);
  if (rules.size() != atom_bytes + directory_bytes + squares) {
    return absl::DataLossError(
        "the size of the rules does not fit their board");
  }

  PairLayout layout;
  layout.entry_bytes = sizes.entry_bytes;
  layout.rows = sizes.rows;
  layout.puzzle.cost_rule = static_cast<CostRule>(sizes.cost_rule);
  ASSIGN_OR_RETURN(layout.puzzle.piece,
                   DecodePiece(rules.substr(0, atom_bytes)));
  const std::span cells(reinterpret_cast<const Board::Cell*>(
                            rules.data() + atom_bytes + directory_bytes),
                        squares);
  ASSIGN_OR_RETURN(layout.puzzle.board,
                   Board::Create(sizes.width, sizes.height, cells));
  layout.directory.resize(squares);
  std::memcpy(layout.directory.data(), &rules[atom_bytes], directory_bytes);
  RETURN_IF_ERROR(CheckDirectory(layout));
  if (layout.DataBytes() != data_bytes) {
    return absl::DataLossError("the size of the data does not fit the rules");
  }
  const Board& board = layout.puzzle.board;
  for (uint32_t bits = 0; bits < Symmetry::kCount; ++bits) {
    const auto index = [&](Square square) {
      return board.IndexOf(Symmetry{bits}.Apply(square, board));
    };
    const int origin = index({0, 0});
    layout.walks_[bits] = {origin, index({1, 0}) - origin,
                           index({0, 1}) - origin};
  }
  return layout;
}

std::string PairLayout::Encode() const {
  std::string rules(BytesOf(StoredSizes{
      .width = static_cast<uint32_t>(puzzle.board.width()),
      .height = static_cast<uint32_t>(puzzle.board.height()),
      .cost_rule = static_cast<uint32_t>(puzzle.cost_rule),
      .entry_bytes = entry_bytes,
      .rows = rows,
      .atoms = static_cast<uint32_t>(puzzle.piece.atoms().size())}));
  for (const Atom& atom : puzzle.piece.atoms()) {
    rules +=
        BytesOf(StoredAtom{atom.longer, atom.shorter, atom.rides ? 1U : 0U});
  }
  rules += BytesOf(std::span(directory));
  rules += BytesOf(puzzle.board.cells());
  return rules;
}

}  // namespace hopbase::format
