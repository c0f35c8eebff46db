#include <optional>
#include <span>
#include <string>

#include "io/program.h"
#include "io/status_macros.h"
#include "lookup/command_line.h"
#include "lookup/commands/execute.h"
#include "lookup/commands/request.h"

namespace hopbase {
namespace {

Outcome Run(std::span<const std::string> arguments) {
  ASSIGN_OR_RETURN(const std::optional<Request> request,
                   ParseCommandLine(arguments));
  return request ? Execute(*request) : ExitStatus::kDone;
}

}  // namespace
}  // namespace hopbase

int main(int argc, char** argv) {
  return hopbase::RunProgram(argc, argv, hopbase::Run);
}
