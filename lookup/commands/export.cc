#include "lookup/exporting/export.h"

#include <unistd.h>

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "io/atomic_file.h"
#include "io/output.h"
#include "io/program.h"
#include "io/status_macros.h"
#include "lookup/commands/commands.h"
#include "lookup/commands/request.h"
#include "lookup/puzzle/puzzle.h"

namespace hopbase {
namespace {

using Exporter = std::function<absl::Status(Output&)>;

absl::StatusOr<Exporter> ChooseExporter(const Request& request,
                                        const Puzzle& puzzle) {
  if (request.format == "cpp") {
    ASSIGN_OR_RETURN(const std::string name,
                     FunctionName(puzzle, request.function_name));
    return Exporter([&puzzle, name](Output& output) {
      return ExportCpp(puzzle, name, output);
    });
  }
  if (request.function_name)
    return UsageError("--name names a function, so it goes with --as cpp");
  if (puzzle.pairs() == nullptr) {
    return UsageError(absl::StrCat(request.format,
                                   " is for pair tables; checkers has too many "
                                   "positions to list, so use --as cpp"));
  }
  auto* format = request.format == "csv" ? ExportCsv : ExportJson;
  if (request.format == "npy") {
    if (!request.out && isatty(STDOUT_FILENO) != 0)
      return UsageError("npy is binary; give --out FILE");
    format = ExportNpy;
  }
  return Exporter([&puzzle, format](Output& output) {
    return format(*puzzle.pairs(), output);
  });
}

}  // namespace

Outcome RunExport(const Request& request, const Puzzle& puzzle,
                  Output& output) {
  ASSIGN_OR_RETURN(const Exporter write, ChooseExporter(request, puzzle));
  if (!request.out || *request.out == "-") return DoneIfOk(write(output));

  ASSIGN_OR_RETURN(const std::unique_ptr<AtomicFile> file,
                   AtomicFile::Create(*request.out));
  Output to_file(puzzle.Guarded(
      [&](std::string_view bytes) { return file->Append(bytes); }));
  RETURN_IF_ERROR(write(to_file));
  RETURN_IF_ERROR(to_file.Flush());
  return DoneIfOk(file->Commit());
}

}  // namespace hopbase
