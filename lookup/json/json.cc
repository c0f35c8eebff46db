#include "lookup/json/json.h"

#include <span>
#include <string>
#include <utility>
#include <variant>

#include "absl/strings/str_cat.h"
#include "board/bitboard.h"
#include "board/board.h"
#include "board/checkers.h"
#include "board/move.h"
#include "board/pair_puzzle.h"
#include "board/square.h"
#include "io/wording.h"
#include "lookup/checking/checker.h"
#include "lookup/checking/referee.h"
#include "lookup/counting/stats.h"
#include "lookup/drawing/picture.h"
#include "lookup/explaining/explanation.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"
#include "nlohmann/json.hpp"

namespace hopbase {
namespace {

using Json = nlohmann::ordered_json;

// A solution's output need not be UTF-8; such bytes become U+FFFD.
std::string Line(const Json& object) {
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json ToJson(Square square) { return Json::array({square.x, square.y}); }

Json ToJson(std::span<const Square> squares) {
  Json list = Json::array();
  for (const Square square : squares) list.push_back(ToJson(square));
  return list;
}

Json ToJson(const Move& move) {
  return {{"squares", ToJson(move.squares)}, {"cost", move.cost}};
}

Json ToJson(const Puzzle& puzzle, const Query& query, Cost answer) {
  Json object = {{"answer", answer},
                 {"query", QueryLine(puzzle.judge(), query)}};
  if (const auto* pair = std::get_if<PairQuery>(&query)) {
    object["from"] = ToJson(pair->from);
    object["to"] = ToJson(pair->to);
    return object;
  }
  const auto [red, black] = std::get<CheckersPosition>(query);
  object["start"] = ToJson(red.square());
  Json& pieces = object["pieces"] = Json::array();
  for (const ChessSquare piece : SquaresOf(black))
    pieces.push_back(ToJson(piece.square()));
  return object;
}

}  // namespace

std::string ExplanationJson(const Puzzle& puzzle,
                            const Explanation& explanation) {
  Json object = ToJson(puzzle, explanation.query, explanation.path.cost);
  Json& moves = object["moves"] = Json::array();
  for (const Move& move : explanation.path.moves) moves.push_back(ToJson(move));
  Json& first_moves = object["first_moves"] = Json::array();
  for (const auto& [move, total] : explanation.first_moves) {
    first_moves.push_back(ToJson(move));
    first_moves.back()["total"] = total;
  }
  if (explanation.path.cost == kUnreachable)
    object["reachable"] = ToJson(explanation.reachable);
  return Line(object);
}

std::string BadQueryJson() {
  return Line({{"answer", nullptr}, {"moves", Json::array()}});
}

std::string MapJson(const Picture& map) {
  Json rows = Json::array();
  for (int y = 0; y < map.board.height(); ++y) {
    Json row = Json::array();
    for (int x = 0; x < map.board.width(); ++x) {
      const Picture::Cell& cell = map.At({x, y});
      row.push_back(cell.answer ? Json(*cell.answer) : Json());
    }
    rows.push_back(std::move(row));
  }
  return Line({{"start", ToJson(map.start)}, {"rows", std::move(rows)}});
}

std::string StatsJson(const Puzzle& puzzle, const Stats& stats) {
  // Appending skips the search for each key, which is linear in an ordered
  // object.
  Json::object_t histogram;
  for (const auto& [answer, count] : stats.histogram)
    histogram.emplace_back(absl::StrCat(answer), Decimal(count));
  return Line(
      {{"histogram", std::move(histogram)},
       {"total", Decimal(stats.Total())},
       {"mean", stats.hardest ? Json(stats.Mean()) : Json()},
       {"hardest", stats.hardest ? ToJson(puzzle, *stats.hardest,
                                          stats.histogram.rbegin()->first)
                                 : Json()}});
}

std::string PositionJson(const Puzzle& puzzle, const Query& query,
                         Cost answer) {
  return Line(ToJson(puzzle, query, answer));
}

std::string CheckJson(const CheckReport& report) {
  const Attempt& result = report.result;
  return Line({{"verdict", VerdictName(result.verdict)},
               {"input", result.input},
               {"expected", result.expected},
               {"actual", result.actual},
               {"cause", result.cause},
               {"stderr", result.errors},
               {"cases", report.cases_run},
               {"failed", report.cases_failed},
               {"confirmed", report.is_confirmed},
               {"coverage", report.coverage},
               {"proof", result.ok() && report.covers_every_query}});
}

std::string RulesJson(const PairPuzzle& puzzle) {
  Json atoms = Json::array();
  for (const Atom& atom : puzzle.piece.atoms()) {
    atoms.push_back(
        {{"leap", {atom.longer, atom.shorter}}, {"rides", atom.rides}});
  }
  const Board& board = puzzle.board;
  Json cells = Json::array();
  for (int index = 0; index < board.size(); ++index) {
    const Square square = board.SquareAt(index);
    cells[square.y].push_back(board.IsOpen(square) ? Json(board.CellAt(square))
                                                   : Json());
  }
  return Json({{"piece", puzzle.piece.Name()},
               {"atoms", std::move(atoms)},
               {"width", board.width()},
               {"height", board.height()},
               {"cost", CostRuleName(puzzle.cost_rule)},
               {"cells", std::move(cells)}})
      .dump();
}

}  // namespace hopbase
