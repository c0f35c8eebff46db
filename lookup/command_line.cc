#include "lookup/command_line.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "CLI/CLI.hpp"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "io/command_line.h"
#include "io/program.h"
#include "io/status_macros.h"
#include "io/wording.h"
#include "lookup/help.h"
#include "lookup/request.h"

namespace hopbase {
namespace {

void AddQueryOptions(CLI::App& app, Request& request) {
  QuerySource& source = request.queries;
  CLI::Option* query =
      app.add_option("QUERY", source.words, "A query, in any spelling")
          ->type_name("");
  app.add_option("--input", source.file, "Read the queries from a file")
      ->type_name("FILE")
      ->excludes(query);
  app.add_flag("--keep-going", source.options.keep_going,
               "Print ? for a bad query, and go on");
  app.add_flag("--strict", source.options.strict,
               "Accept only the judge's exact format and limits");
}

void AddNoOptions(CLI::App& /*app*/, Request& /*request*/) {}

struct CommandSpec {
  std::string_view name;
  Command command;
  std::string_view summary;
  std::string_view footer;
  void (*add_options)(CLI::App&, Request&);
};

constexpr CommandSpec kAnswer = {
    "", Command::kAnswer,
    "Answers path puzzles at once, from precomputed tables.", help::kAnswer,
    AddQueryOptions};

constexpr auto kCommands = std::to_array<CommandSpec>({
    {"info", Command::kInfo, "A table's rules, size, format version and digest",
     help::kInfo, AddNoOptions},
});

// CLI11 takes "->" for an option, "++" for a mark, and "[2,5]" for a list of
// its own. A prefix that no argument can contain hides them from it.
constexpr char kShield = '\0';

std::vector<std::string> Shielded(std::span<const std::string> arguments) {
  std::vector<std::string> shielded;
  for (const std::string& word : arguments) {
    const bool after_option = !shielded.empty() && shielded.back() == "--input";
    const bool is_query_text =
        word.starts_with('[') || word.starts_with('{') || word == "++" ||
        (word.starts_with('-') &&
         word.find_first_of(">\n") != std::string::npos &&
         word.find('=') == std::string::npos);
    shielded.push_back(is_query_text && !after_option ? kShield + word : word);
  }
  return shielded;
}

void Unshield(std::string& word) {
  if (word.starts_with(kShield)) word.erase(0, 1);
}

// A word that is neither a puzzle nor a command may be a slip for either.
absl::Status CheckForMistypedCommand(const Request& request) {
  std::vector<std::string_view> names = {"checkers"};
  for (const CommandSpec& spec : kCommands) names.push_back(spec.name);
  const std::optional<std::string_view> closest =
      ClosestChoice(request.puzzle, names);
  if (!closest || *closest == "checkers" ||
      request.puzzle.find_first_of("./") != std::string::npos) {
    return absl::OkStatus();
  }
  if (*closest == request.puzzle) {
    return UsageError(absl::StrCat("the command '", *closest,
                                   "' must come before its options"));
  }
  return UsageError(absl::StrCat("unknown command ", Quoted(request.puzzle),
                                 "; did you mean '", *closest, "'?"));
}

}  // namespace

absl::StatusOr<std::optional<Request>> ParseCommandLine(
    std::span<const std::string> arguments) {
  if (arguments.empty())
    return UsageError(
        "name a puzzle: knight-cost, knight-moves, checkers or a .hop file");
  // Only the chosen command's options are set up: building all of them would
  // take longer than answering a query.
  const auto* found =
      std::ranges::find(kCommands, arguments.front(), &CommandSpec::name);
  const bool is_named = found != kCommands.end();
  const CommandSpec& spec = is_named ? *found : kAnswer;

  Request request;
  request.command = spec.command;
  CLI::App app(std::string(spec.summary),
               absl::StrCat(ProgramName(), is_named ? " " : "", spec.name));
  app.set_version_flag("--version", "", "Print the version and exit");
  app.add_option("PUZZLE", request.puzzle, "A puzzle's name or a table file")
      ->type_name("")
      ->required();
  spec.add_options(app, request);
  std::string footer;
  if (!is_named) {
    footer = "COMMANDS (each has its own --help):\n";
    for (const CommandSpec& each : kCommands) {
      absl::StrAppend(&footer, "  ", each.name,
                      std::string(10 - each.name.size(), ' '), each.summary,
                      "\n");
    }
    footer += "\n";
  }
  footer += spec.footer;
  SetFooter(app, footer);

  ASSIGN_OR_RETURN(const bool has_work, ParseArguments(app, Shielded(arguments.subspan(is_named ? 1 : 0))));
  if (!has_work) return std::nullopt;
  Unshield(request.puzzle);
  std::ranges::for_each(request.queries.words, Unshield);
  if (!is_named) {
    RETURN_IF_ERROR(CheckForMistypedCommand(request));
  }
  return request;
}

}  // namespace hopbase
