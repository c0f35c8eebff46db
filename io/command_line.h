#pragma once

// What the two command lines share. CLI11 is slow to compile, so each program
// includes this in one file only.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "CLI/CLI.hpp"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "io/output.h"
#include "io/program.h"
#include "io/wording.h"

namespace hopbase {

// Ends the help of `app` with `text`, laid out as it is. Each "$0" becomes the
// program's name.
inline void SetFooter(CLI::App& app, std::string_view text) {
  app.get_formatter()->enable_footer_formatting(false);
  app.footer(
      [text] { return absl::StrReplaceAll(text, {{"$0", ProgramName()}}); });
}

// Accepts a decimal number in a range. CLI11 alone would read 010 as octal and
// wrap -1 around.
template <typename Integer>
CLI::Validator WholeNumber(Integer least, Integer most) {
  return {[least, most](std::string& text) {
            Integer number{};
            if (!absl::SimpleAtoi(text, &number) || number < least ||
                number > most) {
              return absl::StrCat(Quoted(text), " is not a whole number from ",
                                  least, " to ", most);
            }
            text = absl::StrCat(number);
            return std::string();
          },
          ""};
}

// Fills in the options of `app`. Returns false if the arguments asked only for
// the help or the version, which is then printed.
inline absl::StatusOr<bool> ParseArguments(
    CLI::App& app, std::span<const std::string> arguments) {
  std::string text;
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    return true;
  } catch (const CLI::CallForHelp&) {
    text = app.help();
  } catch (const CLI::CallForVersion&) {
    text = absl::StrCat(ProgramName(), " (Hopbase) ", kVersion, "\n");
  } catch (const CLI::ParseError& error) {
    // Some of these already start with the name of the command.
    return UsageError(absl::StripPrefix(error.what(), app.get_name() + ": "));
  }
  absl::Status printed = StandardOutput()(text);
  if (!printed.ok()) return printed;
  return false;
}

}  // namespace hopbase
