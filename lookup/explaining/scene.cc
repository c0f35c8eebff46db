#include "lookup/explaining/scene.h"

#include <variant>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "board/bitboard.h"
#include "board/checkers.h"
#include "board/pair_puzzle.h"
#include "board/piece.h"
#include "board/square.h"
#include "io/status_macros.h"
#include "lookup/drawing/picture.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"

namespace hopbase {

Picture Scene(const Puzzle& puzzle, const Query& query) {
  Picture picture;
  picture.board = puzzle.board();
  picture.cells.resize(picture.board.size());
  picture.has_named_axes = puzzle.judge() == Judge::kNakanj;
  if (const auto* position = std::get_if<CheckersPosition>(&query)) {
    picture.mover = Picture::Mover::kChecker;
    picture.start = position->red.square();
    for (const ChessSquare piece : SquaresOf(position->black))
      picture.At(piece.square()).has_black_piece = true;
  } else {
    const PairPuzzle& rules = puzzle.pairs()->puzzle();
    if (rules.piece == Piece()) picture.mover = Picture::Mover::kKnight;
    picture.start = std::get<PairQuery>(query).from;
    picture.shows_prices = rules.cost_rule == CostRule::kTerrain;
  }
  return picture;
}

absl::StatusOr<Picture> AnswerMap(const Puzzle& puzzle, const Query& query) {
  Picture picture = Scene(puzzle, query);
  const auto* position = std::get_if<CheckersPosition>(&query);
  for (const Square square : picture.board.OpenSquares()) {
    Picture::Cell& cell = picture.At(square);
    if (cell.has_black_piece) continue;
    const Query moved =
        position != nullptr
            ? Query(CheckersPosition{*ChessSquare::At(square), position->black})
            : Query(PairQuery{picture.start, square});
    ASSIGN_OR_RETURN(cell.answer, puzzle.Answer(moved));
  }
  if (position != nullptr) {
    picture.caption = "Moves to row 7, with red on each square";
  } else {
    const bool counts_moves =
        puzzle.pairs()->puzzle().cost_rule == CostRule::kMoves;
    picture.caption = absl::StrCat(
        counts_moves ? "Moves" : "Cost", " from ", puzzle.NameOf(picture.start),
        picture.board.IsOpen(picture.start) ? "" : ", which is blocked,",
        " to each square");
  }
  return picture;
}

}  // namespace hopbase
