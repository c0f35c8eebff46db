// The generator's command line.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "CLI/CLI.hpp"
#include "io/command_line.h"
#include "io/parallel.h"
#include "io/program.h"
#include "io/status_macros.h"
#include "precompute/commands.h"

namespace hopbase {
namespace {

constexpr std::string_view kFooter =
    R"(With no command, writes knight-cost.hop, knight-moves.hop and checkers.hop.

Examples:
  $0 --out tables
  $0 custom --piece camel --board 20x12 --out camel.hop
  $0 verify camel.hop

Exit status: 0 done, 1 a table disagrees with live search, 2 bad usage or a
bad map, 3 a missing or damaged file, or a failed read or write.)";

constexpr std::string_view kCustomFooter =
    R"(A piece is a name (knight, king, queen, rook, bishop, wazir, ferz, camel, zebra,
giraffe, nightrider), a leaper such as 4,1, or Betza atoms such as WF or NN.
A map is the board as text, top row first: . is open, # is blocked, and a digit
is the price of landing there.

Examples:
  $0 custom --piece camel --board 20x12 --out camel.hop
  $0 custom --piece NN --map swamp.txt --out swamp.hop
  $0 custom --board 64x64 --cost product --out big.hop)";

constexpr std::string_view kVerifyFooter = R"(Example:
  $0 verify knight-cost.hop checkers.hop)";

Outcome Run(std::span<const std::string> arguments) {
  CLI::App app("Solves path puzzles completely, and writes their tables.",
               std::string(ProgramName()));
  app.set_version_flag("--version", "", "Print the version and exit");
  app.require_subcommand(0, 1);
  SetFooter(app, kFooter);
  std::string folder;
  CLI::Option* out =
      app.add_option("--out", folder,
                     "Where to write (default: the current folder)")
          ->type_name("DIR");

  CustomOptions options;
  CLI::App* custom =
      app.add_subcommand("custom", "Solve your own piece and board");
  SetFooter(*custom, kCustomFooter);
  custom->add_option("--piece", options.piece, "The piece (default: knight)")
      ->type_name("PIECE");
  custom
      ->add_option("--board", options.board,
                   "Up to 16,384 squares (default: 8x8)")
      ->type_name("WxH");
  custom->add_option("--map", options.map, "The board as text")
      ->type_name("FILE");
  custom
      ->add_option("--cost", options.cost,
                   "moves, product or terrain (default: terrain if the map has "
                   "digits, else moves)")
      ->type_name("RULE");
  custom->add_option("--out", options.out, "The table to write")
      ->type_name("FILE")
      ->required();

  std::vector<std::string> files;
  CLI::App* verify = app.add_subcommand(
      "verify", "Compare every entry of tables with live search");
  SetFooter(*verify, kVerifyFooter);
  verify->add_option("FILE", files, "Table files")->type_name("")->required();
  verify->excludes(out);

  int threads = AvailableCores();
  for (CLI::App* command : {&app, custom, verify}) {
    command
        ->add_option("--threads", threads,
                     "Threads to use (default: all cores)")
        ->type_name("N")
        ->transform(WholeNumber(1, 1024));
  }

  ASSIGN_OR_RETURN(const bool has_work, ParseArguments(app, arguments));
  if (!has_work) return ExitStatus::kDone;
  if (custom->parsed()) return GenerateCustom(options, threads);
  if (verify->parsed()) return VerifyFiles(files, threads);
  return GenerateBuiltins(folder, threads);
}

}  // namespace
}  // namespace hopbase

int main(int argc, char** argv) {
  return hopbase::RunProgram(argc, argv, hopbase::Run);
}
